"""The pronouns that refer to a noun which is being changed, or with `--scope all` to any person."""

import re
from collections.abc import Iterator, Mapping

from ggs.german.language import is_foreign_at
from ggs.german.roles import Cell
from ggs.german.syntax import Sentence
from ggs.rewrite.agreement import Variants
from ggs.rewrite.inclusive.antecedents import Antecedent, antecedent
from ggs.rewrite.inclusive.parsing import Document
from ggs.rewrite.inclusive.pronouns import Pronoun, read_pronoun, variants
from ggs.rewrite.inclusive.referents import Referent, referents

MASCULINE_PRONOUN = re.compile(r"\b(?:[Ee]r|[Ii]h[nm]|[Ss]ein(?:e[mnrs]?)?|dessen)\b(?![*:/_]\w)")
ANY_PRONOUN = re.compile(
    r"\b(?:er|ih[nm]|sie|(?:sein|ihr)(?:e[mnrs]?)?|dessen|deren|(?:jed|kein)e[mnr]?)\b(?![*:/_]\w)"
    r"|, (?:\w{2,9} )?(?:der|die|den|dem)\b",
    re.IGNORECASE,
)


def find_pronouns(
    document: Document, cells: Mapping[int, Cell], everybody: bool
) -> Iterator[tuple[Variants, bool]]:
    """Each pronoun, and whether it is sure. `cells` has those of the mentions that change, by their start."""
    earlier: list[Referent] = []
    for number, sentence in sorted(document.parsed.items()):
        previous = document.parsed.get(number - 1) if document.continues(number) else None
        earlier = [one for one in earlier if previous and previous.holds(one.token)]
        nouns = referents(sentence, document.mentions_in(number), cells)
        # Where somebody has been at work already, the pronouns that they left are meant so.
        is_edited = _has_marked_singular(document, number) or (
            previous is not None and _has_marked_singular(document, number - 1)
        )
        for pronoun, (kind, is_sure) in _resolve(document.text, sentence, nouns, earlier):
            is_wanted = kind == "changed" or (everybody and kind == "person")
            if is_wanted and not is_foreign_at(document.text, pronoun.token.start, document.is_foreign):
                yield variants(pronoun, sentence), is_sure and (kind == "changed" or not is_edited)


def _has_marked_singular(document: Document, number: int) -> bool:
    """The parser was given each marked word as its masculine."""
    text, tokens = document.text, document.parsed[number].tokens
    has_noun = any(one.form == "inclusive" and one.number == "sg" for one in document.mentions_in(number))
    marked = (one for one in tokens if text[one.start : one.end] != one.text and not one.is_plural)
    return has_noun or any("innen" not in text[one.start : one.end] for one in marked)  # Kund*innenservice


def _resolve(
    text: str, sentence: Sentence, nouns: dict[int, Referent], earlier: list[Referent]
) -> Iterator[tuple[Pronoun, Antecedent]]:
    """Go through the sentence, adding to `earlier` its nouns, and its pronouns too: they keep one in mind."""
    for token in sentence.tokens:
        if token.number in nouns:
            earlier.append(nouns[token.number])
        elif pronoun := read_pronoun(text, sentence, token):
            later = [noun for number, noun in nouns.items() if number > token.number]
            found = antecedent(pronoun, sentence, earlier, later)
            genders = pronoun.genders if found.kind == "thing" else pronoun.genders - {"n", "p"}
            kind = found.kind if found.is_sure else "name"
            earlier.append(Referent(token, genders, kind, token.label == "sb", sentence.verb_of(token)))
            yield pronoun, found
