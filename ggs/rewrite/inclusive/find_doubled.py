"""Words outside noun phrases that name both genders already: *er/sie*, *jede:r*, *ihre oder seine*."""

import re
from collections.abc import Iterator
from functools import cache

from ggs.german.inflection import (
    Determiner,
    adjective_cells,
    contract,
    inflect,
    read_adjective,
    read_determiner,
)
from ggs.german.marks import HYPHENS, LETTER, LOWER, starred
from ggs.german.neighbours import line_after
from ggs.german.roles import CASES, GENDERS
from ggs.german.technical import is_technical
from ggs.rewrite.agreement import Variants

Forms = tuple[str, str, bool]
"""The masculine, the feminine, and whether both are written out whole."""

_AFTER_MARK = rf"(?:[*:_]|/[{HYPHENS}]?)[{LETTER}]{{1,12}}+"
_MARKED = re.compile(
    rf"(?<![\w/*:-])[{LETTER}][{LOWER}]{{1,30}}+"
    rf"(?:[ERN]|(?:{_AFTER_MARK}){{1,2}}(?:(?<=von|bei) der)?|\([enr]{{1,2}}\))(?![\w/*(-])"
)
_SPELLED_OUT = re.compile(r"(, (?:\w{2,9} )?)?\b(\w{2,6}) (?:oder|bzw\.) (\w{2,6})\b")
_MAY_MARK_NUMBER = re.compile(rf"\(|/[^{HYPHENS}]")  # eine/n oder mehrere, verschiedene(n)
_ARTICLES_OF_THINGS = re.compile(r"[Dd]\w\w/d\w\w [A-ZÄÖÜ]\w{1,40}[(/](?:e|e?n|er|s)\b")  # den/die Beleg(e)
_LONGEST_PRONOUN_STEM = 4


def find_doubled(text: str) -> Iterator[Variants]:
    """Pronouns, determiners and adjectives with a gender mark."""
    for match in _MARKED.finditer(text):
        if _ARTICLES_OF_THINGS.match(text, match.start()):
            continue
        if (forms := _forms(match[0])) and not is_technical(text, *match.span()):
            masculine, feminine, whole = forms
            yield Variants(*match.span(), masculine, feminine, "marked form", whole)


def find_spelled_out(text: str, position: int) -> Iterator[Variants]:
    """*sie oder er*, *ihre oder seine*, and after a comma *die oder der*, shortly after `position`."""
    for match in _SPELLED_OUT.finditer(text, position, position + len(line_after(text, position))):
        forms = _pronouns().get(f"{match[2]}*{match[3]}".lower())
        if forms and (match[1] or not forms[0].startswith("d")):
            yield Variants(match.start(2), match.end(), *forms, "pair form", whole=True)


def _forms(word: str) -> Forms | None:
    if pronoun := _pronouns().get(starred(word).lower()):
        return *pronoun, True
    determiner = read_determiner(word)
    if determiner and determiner.preposition:
        return _determiner_forms(determiner)
    if _MAY_MARK_NUMBER.search(word) and not word.lower().startswith(("jede", "keine/r")):
        return None
    if determiner:
        return _determiner_forms(determiner) if determiner.doubled and not determiner.both_owners else None
    return _adjective_forms(word)


def _determiner_forms(determiner: Determiner) -> Forms:
    cell = min(determiner.cells["male"])
    masculine, feminine = (inflect(determiner.stem, determiner.paradigm, gender, cell) for gender in GENDERS)
    if preposition := determiner.preposition:
        masculine, feminine = contract(preposition, masculine), contract(preposition, feminine)
    return masculine, feminine, determiner.is_article


def _adjective_forms(word: str) -> Forms | None:
    """*erfahrene:n*, and the pronouns that decline alike: *Eine:r*. Other capitalised words are nouns."""
    adjective = read_adjective(word)
    if not adjective or "*" not in adjective.ending:
        return None
    cells = adjective_cells(adjective.ending, "strong", "both")
    if not cells or (word[0].isupper() and len(adjective.stem) > _LONGEST_PRONOUN_STEM):
        return None
    masculine, feminine = (inflect(adjective.stem, "strong", gender, min(cells)) for gender in GENDERS)
    return masculine, feminine, False


@cache
def _pronouns() -> dict[str, tuple[str, str]]:
    pairs = [
        (inflect("", paradigm, "male", (case, "sg")), inflect("", paradigm, "female", (case, "sg")))
        for paradigm in ("personal", "relative")
        for case in CASES
    ]
    pairs += [("sein" + ending, "ihr" + ending) for ending in ("", "e", "em", "en", "er", "es")]
    return {spelling: (m, f) for m, f in pairs for spelling in (f"{m}*{f}", f"{f}*{m}")}
