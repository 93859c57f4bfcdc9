"""The two files in which users say what a role noun is: the roles file and the word file."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from ggs.corpus.tables import MissingColumnsError, Row, load_text, parse_table
from ggs.corpus.wordlists import entries
from ggs.german.derivation import guess_role
from ggs.german.nouns import LONGEST_WORD, capitalized, noun_genders
from ggs.german.roles import Reading, Role
from ggs.german.wordings import ONLY_PLURAL, ONLY_SINGULAR, is_adjectival
from ggs.io.files import StrPath, display_name
from ggs.io.wordlists import lexicon_rows
from ggs.support.errors import GgsError, counted, listed, quoted

Lookup = Callable[[str], Sequence[Reading]]
PlacedWords = tuple[str, list[str]]
"""A place in a file, and the one or two words there."""

_COLUMNS = ("masculine", "feminine")
# As `extract-roles` finds them, with digits and marks in the first part: B2B-Kunde, Kund*innenberater.
_NOUN = re.compile(r"(?:[^\W_]++(?:-|(?:[*:_]|/-?)innen-?))*+[^\W_]*[^\W\d_]{2}")
_GENDER_MARK = re.compile(r"(?:[*:_]|/-?|\(-?)(?=(?:in|innen|r)\)?$)|\)$")

log = logging.getLogger(__name__)


def read_roles(path: StrPath, lookup: Lookup) -> tuple[list[Role], frozenset[str]]:
    """The roles of a table with the columns masculine and feminine, or of a bare list of words.

    With them come the masculines that only a rule of `extract-roles` vouches for.
    """
    name = display_name(path)
    text = load_text(path, _COLUMNS)
    try:
        rows = list(parse_table(text, name, _COLUMNS))
        found, guessed = _table_entries(rows), _guessed(row.cells for row in rows)
    except MissingColumnsError:
        guessed = frozenset()
        found = [entry for entry in entries(text, name) if not _is_heading(entry[1])]
        if any(cell.lower() in _COLUMNS for _, cells in found for cell in cells):
            raise
    if not found:
        log.warning("%s lists no role, so no word is taken for a role noun.", name)
    return _roles(found, name, lookup), guessed


def roles_of_rows(rows: Iterable[Mapping[str, object]], lookup: Lookup) -> tuple[list[Role], frozenset[str]]:
    """Like `read_roles`, for the rows of a table that is in memory."""
    found, rows = [], list(rows)
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, Mapping) and all(isinstance(row.get(name), str) for name in _COLUMNS)):
            raise GgsError(f"roles, item {number}: expected a dict with a masculine and a feminine.")
        found.append((f"roles, item {number}", [str(row[name]) for name in _COLUMNS]))
    return _roles(found, "roles", lookup), _guessed(rows)


def read_word_edits(path: StrPath, lookup: Lookup) -> tuple[list[Role], set[str]]:
    """The roles that a word file adds, and the words that it excludes with a minus before them."""
    name = display_name(path)
    found = list(entries(load_text(path), name))
    added = []
    excluded: set[str] = set()
    for place, cells in found:
        words = [cells[0].lstrip("'+-–− "), *cells[1:]]
        if cells[0].lstrip("'").startswith(("-", "–", "−")):
            excluded.update(*(_lemmas(word, lookup) for word in _nouns(place, words)))
        else:
            added.append((place, words))
    return _roles(added, name, lookup), excluded


def _is_heading(cells: list[str]) -> bool:
    """One column of a table, copied with its name, is a bare list too."""
    return len(cells) == 1 and cells[0].lower() in (*_COLUMNS, "word")


def _guessed(rows: Iterable[Mapping[str, object]]) -> frozenset[str]:
    return frozenset(str(row["masculine"]) for row in rows if row.get("source") in ("derivation", "compound"))


def _table_entries(rows: Iterable[Row]) -> list[PlacedWords]:
    found = []
    for row in rows:
        words = [row[column] for column in _COLUMNS if row[column]]
        if not words:
            raise GgsError(f"{row.place}: the row has neither a masculine nor a feminine. Delete it whole.")
        if not words[0].startswith("#"):
            found.append((row.place, words))
    return found


def _roles(found: Iterable[PlacedWords], name: str, lookup: Lookup) -> list[Role]:
    defining = {word for word, kind in lexicon_rows("non-roles.tsv") if kind == "defining"}
    roles, guessed, left_out = [], [], []
    for place, cells in found:
        words = _nouns(place, cells)
        role = _role(words[0], lookup) if len(words) == 1 else _pair(words[0], words[1], lookup)
        if role.kind == "suppletive" and role.source == "user" and _is_no_feminine(role.feminine):
            raise GgsError(
                f"{place}: {quoted(role.feminine)} is no feminine of {quoted(role.masculine)}. Write both in "
                "the singular. For other wording, use --glossary."
            )
        if defining & {*words, role.masculine, role.feminine}:
            left_out.append(words[0])
            continue
        if len(words) == 1 and not lookup(words[0]):
            guessed.append(f"{role.masculine}/{role.feminine}")
        roles.append(role)
    if left_out:
        log.warning("%s: left out %s, since the defining pairs are no roles.", name, listed(left_out))
    if guessed:
        unknown = counted(len(guessed), "unknown word")
        log.warning("%s: guessed the counterpart of %s: %s.", name, unknown, listed(guessed))
    return roles


def _is_no_feminine(word: str) -> bool:
    """*Mitarbeitende*, *Lehrkraft*, *Lehrerinnen*, *Mitglied*."""
    lower, genders = word.lower(), noun_genders(word)
    is_neutral = lower.endswith((*ONLY_SINGULAR, *ONLY_PLURAL, "hilfe", "innen")) or is_adjectival(word)
    return is_neutral or bool(genders and "f" not in genders and "mädchen" not in lower)


def _nouns(place: str, cells: list[str]) -> list[str]:
    """An entry's one or two words, capitalised. *Lehrer\\*in* stands for *Lehrerin*."""
    words = [_GENDER_MARK.sub("", word) for word in (cells[0].split() if len(cells) == 1 else cells)]
    if len(words) not in (1, 2) or not all(len(w) <= LONGEST_WORD and _NOUN.fullmatch(w) for w in words):
        raise GgsError(
            f"{place}: expected a role noun, or its masculine and feminine, found {quoted(' '.join(cells))}. "
            "Each is one word of letters and hyphens."
        )
    return list(map(capitalized, words))


def likeliest(readings: Iterable[Reading]) -> Reading | None:
    """In a user's file, a word is a nominative singular if it can be."""
    return min(readings, key=lambda reading: ("nom", "sg") not in reading.cells, default=None)


def _role(word: str, lookup: Lookup) -> Role:
    return reading.role if (reading := likeliest(lookup(word))) else guess_role(word)


def _pair(masculine: str, feminine: str, lookup: Lookup) -> Role:
    """The two words as they are written, declined as the lexicon or their ending suggests."""
    known = []
    for role in (reading.role for word in (feminine, masculine) for reading in lookup(word)):
        known.append(role)
        if {role.masculine.upper(), role.feminine.upper()} == {masculine.upper(), feminine.upper()}:
            return role
    if masculine.endswith("in") and not feminine.endswith("in"):  # as in a file of pairs
        masculine, feminine = feminine, masculine
    if masculine == feminine + "r":
        return Role(masculine, feminine, feminine + "n", feminine, "user")
    model = next((role for role in known if role.masculine == masculine), None) or guess_role(masculine)
    return replace(model, masculine=masculine, feminine=feminine, source="user")


def _lemmas(word: str, lookup: Lookup) -> set[str]:
    return {word, *(reading.role.masculine for reading in lookup(word))}
