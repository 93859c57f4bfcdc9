"""The rows of the workbook, one for each phrase, and what a reviewer's edits to them mean.

A hidden cell keeps what was written, word by word. So an edit is known for certain.
"""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from ggs.corpus.tables import Row, composed
from ggs.editing.editor import PlacedChange, context_of
from ggs.mentions.judge.verdict import UNSURE
from ggs.rewrite.modes.suggestions import FOLLOWS
from ggs.rewrite.review.phrases import ChangedText, PhrasePart, offer
from ggs.rewrite.review.sentences import CUT, one_line
from ggs.rewrite.review.sheet import Decision
from ggs.support.errors import GgsError, quoted

RECORD = "ggs"  # the hidden column
_SURE_TO_CHANGE, _SURE_TO_LEAVE = 0.9, 0.7
_GAP = re.compile(rf"{CUT}|\.\.\.")


@cache
def workbook_words() -> dict[str, Any]:
    return tomllib.loads(files("ggs.rewrite.review").joinpath("words.toml").read_text(encoding="utf-8"))


def phrase_row(text: ChangedText, parts: list[PhrasePart], language: str) -> dict[str, Any]:
    """By the columns' English names. The sentences are lists, in which every second item is the phrase's."""
    words, changes = workbook_words()[language], [one for part in parts for one in part.changes]
    first, main = changes[0], _main(changes)
    start, end, lead, tail = text.sentences.around(parts[0].start, parts[-1].end)
    original, sentence, kept = list[str](), list[str](), list[object]()
    for part in [*parts, PhrasePart(end, end, [])]:
        others = (one for one in text.within(start, part.start) if one.phrase != first.phrase)
        old, new = text.text[part.start : part.end], text.reading(*part, first.phrase)
        original += text.text[start : part.start], old
        sentence += text.reading(start, part.start, others), new
        own = [(one.line, one.column, one.before, offer(one), one.context, one.rule) for one in part.changes]
        kept += [(old, new, context_of(text.text, part.start, part.end), own)] if own else []
        start = part.end
    original, sentence = (_tidy([lead + one[0], *one[1:-2], one[-2] + tail]) for one in (original, sentence))
    is_on, has_offer = first.replacement is not None, any(offer(one) is not None for one in changes)
    confidence = min(one.confidence for one in changes)
    is_open = not is_on and not main.rule_id and bool(main.before)  # no judge had a say, as with a pronoun
    is_unsure = is_open or main.rule == UNSURE or confidence < (_SURE_TO_CHANGE if is_on else _SURE_TO_LEAVE)
    return {
        "action": words["cells"]["changed" if is_on else "left"],
        "unsure": words["cells"]["yes" if is_unsure else "no"],
        "original": original,
        "sentence": sentence,
        "before": _joined(original[1::2]) or None,
        "after": (_joined(sentence[1::2]) or None) if has_offer else None,
        "confidence": None if is_open else round(confidence, 2),
        "rule": words["rules"].get(main.rule, main.rule),
        **{name: getattr(first, name) for name in ("file", "record", "field", "line", "column")},
        RECORD: json.dumps([is_on, has_offer, sentence[::2], kept], separators=(",", ":")),
    }


def _main(changes: list[PlacedChange]) -> PlacedChange:
    """The noun, which tells why."""
    return min(changes, key=lambda one: (one.rule == FOLLOWS, not one.start <= (one.origin or 0) < one.end))


def _tidy(parts: list[str]) -> list[str]:
    return [re.sub(r"\s+", " ", part) for part in (parts[0].lstrip(), *parts[1:-1], parts[-1].rstrip())]


def _joined(parts: Iterable[str]) -> str:
    return f" {CUT} ".join(map(one_line, parts))


def decisions_of_phrases(table: Iterable[Row], language: str) -> Iterator[Decision]:
    names = workbook_words()[language]["columns"]
    for row in table:
        if row[RECORD] != RECORD:  # the header of a second table
            cells = {key: row.as_written(name.lower()) for key, name in names.items()}
            yield from _decided(Row(row.place, row.cells | cells), names)


def _decided(row: Row, names: dict[str, str]) -> Iterator[Decision]:
    place = row["file"], row.count("record") if row["record"] else None, row["field"] or None
    try:
        was_on, has_offer, around, parts = json.loads(row[RECORD])
        olds, news, contexts, words = zip(*parts, strict=True)
        written = [
            [Decision(*place, int(line), int(column), old, None, context, row.place, new or "", rule)
             for line, column, old, new, context, rule in own]
            for own in words
        ]  # fmt: skip
        is_whole = _same(row["before"], _joined(olds))
    except (ValueError, TypeError, AttributeError):
        is_whole = False
    if not is_whole:
        raise GgsError(
            f"{row.place}: `{names['before']}` does not go with the hidden column `{RECORD}`. Undo any edit "
            "of these, and sort or copy only whole rows."
        )
    is_on, wording = _is_on(row, names), _edited(row, names, news, around, has_offer)
    if wording and not (is_on or was_on or all(map(_same, wording, olds))):
        raise GgsError(
            f"{row.place}: the wording is now {quoted(_joined(wording))}, but `{names['action']}` is still "
            f"{quoted(row['action'])}. Change that too, or undo the edit."
        )
    for old, new, context, own, rows, edit in zip(
        olds, news, contexts, written, words, wording or news, strict=True
    ):
        if not is_on or (wording and all(map(_same, wording, olds))):
            yield from own
        elif wording and _same(edit, old):
            yield from (one._replace(offered=one.before).taken() for one in own)
        elif not _same(edit, new) or not (has_offer or wording):
            yield own[0]._replace(before=old, context=context, offered=edit if wording else "").taken()
        else:
            yield from (one.taken() for one, word in zip(own, rows, strict=True) if word[3] is not None)


def _is_on(row: Row, names: dict[str, str]) -> bool:
    choices = [one["cells"] for one in workbook_words().values()]
    actions = {one[action]: action == "changed" for one in choices for action in ("changed", "left")}
    if (action := row["action"].lower()) not in actions:
        own = next(one["cells"] for one in workbook_words().values() if one["columns"] is names)
        raise GgsError(
            f"{row.place}: {names['action']} must be {own['changed']} or {own['left']}, "
            f"not {quoted(row['action'])}."
        )
    return actions[action]


def _edited(
    row: Row, names: dict[str, str], news: tuple[str, ...], around: list[str], has_offer: bool
) -> list[str] | None:
    """The reviewer's own words for each part, from `after` or from the new sentence."""
    edits = []
    if not _same(row["after"], _joined(news) if has_offer else ""):
        edits.append(
            _GAP.split(row["after"]) if len(news) > 1 and row["after"] else [row["after"]] * len(news)
        )
        if len(edits[0]) != len(news):
            raise GgsError(
                f"{row.place}: `{names['after']}` must have {len(news)} parts with {CUT} between them, like "
                f"{quoted(row['before'])}. Give each part its words."
            )
    sentence = "".join(fixed + new for fixed, new in zip(around, [*news, ""], strict=True))
    if row["sentence"] and not _same(row["sentence"], sentence):
        pattern = "(.*?)".join(re.escape(composed(fixed)) for fixed in around)
        if not (found := re.fullmatch(pattern, one_line(row["sentence"]))):
            raise GgsError(
                f"{row.place}: `{names['sentence']}` was edited outside of its bold words. Undo that, and "
                "make that edit in the document afterwards."
            )
        edits.append(list(found.groups()))
    if edits and not all(map(_same, edits[0], edits[-1])):
        raise GgsError(
            f"{row.place}: `{names['after']}` and `{names['sentence']}` were edited differently. Undo one."
        )
    return edits[0] if edits else None


def _same(cell: str, text: str) -> bool:
    """Saved as CSV in a narrow encoding, a cell has question marks for rare letters."""
    cell, text = one_line(cell), one_line(composed(text))
    rare = (f"(?:{re.escape(one)}|\\?{{1,2}})" if ord(one) > 0xFF else re.escape(one) for one in text)
    return cell == text or ("?" in cell and re.fullmatch("".join(rare), cell) is not None)
