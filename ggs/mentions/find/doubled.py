"""Words outside noun phrases that name both genders already: *er/sie*, *jede:r*, *ihre oder seine*."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import permutations

from ggs.german.inflection import adjective_cells, read_adjective, read_determiner
from ggs.german.marks import HYPHENS, LETTER, LOWER, SIGNS, starred
from ggs.german.roles import CASES, GENDERS
from ggs.mentions.agreement.variants import ByGender, Variants, by_gender, possessives
from ggs.mentions.find.technical import is_technical
from ggs.mentions.words import line_after

_AFTER_MARK = rf"(?:[{SIGNS}]|/[{HYPHENS}]?)[{LETTER}]{{1,12}}+"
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
        forms, whole = _forms(match[0])
        is_of_things = _ARTICLES_OF_THINGS.match(text, match.start())
        if forms and not is_of_things and not is_technical(text, *match.span()):
            yield Variants(*match.span(), forms, "marked form", whole)


def find_spelled_out(text: str, position: int) -> Iterator[Variants]:
    """*sie oder er*, *ihre oder seine*, and after a comma *die oder der*, shortly after `position`."""
    for match in _SPELLED_OUT.finditer(text, position, position + len(line_after(text, position))):
        forms = _pronouns().get(f"{match[2]}*{match[3]}".lower())
        if forms and (match[1] or not forms["male"].startswith("d")):
            yield Variants(match.start(2), match.end(), forms, "pair form", whole=True)


def _forms(word: str) -> tuple[ByGender, bool]:
    """Those that a marked word stands for, if any, and whether both are written out whole."""
    if pronoun := _pronouns().get(starred(word).lower()):
        return pronoun, True
    determiner = read_determiner(word)
    is_contraction = determiner and determiner.preposition
    may_mark_number = _MAY_MARK_NUMBER.search(word) and not word.lower().startswith(("jede", "keine/r"))
    if may_mark_number and not is_contraction:
        return {}, False
    if not determiner:
        return _adjective_forms(word), False
    if not is_contraction and (not determiner.doubled or determiner.both_owners):
        return {}, False
    stem, paradigm, cell = determiner.stem, determiner.paradigm, min(determiner.cells["male"])
    return by_gender(stem, paradigm, cell, determiner.preposition), determiner.is_article


def _adjective_forms(word: str) -> ByGender:
    """*erfahrene:n*, and the pronouns that decline alike: *Eine:r*. Other capitalised words are nouns."""
    adjective = read_adjective(word)
    if not adjective or "*" not in adjective.ending:
        return {}
    cells = adjective_cells(adjective.ending, "strong", "both")
    is_noun = word[0].isupper() and len(adjective.stem) > _LONGEST_PRONOUN_STEM
    return by_gender(adjective.stem, "strong", min(cells)) if cells and not is_noun else {}


@cache
def _pronouns() -> dict[str, ByGender]:
    every = [by_gender("", paradigm, (case, "sg")) for paradigm in ("personal", "relative") for case in CASES]
    every += map(possessives, ("", "e", "em", "en", "er", "es"))
    return {f"{forms[one]}*{forms[other]}": forms for forms in every for one, other in permutations(GENDERS)}
