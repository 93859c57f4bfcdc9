"""Determiners and adjectives: which gender, case and number a form shows, and the form for another."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple, cast

from ggs.german.grammar import affixes, endings, function_words, table, verb_forms, word_class
from ggs.german.marks import doubled_spellings, shortened, starred
from ggs.german.roles import CASES, GENDERS, Cell, Declension, Gender, Number
from ggs.io.wordlists import lexicon_rows

Agreement = Literal["male", "female", "both"]
"""The gender of a noun, for the words that agree with it. `both` is that of *Lehrer*in*."""
WordGender = Literal[Gender, "neuter"]
"""The gender that a word inflects for. No role is neuter, but a wording for one may be: *das Mitglied*."""
Cells = frozenset[Cell]

WORD_GENDERS: tuple[WordGender, ...] = (*GENDERS, "neuter")
SINGULAR: Cells = frozenset((case, "sg") for case in CASES)
PLURAL: Cells = frozenset((case, "pl") for case in CASES)
CELLS: dict[Number, Cells] = {"sg": SINGULAR, "pl": PLURAL}

_NEXT_OWNER = re.compile(r"[/*:_](?=sein|ihr)")
_ADJECTIVE = re.compile(r"([\w-]{2,60}?)(e[nrms]?(?:\*e?[nrm]?)?|\*e\*?[nr]?)(?:(?<=\*)\1(e[nrm]?))?")
_PARTICIPLE = re.compile(
    r"ge\w{2,}(?:t|en)$|^(?:be|ver|er|ent|zer|über|unter)\w{2,}(?:t|en)$|iert$|\w{3}end$"
)


class Determiner(NamedTuple):
    stem: str
    paradigm: str
    declension: Declension  # of the adjectives after it
    cells: Mapping[Agreement, Cells]
    doubled: bool = False  # der*die, ein*e
    preposition: str = ""  # "zu" in zum
    both_owners: bool = False  # seine*ihre

    @property
    def is_article(self) -> bool:
        """*der*, *derselbe*, *derjenige*: their genders differ in more than the ending."""
        return self.declension == "weak" and not self.stem

    def may_be_nominative(self, agreement: Agreement = "both") -> bool:
        return any(case == "nom" for case, _ in self.cells[agreement])


class Adjective(NamedTuple):
    stem: str
    ending: str  # doubled ones with a star: e*r
    certain: bool  # by its form alone; "brauchen" and "blauen" look alike


def inflect(stem: str, paradigm: str, gender: WordGender, cell: Cell) -> str:
    case, number = cell
    return stem + endings(paradigm)[gender if number == "sg" else "plural"][case]


def contract(preposition: str, article: str) -> str:
    """`zu dem` gives `zum`, while `von der` stays two words."""
    fused = (word for word, parts in table("contractions").items() if parts[:2] == [preposition, article])
    return next(fused, f"{preposition} {article}")


@cache
def governed_cells(preposition: str) -> Cells:
    cases = table("prepositions")[preposition][0].split(",")
    return frozenset(cell for cell in SINGULAR | PLURAL if cell[0] in cases)


@lru_cache(maxsize=1 << 13)
def read_determiner(word: str) -> Determiner | None:
    """The determiner that `word` is, in any gender style."""
    form, both_owners = starred(word).lower(), False
    if _NEXT_OWNER.search(word):
        halves = [starred(half).lower() for half in _NEXT_OWNER.split(word)]
        his, hers = ([half for half in halves if half.startswith(stem)] for stem in ("sein", "ihr"))
        both_owners = len(his) == len(hers) == len(halves) / 2
    if both_owners:  # seine*ihre, seine*n/ihre*n, and seine*ihre*n with the ending once
        owned = sorted(("*".join(his), "*".join(hers).replace("ihr", "sein")), key=len)
        form = owned[1] if owned[1].partition("*")[0] == owned[0].partition("*")[0] else form
    found = _determiners().get(table("old_determiners").get(form, [form])[0])
    return found._replace(both_owners=True) if found and both_owners else found


@lru_cache(maxsize=1 << 13)
def read_adjective(word: str) -> Adjective | None:
    """The inflected adjective that `word` may be, in any gender style."""
    form = starred(word).lower()
    match = _ADJECTIVE.fullmatch(form)
    if not match or form in function_words() or form in verb_forms() or form in word_class("adjectives"):
        return None
    stem, ending = match[1], match[2]
    if match[3]:  # guter*gute
        ending = "*".join(shortened(ending.partition("*")[0], match[3]))
    if "*" in ending and not any(adjective_cells(ending, way, "both") for way in ("strong", "weak")):
        return None
    is_certain = "*" in ending or form in word_class("plural_words") or _is_adjective(stem)
    return Adjective(stem, ending, is_certain and form not in word_class("comparatives"))


def sure_adjective(word: str) -> Adjective | None:
    """Only one that its form alone shows to be no verb or noun."""
    adjective = read_adjective(word)
    return adjective if adjective and adjective.certain else None


def is_small_word(word: str) -> bool:
    """A function word or a determiner."""
    return word in function_words() or read_determiner(word) is not None


def may_be_plural_verb(word: str) -> bool:
    return word.islower() and word.endswith(("en", "ern", "eln", "sind")) and not is_small_word(word)


def is_participle(stem: str) -> bool:
    return _PARTICIPLE.search(stem) is not None


@cache
def adjective_cells(ending: str, declension: Declension, agreement: Agreement) -> Cells:
    forms = _forms("x", declension)
    return forms["x" + ending][agreement] if "x" + ending in forms else frozenset()


def _is_adjective(stem: str) -> bool:
    positive = re.sub(r"(?:e?st|er)$", "", stem)
    suffixes = affixes("adjective_endings")
    return any(
        form in word_class("adjectives") or (len(form) > 3 and form.endswith(suffixes)) or is_participle(form)
        for form in (stem, positive)
    )


def _readings(stem: str, paradigm: str) -> Iterator[tuple[str, tuple[Gender, ...], Cell]]:
    """Every form, plain and doubled, with the genders and the cell that it serves."""
    rows = endings(paradigm)
    for case in CASES:
        if "plural" in rows:
            yield stem + rows["plural"][case], GENDERS, (case, "pl")
        if "male" in rows:
            masculine, feminine = stem + rows["male"][case], stem + rows["female"][case]
            yield masculine, ("male",), (case, "sg")
            yield feminine, ("female",), (case, "sg")
            if masculine != feminine:
                yield from ((form, GENDERS, (case, "sg")) for form in doubled_spellings(masculine, feminine))


@cache
def _forms(stem: str, paradigm: str) -> dict[str, dict[Agreement, Cells]]:
    """The cells of each form. Before a marked noun people write either gender: *ein Lehrer*in*."""
    forms: dict[str, dict[Agreement, Cells]] = {}
    for form, genders, cell in _readings(stem, paradigm):
        cells = forms.setdefault(form, {"male": frozenset(), "female": frozenset(), "both": frozenset()})
        for gender in genders:
            cells[gender] |= {cell}
        cells["both"] |= {cell}
    return forms


@cache
def _determiners() -> dict[str, Determiner]:
    found: dict[str, Determiner] = {}
    for written_stem, paradigm, declension in lexicon_rows("grammar/determiners.tsv"):
        stem = written_stem.strip("-")
        for form, cells in _forms(stem, paradigm).items():
            found[form] = Determiner(stem, paradigm, cast(Declension, declension), cells, "*" in form)
    dative: Cells = frozenset({("dat", "sg")})
    for word, (preposition, article, _) in table("contractions").items():
        cells = {agreement: own & dative for agreement, own in found[article].cells.items()}
        found[word] = found[article]._replace(cells=cells, preposition=preposition)
        for form in doubled_spellings(contract(preposition, "dem"), contract(preposition, "der")):
            cells = dict.fromkeys(cells, dative)
            found[form] = Determiner("", "article", "weak", cells, True, preposition)
    return found
