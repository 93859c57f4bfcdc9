"""Gender-fair German for people to read: *Ein guter Arzt* becomes *Ein\\*e gute\\*r Ärzt\\*in*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.german.grammar import word_class
from ggs.german.inflection import SINGULAR
from ggs.german.language import is_foreign_at
from ggs.german.roles import Cell
from ggs.rewrite.agreement import Variants
from ggs.rewrite.cells import likely_cell, parsed_cell
from ggs.rewrite.decide import PARTICULAR, reason_by_parse, reason_by_words
from ggs.rewrite.find_compounds import FirstPart, find_marked_parts, find_plain_parts
from ggs.rewrite.find_doubled import find_doubled, find_indefinite, find_partitive, find_spelled_out
from ggs.rewrite.find_pronouns import ANY_PRONOUN, DOUBTFUL, MASCULINE_PRONOUN, find_pronouns
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.parsing import Document, parse_wanted
from ggs.rewrite.render import left
from ggs.rewrite.render_inclusive import render_first_part, render_mention, render_word
from ggs.rewrite.rewriter import Rewriter

Reasons = dict[int, str]
"""Why a mention stays, by its start."""
Decisions = dict[int, Cell]
"""The case and number of each mention that changes, by its start."""


def inclusive(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    documents = [Document(text) for text in texts]
    reasons = [_reasons_by_words(document, settings.scope) for document in documents]
    for document, own in zip(documents, reasons, strict=True):
        document.wanted.update(_sentences_to_parse(document, own, settings))
    parse_wanted(documents, settings.spacy_model)
    return [list(_changes(document, own, settings)) for document, own in zip(documents, reasons, strict=True)]


def _reasons_by_words(document: Document, scope: str) -> Reasons:
    reasons = {}
    for mention in _gendered(document):
        reason = mention.doubt
        if not reason and scope == "generic":
            neighbours = document.mentions_in(document.number_at(mention.start))
            reason = reason_by_words(document.text, mention, neighbours)
        if reason:
            reasons[mention.start] = reason
    return reasons


def _gendered(document: Document) -> Iterator[Mention]:
    return (mention for mention in document.mentions if mention.form != "neutral")


def _sentences_to_parse(document: Document, reasons: Reasons, settings: Rewriter) -> Iterator[int]:
    for mention in _gendered(document):
        number = document.number_at(mention.start)
        if mention.start not in reasons and _needs_parse(document.text_of(number), mention, settings.style):
            yield number
            while document.continues(number + 1) and MASCULINE_PRONOUN.search(document.text_of(number + 1)):
                number += 1
                if number in document.wanted:
                    break
                yield number
    for match in ANY_PRONOUN.finditer(document.text) if settings.scope == "all" else ():
        number = document.number_at(match.end() - 1)
        yield from (number - 1, number) if document.continues(number) else (number,)


def _needs_parse(sentence: str, mention: Mention, style: str) -> bool:
    """A sure plural changes alone, so most need no parse: *Die Lehrer streiken.*"""
    if mention.form == "inclusive" and len(mention.cells) == 1:
        return False
    if not mention.cells.isdisjoint(SINGULAR):
        return True
    if mention.form == "masculine":  # Meine Brüder sind Ärzte.
        return not word_class("kin").isdisjoint(sentence.split())
    return style == "pair" and not mention.second


def _decide(document: Document, reasons: Reasons, scope: str) -> Decisions:
    """Settle each mention's cell, and add to `reasons` those that only the parse shows."""
    decisions: Decisions = {}
    generic = particular = None  # the last singular of each kind
    for mention in _gendered(document):
        if mention.start not in reasons:
            sentence = document.sentence_at(mention.start)
            text = document.text
            cell = parsed_cell(text, mention, sentence) if sentence else likely_cell(text, mention)
            mention.number = cell[1]
            reason = None
            if scope == "generic" and sentence:
                reason = reason_by_parse(text, mention, cell, sentence, _is_near(document, generic, mention))
                reason = reason or _inherited_reason(document, mention, particular, reasons)
            if reason:
                reasons[mention.start] = reason
            else:
                decisions[mention.start] = cell
        if reasons.get(mention.start) == PARTICULAR:
            particular = mention
        elif mention.start in decisions and mention.number == "sg":
            generic = mention
    return decisions


def _is_near(document: Document, earlier: Mention | None, mention: Mention, reach: int = 1) -> bool:
    if earlier is None:
        return False
    first, last = document.number_at(earlier.start), document.number_at(mention.start)
    return last - first <= reach and all(map(document.continues, range(first + 1, last + 1)))


def _inherited_reason(
    document: Document, mention: Mention, particular: Mention | None, reasons: Reasons
) -> str | None:
    """*Peter Roth, Maler und Dichter*; *Richter Roth tritt ein. Der Richter schweigt.*"""
    if mention.number == "pl" or mention.form == "inclusive":
        return None
    if mention.partner and mention.phrase.is_bare and not mention.partner.doubt:
        return reasons.get(mention.partner.start)
    determiner = mention.phrase.determiner
    is_same = (
        particular is not None and particular.role == mention.role and determiner and not determiner.stem
    )
    return PARTICULAR if is_same and _is_near(document, particular, mention, reach=5) else None


def _changes(document: Document, reasons: Reasons, settings: Rewriter) -> Iterator[Change]:
    text, style = document.text, settings.style
    decisions = _decide(document, reasons, settings.scope)
    words = {word.start: word for word in _other_words(document, decisions, settings)}
    parts = {part.start: part for part in _first_parts(document, settings)}
    for mention in _gendered(document):
        if cell := decisions.get(mention.start):
            phrase = mention.phrase
            has_owners = phrase.determiner and (phrase.determiner.both_owners or phrase.start in words)
            both_owners = bool(has_owners and phrase.determiner.stem in ("sein", "ihr"))
            yield from render_mention(text, mention, cell, style, both_owners)
            for start in range(phrase.start if cell[1] == "sg" else mention.start, mention.end):
                words.pop(start, None)
        else:
            yield left(mention, reasons[mention.start])
    for word in words.values():
        yield from (
            [Change(word.start, word.end, None, DOUBTFUL)]
            if word.rule == DOUBTFUL
            else render_word(text, word, style)
        )
    for part in parts.values():
        yield from render_first_part(text, part, style)


def _other_words(document: Document, decisions: Decisions, settings: Rewriter) -> Iterator[Variants]:
    """The pronouns that change, and all else that is no noun."""
    text, everybody = document.text, settings.scope == "all"
    yield from find_pronouns(document, decisions, everybody)
    for sentence in document.parsed.values() if everybody else ():
        yield from find_indefinite(sentence)
    for mention in _gendered(document):
        if mention.start not in decisions:
            continue
        if mention.number == "pl" and (word := find_partitive(mention)):
            yield word
        if mention.second and mention.number == "sg" and settings.style != "pair":
            yield from find_spelled_out(text, mention.end, mention.end + 300)
    yield from (
        word for word in find_doubled(text) if not is_foreign_at(text, word.start, document.is_foreign)
    )


def _first_parts(document: Document, settings: Rewriter) -> Iterator[FirstPart]:
    lexicon = settings.selection.lexicon()
    if settings.scope == "all":
        yield from find_plain_parts(document.text, lexicon)
    yield from find_marked_parts(document.text, lexicon)
