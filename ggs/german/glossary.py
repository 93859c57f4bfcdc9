"""The file with a user's own wording: a role, its singular and its plural on each line."""

from collections.abc import Iterable

from ggs.corpus.tables import load_text
from ggs.corpus.wordlists import entries
from ggs.german.lexicon import Lexicon, LexiconChoice
from ggs.german.role_files import likeliest
from ggs.german.roles import NUMBERS, Number
from ggs.german.unpaired import unlisted_title
from ggs.german.wordings import NONE, Glossary, Term, key_of, parse_term
from ggs.io.files import StrPath, display_name
from ggs.io.wordlists import lexicon_rows
from ggs.support.errors import GgsError, quoted

_HEADINGS = ("singular", "plural", "wording", "neutral", "einzahl", "mehrzahl")
_LAYOUT = (
    "Write a role, its singular and its plural, parted by tabs, as in: Lehrer, die Lehrperson, Lehrpersonen."
)


def read_glossary(path: StrPath | None, selection: LexiconChoice) -> Glossary:
    if path is None:
        return Glossary()
    lexicon = selection.lexicon()
    lines = entries(load_text(path), display_name(path), keep_gaps=True)
    terms: dict[tuple[str, Number], Term | None] = {}
    for index, (place, cells) in enumerate(lines):
        word, *wordings = cells if len(cells) > 1 else _parted_by_spaces(cells[0])
        if not index and wordings and wordings[0].lower() in _HEADINGS:
            continue
        if not word or not 0 < len(wordings) <= len(NUMBERS):
            raise GgsError(f"{place}: found {quoted(', '.join(cells))}. {_LAYOUT}")
        role = _role_named(word, lexicon, place)
        for number, term in _terms(wordings, lexicon, place).items():
            if terms.setdefault((role, number), term) != term:
                raise GgsError(f"{place}: {quoted(word)} has another wording further up. Keep one of them.")
    return Glossary(terms)


def roles_to_leave(words: Iterable[str], selection: LexiconChoice) -> tuple[str, ...]:
    return tuple(_role_named(word, selection.lexicon(), "--leave") for word in words)


def _role_named(word: str, lexicon: Lexicon, place: str) -> str:
    """The masculine in lower case, from any form of the role."""
    reading = likeliest(lexicon.lookup(word)) or unlisted_title(word)
    if not reading:
        raise GgsError(f"{place}: {quoted(word)} is no known role noun. Mend it, or add it with --words.")
    return key_of(reading.role.masculine)


def _parted_by_spaces(line: str) -> list[str]:
    """Each cell ends with a noun, or is a dash."""
    cells = [""]
    for word in line.split():
        cells[-1] += " " + word
        if not word[0].islower():
            cells.append("")
    return [cell.strip() for cell in cells if cell]


def _terms(cells: list[str], lexicon: Lexicon, place: str) -> dict[Number, Term | None]:
    if cells == [NONE]:
        return dict.fromkeys(NUMBERS)
    if len(cells) > 1:
        pairs = zip(NUMBERS, cells, strict=True)
        return {
            own: None if cell == NONE else _term(cell, own, lexicon, place) for own, cell in pairs if cell
        }
    term = _term(cells[0], None, lexicon, place)
    plural = _plural(term)
    return {"sg": term, "pl": plural} if plural else {term.number: term}


def _term(cell: str, number: Number | None, lexicon: Lexicon, place: str) -> Term:
    try:
        term = parse_term(cell, number)
    except ValueError as error:
        raise GgsError(f"{place}: cannot use {quoted(cell)}. {error}") from None
    if any(one.role.kind == "suffix" and not one.doubts for one in lexicon.lookup(term.noun)):
        raise GgsError(f"{place}: {quoted(cell)} names one gender itself. To pair two words, use --words.")
    return term


def _plural(term: Term) -> Term | None:
    """Where a line gives only a singular, and its last part shows the plural."""
    if term.gender and term.noun.endswith("schaft"):
        return term
    for singular, plural, *_ in lexicon_rows("neutral-persons.tsv") if term.gender else ():
        for size in range(len(singular) - 4):  # Lehrkraft shows that of any -kraft
            if term.noun.lower().endswith(singular[size:].lower()):
                first = term.noun[: len(term.noun) - len(singular) + size + 1]
                return term._replace(noun=first + plural[size + 1 :], gender=None)
    return None
