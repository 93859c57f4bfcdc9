"""Gender-fair German for people to read: *Ein guter Arzt* becomes *Ein\\*e gute\\*r Ärzt\\*in*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.german.grammar import word_class
from ggs.german.language import is_foreign_at
from ggs.rewrite.agreement import Variants
from ggs.rewrite.inclusive.decide import Decisions, decide_by_parse, decide_by_words
from ggs.rewrite.inclusive.find_compounds import FirstPart, find_marked_parts, find_plain_parts
from ggs.rewrite.inclusive.find_doubled import find_doubled, find_spelled_out
from ggs.rewrite.inclusive.find_indefinite import find_indefinite, find_partitive
from ggs.rewrite.inclusive.find_pronouns import ANY_PRONOUN, MASCULINE_PRONOUN, find_pronouns
from ggs.rewrite.inclusive.parsing import Document, parse_wanted
from ggs.rewrite.inclusive.render import render_all
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import left
from ggs.rewrite.rewriter import Rewriter

_PRONOUN_REACH = 3  # sentences after the noun's own


def inclusive(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    documents = [Document(text) for text in texts]
    decided = [decide_by_words(document, settings.scope) for document in documents]
    for document, decisions in zip(documents, decided, strict=True):
        document.wanted.update(_sentences_to_parse(document, decisions, settings))
    parse_wanted(documents, settings.spacy_model)
    return [list(_changes(*each, settings)) for each in zip(documents, decided, strict=True)]


def _sentences_to_parse(document: Document, decisions: Decisions, settings: Rewriter) -> Iterator[int]:
    for mention in document.gendered:
        number = document.number_at(mention.start)
        if mention.start not in decisions.reasons and _needs_parse(
            document.text_of(number), mention, settings.style
        ):
            yield number
            if mention.may_be_singular and mention.form == "masculine":
                yield from _following_with_pronouns(document, number)
    for match in ANY_PRONOUN.finditer(document.text) if settings.scope == "all" else ():
        number = document.number_at(match.end() - 1)
        yield from (number - 1, number) if document.continues(number) else (number,)


def _needs_parse(sentence: str, mention: Mention, style: str) -> bool:
    """A sure plural changes alone, so most sentences need no parse: *Die Lehrer streiken.*"""
    if mention.form == "inclusive":
        is_phrase = mention.may_be_singular and not mention.phrase.is_bare
        return len(mention.cells) > 1 and (is_phrase or (style == "pair" and not mention.second))
    return mention.may_be_singular or not word_class("kin").isdisjoint(
        sentence.split()
    )  # Meine Brüder sind Ärzte.


def _following_with_pronouns(document: Document, number: int) -> Iterator[int]:
    for following in range(number + 1, number + 1 + _PRONOUN_REACH):
        if not (document.continues(following) and MASCULINE_PRONOUN.search(document.text_of(following))):
            break
        yield following


def _changes(document: Document, decisions: Decisions, settings: Rewriter) -> Iterator[Change]:
    decide_by_parse(document, settings.scope, decisions)
    words = list(_other_words(document, decisions, settings))
    for word, is_sure in find_pronouns(document, decisions.cells, everybody=settings.scope == "all"):
        if is_sure:
            words.append(word)
        else:
            yield Change(word.start, word.end, None, "pronoun")
    mentions = [
        (one, decisions.cells[one.start]) for one in document.gendered if one.start in decisions.cells
    ]
    yield from render_all(
        document.text, mentions, words, list(_first_parts(document, settings)), settings.style
    )
    yield from (
        left(one, reason) for one in document.gendered if (reason := decisions.reasons.get(one.start))
    )


def _other_words(document: Document, decisions: Decisions, settings: Rewriter) -> Iterator[Variants]:
    """What changes without referring to a noun, and what has both genders in another style."""
    text = document.text
    yield from (
        word for word in find_doubled(text) if not is_foreign_at(text, word.start, document.is_foreign)
    )
    for sentence in document.parsed.values() if settings.scope == "all" else ():
        yield from find_indefinite(sentence)
    for mention in document.gendered:
        if mention.start not in decisions.cells:
            continue
        if mention.number == "pl":
            yield from find_partitive(text, mention, everybody=settings.scope == "all")
        elif mention.second and settings.style != "pair":
            yield from find_spelled_out(text, mention.end)


def _first_parts(document: Document, settings: Rewriter) -> Iterator[FirstPart]:
    text, lexicon = document.text, settings.selection.lexicon()
    parts = [
        *find_marked_parts(text, lexicon),
        *(find_plain_parts(text, lexicon) if settings.scope == "all" else ()),
    ]
    return (part for part in parts if not is_foreign_at(text, part.start, document.is_foreign))
