"""Words outside noun phrases that name both genders, or ought to: *er/sie*, *jede:r*, *einer der Lehrer*."""

import re
from collections.abc import Iterator
from functools import cache

from ggs.german.inflection import adjective_cells, contract, inflect, read_adjective, read_determiner
from ggs.german.marks import HYPHENS, LETTER, LOWER, starred
from ggs.german.neighbours import OPENERS, line_before
from ggs.german.roles import CASES, GENDERS, Cell, Declension
from ggs.german.syntax import Sentence
from ggs.german.technical import is_technical
from ggs.rewrite.agreement import Variants
from ggs.rewrite.mentions import Mention

_MARKED = re.compile(
    rf"(?<![\w/*:(-])[{LETTER}][{LOWER}]{{1,30}}+"
    rf"(?:[ERN]|(?:(?:[*:_]|/[{HYPHENS}]?)[{LETTER}]{{1,12}}+){{1,2}}(?:(?<=von|bei) der)?|\([enr]{{1,2}}\))(?![\w/*(-])"
)
_SPELLED_OUT = re.compile(r"\b(\w{2,6}) (?:oder|bzw\.) (\w{2,6})\b")
_RULE = "marked form"


def find_doubled(text: str) -> Iterator[Variants]:
    """Pronouns, determiners and adjectives with a gender mark."""
    for match in _MARKED.finditer(text):
        if (forms := _forms(match[0])) and not is_technical(text, *match.span()):
            yield Variants(*match.span(), forms[0], forms[1], _RULE, forms[2])


def find_spelled_out(text: str, start: int, end: int) -> Iterator[Variants]:
    """*sie oder er*, *ihre oder seine*, and after a comma *die oder der*."""
    for match in _SPELLED_OUT.finditer(text, start, end):
        forms = _pronouns().get(f"{match[1]}*{match[2]}".lower())
        if forms and (forms[0][0] != "d" or "," in line_before(text, match.start())[-8:]):
            yield Variants(*match.span(), *forms, "pair form", whole=True)


def find_partitive(mention: Mention) -> Variants | None:
    """*einer* in *einer der Lehrer*."""
    before = mention.phrase.before
    written = before.text.lstrip(OPENERS)
    if ("gen", "pl") not in mention.cells or mention.phrase.is_bare or mention.form == "inclusive":
        return None
    cells = [cell for cell, form in _indefinite_forms(written.lower(), mention.reading.gender == "female")]
    return _indefinite(before.end - len(written), before.end, written, cells[0]) if cells else None


def find_indefinite(sentence: Sentence) -> Iterator[Variants]:
    """*jeder* and *keiner* where they stand alone for people."""
    for token in sentence.tokens:
        word, following = token.text.lower(), sentence.beside(token, 1)
        if (
            not word.startswith(("jede", "keine"))
            or token.tag != "PIS"
            or token.end - token.start != len(word)
        ):
            continue
        is_partitive = following is not None and (
            (following.tag == "ART" and following.text[0] == "d")
            or following.text in ("von", "dieser", "davon")
        )
        is_feminine = word.endswith("e")
        if (
            is_partitive
            or (is_feminine and token.label != "sb")
            or (word.endswith("r") and token.case == "dat")
        ):
            continue
        for cell, _ in _indefinite_forms(word, is_feminine)[:1]:
            yield _indefinite(token.start, token.end, word, cell)


def _indefinite_forms(word: str, is_feminine: bool) -> list[tuple[Cell, str]]:
    stem = re.sub("e[mnr]?$", "", word)
    if stem not in ("ein", "kein", "jed"):
        return []
    cells: list[Cell] = [("nom", "sg"), ("dat", "sg"), ("acc", "sg")]
    return [(cell, word) for cell in cells if inflect(stem, "jeder", GENDERS[is_feminine], cell) == word]


def _indefinite(start: int, end: int, word: str, cell: Cell) -> Variants:
    stem = re.sub("e[mnr]?$", "", word.lower())
    masculine, feminine = (inflect(stem, "jeder", gender, cell) for gender in GENDERS)
    return Variants(start, end, masculine, feminine, "indefinite pronoun", whole=False)


def _forms(word: str) -> tuple[str, str, bool] | None:
    """The masculine, the feminine, and whether they are written out whole."""
    if pronoun := _pronouns().get(starred(word).lower()):
        return *pronoun, True
    # A plain slash or bracket may as well mark number: "eine/n oder mehrere".
    is_gender_mark = not re.search(rf"\(|/[^{HYPHENS}]", word) or word.lower().startswith("jed")
    determiner = read_determiner(word)
    if determiner and determiner.doubled and not determiner.both_owners:
        cell = min(determiner.cells["male"])
        forms = [inflect(determiner.stem, determiner.paradigm, gender, cell) for gender in GENDERS]
        if determiner.preposition:
            forms = [contract(determiner.preposition, form) for form in forms]
        is_whole = not determiner.stem and determiner.paradigm not in ("euer", "unsre")
        return (forms[0], forms[1], is_whole) if is_whole or is_gender_mark else None
    adjective = read_adjective(word)
    if not (
        adjective
        and "*" in adjective.ending
        and is_gender_mark
        and (word[0].islower() or len(adjective.stem) < 5)
    ):
        return None
    declension: Declension = "strong"
    for cell in sorted(adjective_cells(adjective.ending, declension, "both"))[:1]:
        return (
            inflect(adjective.stem, declension, "male", cell),
            inflect(adjective.stem, declension, "female", cell),
            False,
        )
    return None


@cache
def _pronouns() -> dict[str, tuple[str, str]]:
    pairs = [
        (inflect("", paradigm, "male", (case, "sg")), inflect("", paradigm, "female", (case, "sg")))
        for paradigm in ("personal", "relative")
        for case in CASES
    ]
    pairs += [("sein" + ending, "ihr" + ending) for ending in ("", "e", "em", "en", "er", "es")]
    return {spelling: (m, f) for m, f in pairs for spelling in (f"{m}*{f}", f"{f}*{m}")}
