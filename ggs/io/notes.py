"""What was skipped or guessed while reading, counted and reported once at the end."""

import logging
from collections import Counter
from typing import NamedTuple

from ggs.support.errors import GgsError, counted

log = logging.getLogger(__name__)

MAX_EXAMPLES = 3


class NoCorpusError(GgsError):
    """The file is sound, but holds nothing of what was asked for. In a folder or archive it is skipped,
    unless the command `needs_all`.
    """


class NoDocumentError(NoCorpusError):
    """Nobody would look for text in this file, so it is never missed."""


class Note(NamedTuple):
    """A kind of remark: `wording` has a `{}` for the counted `noun`."""

    wording: str
    noun: str
    level: int = logging.INFO


class Notes:
    def __init__(self) -> None:
        self._counts: Counter[Note] = Counter()
        self._examples: dict[Note, list[str]] = {}

    def add(self, note: Note, example: str, number: int = 1) -> None:
        self._counts[note] += number
        examples = self._examples.setdefault(note, [])
        if len(examples) <= MAX_EXAMPLES and example not in examples:
            examples.append(example)

    def update(self, later: "Notes") -> None:
        for note, number in later._counts.items():
            for index, example in enumerate(later._examples[note]):
                self.add(note, example, 0 if index else number)

    def report(self) -> None:
        for note, number in self._counts.items():
            examples = self._examples[note]
            shown = "; ".join(examples[:MAX_EXAMPLES]) + ("; …" if len(examples) > MAX_EXAMPLES else "")
            message = note.wording.replace("{}", counted(number, note.noun))
            # A warning is shown after "Warning: ", and anything else as a sentence of its own.
            start = message[0].upper() if note.level == logging.INFO else message[0]
            log.log(note.level, "%s%s: %s", start, message[1:], shown)
