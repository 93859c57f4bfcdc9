"""Reading a table with a row for each word, after somebody has reviewed it in a spreadsheet."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ggs.corpus.tables import Row
from ggs.german.marks import SIGNS
from ggs.german.wordings import DOTS
from ggs.mentions.judge.table import FOREIGN
from ggs.rewrite.modes.suggestions import FOLLOWS
from ggs.rewrite.review.stems import SMALL_WORDS, neutral_words, stems
from ggs.rewrite.styles.tags import EXTRA
from ggs.support.errors import GgsError, counted, listed, quoted

log = logging.getLogger(__name__)

REQUIRED = ("file", "record", "field", "line", "column", "action", "before", "after")
_ACTIONS = ("changed", "left")
# A row that `rewrite` changed has a kind of word for its `rule`, the others a reason. "adjective" is both.
_KIND_OF_WORD = re.compile(
    r"\w+ (?:noun|pronoun|tag)|(?:pair|marked) form|first part|article|determiner|conjunction"
)
_NO_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffd-\uffff]")
_MARKED_PART = re.compile(rf"(?:[{SIGNS}]|/-?)innen(?=\w)")  # Kund*innenberater, and Kundenberater*in
_TOKEN = re.compile(r"\[[A-Z]+\]")
_MARK = re.compile(rf"(?<=\w)[{SIGNS}](?=\w)")


class Decision(NamedTuple):
    """What is to stand at one place."""

    file: str
    record: int | None
    field: str | None
    line: int
    column: int
    before: str
    after: str | None  # None if it stays
    context: str
    row: str  # its place in the table
    offered: str  # the row's wording, also if it stays
    rule: str
    in_changed_phrase: bool = False

    @property
    def is_kept(self) -> bool:
        """Whether it is worth remembering that the words stay."""
        if self.in_changed_phrase:  # where an article would keep the whole of it
            return self.after == self.before and self.rule.endswith("noun") and self.rule != FOLLOWS
        return self.after is None and bool(self.before or self.offered) and self.rule != FOREIGN.reason

    def taken(self) -> "Decision":
        """With the wording that it offers."""
        after = self.offered
        if not after.strip() and self.rule != EXTRA:
            words = quoted(self.before.strip())
            raise GgsError(f"{self.row}: {words} is to be changed, but `after` is empty. Fill it in.")
        if (sign := _NO_TEXT.search(after)) and sign[0] not in self.before:
            raise GgsError(
                f"{self.row}: {quoted(after)} holds {quoted(sign[0])}, which is not text. Remove it."
            )
        return self._replace(after=after, in_changed_phrase=True)


def decisions_of_words(table: Iterable[Row]) -> list[Decision]:
    """Tables that were joined repeat their header, and each counts its phrases from 1."""
    phrases: defaultdict[object, list[Row]] = defaultdict(list)
    for row in table:
        if all(row[column].lower() == column for column in REQUIRED[1:]):
            continue
        if row["action"].lower() not in _ACTIONS:
            raise GgsError(f"{row.place}: action must be changed or left, not {quoted(row['action'])}.")
        phrases[(*_place(row)[:3], row.count("phrase")) if row["phrase"] else row.place].append(row)
    decisions, dropped = list[Decision](), list[str]()
    for rows in phrases.values():
        own = list(_decided(rows))
        decisions += own
        if all(one.after is None for one in own):
            dropped += (quoted(row["after"]) for row in rows if _is_on(row))
    if dropped:
        log.info(f"Left {counted(len(dropped), 'more row')} with the rest of a phrase: {listed(dropped)}.")
    return decisions


def _place(row: Row) -> tuple[str, int | None, str | None, int, int]:
    record = row.count("record") if row["record"] else None
    return row["file"], record, row["field"] or None, row.count("line"), row.count("column")


def _is_on(row: Row) -> bool:
    return row["action"].lower() == "changed"


def _decided(rows: list[Row]) -> Iterator[Decision]:
    """A phrase's rows were written with one action. A row that has the other one switches them all."""
    _check_copies(rows)
    was_left = _was_left(rows)
    switched = [row for row in rows if _is_on(row) == was_left]
    is_on = bool(switched) == was_left
    if switched:
        _check_followers(rows, switched[0], "suggestion" if was_left else "after")
    elif was_left:
        _check_unworded(rows)
    offers = [row.as_written("suggestion" if was_left and not row["after"] else "after") for row in rows]
    for row, offered in zip(rows, offers, strict=True):
        is_needed = not (was_left and any(map(str.strip, offers)))  # not in "eine*n Engineer"
        one = Decision(
            *_place(row), row.as_written("before"), None, row["context"], row.place, offered, row["rule"]
        )
        yield (
            one.taken() if is_on and (is_needed or offered.strip()) else one._replace(in_changed_phrase=is_on)
        )


def _was_left(rows: list[Row]) -> bool:
    """People type notes into `suggestion`, so it is asked only where `rule` does not tell."""
    if rules := {row["rule"].lower() for row in rows} - {"", "adjective"}:
        return not any(map(_KIND_OF_WORD.fullmatch, rules))
    return any(row["suggestion"] and not _is_by_hand(row["before"], row["suggestion"], ()) for row in rows)


def _check_copies(rows: list[Row]) -> None:
    seen: dict[object, Row] = {}
    for row in rows:
        if _is_on(first := seen.setdefault((*_place(row), row["before"]), row)) != _is_on(row):
            raise GgsError(f"{row.place}: {first.place} has the same words with another action. Keep one.")


def _check_followers(rows: list[Row], switched: Row, column: str) -> None:
    """Only our own wording may be dropped or taken with its phrase, without a word from the reviewer."""
    for row in rows:
        is_open = column == "after" or not row["after"]
        if _is_on(row) != _is_on(switched) and is_open and row[column] not in ("", row["before"]):
            others = (other[column] for other in rows if other is not row)
            if _is_by_hand(row["before"], row[column], others):
                raise GgsError(
                    f"{switched.place} sets its phrase to {switched['action'].lower()}, but {row.place} is "
                    f"{row['action'].lower()} and has {quoted(row[column])} in `{column}`. Give both one "
                    "action. To keep one word of a phrase that changes, copy its `before` into `after`."
                )


def _check_unworded(rows: list[Row]) -> None:
    for row in rows:
        if row["after"] not in ("", row["before"]):
            raise GgsError(
                f"{row.place}: `after` has {quoted(row['after'])}, but the action is left. "
                "Set it to changed, or empty `after`."
            )


def _is_by_hand(before: str, wording: str, others: Iterable[str]) -> bool:
    """Whether no built-in style makes `wording` of `before`, beside the `others` of its phrase.

    The table keeps no copy of our wording, so only the words show it.
    """
    wording = _TOKEN.sub("", wording)
    marks = {mark for other in others for mark in _MARK.findall(other)}
    if marks and marks.isdisjoint(_MARK.findall(wording)) and not before.startswith(wording.strip()):
        return True  # "eine*n Lehrkraft", but not "des*der Engineer"
    known = " ".join(
        [
            SMALL_WORDS,
            before,
            _MARKED_PART.sub("en", before),
            _MARKED_PART.sub("", before),
            *neutral_words(before),
        ]
    )
    for last_part in re.findall(rf"{DOTS}(\w+)", known):  # Fachkraft für …management
        wording = re.sub(rf"(?i)[\w-]*{last_part}\b", "", wording)
    return not stems(wording) <= stems(known)
