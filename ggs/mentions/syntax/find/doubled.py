"""Words outside noun phrases that name both genders already: *er/sie*, *jede:r*, *ihre oder seine*."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations

from ggs.german.grammar import word_class
from ggs.german.inflection import adjective_cells, read_adjective, read_determiner, sure_adjective
from ggs.german.marks import HYPHENS, LETTER, LOWER, SIGNS, UPPER, starred
from ggs.german.nouns import is_inflected, is_lemma, listed_genders, noun_genders
from ggs.german.roles import CASES, GENDERS, Case
from ggs.german.unpaired import find_neutral_nouns
from ggs.mentions.syntax.agreement.variants import ByGender, Variants, by_gender, possessives
from ggs.mentions.syntax.find.technical import is_technical
from ggs.mentions.syntax.mention import Found
from ggs.mentions.syntax.titles import has_tag
from ggs.mentions.syntax.words import line_after

_AFTER_MARK = rf"(?:[{SIGNS}]|/[{HYPHENS}]?)[{LETTER}]{{1,12}}+"
_MARKED = re.compile(
    rf"(?<![\w/*:-])[{LETTER}][{LOWER}]{{1,30}}+"
    rf"(?:[ERN]|(?:{_AFTER_MARK}){{1,2}}(?:(?<=von|bei) der)?|\([enr]{{1,2}}\))(?![\w/*-]|\([a-z])"
)
_SPELLED_OUT = re.compile(r"(, (?:\w{2,9} )?)?\b(\w{2,6}) (?:oder|bzw\.) (\w{2,6})\b")
_MAY_MARK_NUMBER = re.compile(rf"\(|/[^{HYPHENS}]")  # eine/n oder mehrere, verschiedene(n)
_NEXT_NOUN = re.compile(rf"(?:,? [{LOWER}]\S*){{0,4}} ([{UPPER}][\w-]*)([(/](?:e|e?n|er|s)\b)?")
_SMALL_WORD = re.compile(rf" [{LOWER}]")
_NOUN_REACH = 120  # characters
_LONGEST_PRONOUN_STEM = 4
_POSSESSIVES = [possessives(ending) for ending in ("", "e", "em", "en", "er", "es")]


def find_doubled(found: Found) -> Iterator[Variants]:
    """Pronouns, determiners and adjectives with a gender mark, and adjectives that stand for a noun."""
    text = found.passage.text
    for match in _MARKED.finditer(text):
        forms, whole = _forms(match[0], is_noun=not text[match.end() : match.end() + 2].strip().isupper())
        if forms and not is_technical(text, *match.span()) and not _is_of_things(found, match, forms):
            yield Variants(*match.span(), forms, "marked form", whole)


def _is_of_things(found: Found, match: re.Match[str], forms: ByGender) -> bool:
    """Slash and brackets may give another choice: *eine/n oder mehrere*, *den/die Beleg(e)*."""
    text, rest = found.passage.text, line_after(found.passage.text, match.end())[:_NOUN_REACH]
    noun = _NEXT_NOUN.match(rest)
    if not _MAY_MARK_NUMBER.search(match[0]) or forms in _personal_words():
        return False
    if rest.lstrip().startswith(("oder mehr", "bzw. mehr")):
        return True
    if not noun:
        return False
    may_be_relative = "," in "".join(text[max(0, match.start() - 12) : match.start()].split()[-2:])
    if forms["neuter"] in ("das", "dem") and not noun[2] and (may_be_relative or not is_inflected(noun[1])):
        return False
    start = match.end() + noun.start(1)
    is_title = has_tag(text, start + len(noun[1])) or noun[1] in word_class("title_parts", "english_titles")
    has_role = any(
        not _SMALL_WORD.search(text, start, one.start)
        for one in found.in_sentence(found.passage.number_at(start))
        if one.start >= start
    )
    is_person = is_title or has_role or any(find_neutral_nouns(noun[1], is_title=True))
    return not is_person and bool(noun[2] or noun_genders(noun[1]))


def find_spelled_out(text: str, position: int) -> Iterator[Variants]:
    """*sie oder er*, *ihre oder seine*, and after a comma *die oder der*, shortly after `position`."""
    for match in _SPELLED_OUT.finditer(text, position, position + len(line_after(text, position))):
        both = f"{match[2]}*{match[3]}".lower()
        if forms := _demonstratives().get(both):
            yield Variants(match.start(2), match.end(), forms, "pair form")
        elif (forms := _pronouns().get(both)) and (match[1] or not forms["male"].startswith("d")):
            yield Variants(match.start(2), match.end(), forms, "pair form", whole=True)


def _forms(word: str, is_noun: bool) -> tuple[ByGender, bool]:
    """Those that a marked word stands for, if any, and whether both are written out whole."""
    if pronoun := _pronouns().get(starred(word).lower()):
        return pronoun, True
    determiner = read_determiner(word)
    if not determiner:
        return _adjective_forms(word, is_noun), False
    if not determiner.preposition and (not determiner.doubled or determiner.both_owners):
        return {}, False
    stem, paradigm, cell = determiner.stem, determiner.paradigm, min(determiner.cells["male"])
    return by_gender(stem, paradigm, cell, determiner.preposition), determiner.is_article


def _adjective_forms(word: str, is_noun: bool) -> ByGender:
    """*erfahrene:n*, *Eine:r*, *Berufserfahrene:r*; but not *Stelle/n*."""
    adjective = read_adjective(word)
    if not adjective or "*" not in adjective.ending:
        return {}
    stem, cells = adjective.stem, adjective_cells(adjective.ending, "strong", "both")
    plain = sure_adjective(stem + "e")
    is_certain = plain is not None and not listed_genders(stem.capitalize() + "e")
    is_plural = word[0].isupper() and is_noun and adjective.ending == "e*n" and not is_certain
    if word[0].isupper() and len(stem) > _LONGEST_PRONOUN_STEM:
        is_certain |= adjective.ending == "e*r" and "(" not in word and not is_lemma(word[: len(stem)])
        stem = (word[: len(stem)] if is_noun else stem) if is_certain else ""
    elif _MAY_MARK_NUMBER.search(word) and (not plain or is_plural):  # wird/werde(n), Zeile(n)
        stem = ""
    return by_gender(stem, "strong", min(cells)) if cells and stem else {}


def _singulars(stem: str, paradigm: str, cases: Iterable[Case] = CASES) -> list[ByGender]:
    return [by_gender(stem, paradigm, (case, "sg")) for case in cases]


def _personal_words() -> list[ByGender]:
    return [*_singulars("", "personal"), *_singulars("jed", "jeder"), *_POSSESSIVES]


@cache
def _pronouns() -> dict[str, ByGender]:
    return _by_both_forms([*_singulars("", "personal"), *_singulars("", "relative"), *_POSSESSIVES])


@cache
def _demonstratives() -> dict[str, ByGender]:
    return _by_both_forms(_singulars("dies", "dieser", ("nom", "acc", "dat")))


def _by_both_forms(every: list[ByGender]) -> dict[str, ByGender]:
    return {f"{forms[one]}*{forms[other]}": forms for forms in every for one, other in permutations(GENDERS)}
