"""Adding places to a file of decisions."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from ggs.corpus.tables import load_text
from ggs.editing.changes import Change, apply_changes
from ggs.io.files import StrPath, display_name
from ggs.io.guard import Outputs
from ggs.mentions.syntax.passage import Span
from ggs.rewrite.review.decided import Decided, decision_lines, is_within
from ggs.rewrite.review.sentences import Sentences, one_line
from ggs.support.errors import UsageError, counted

log = logging.getLogger(__name__)

_HEADER = """\
# Decisions for ggs: in each sentence, the words in [brackets] stay as they are.
# Delete a line to take its decision back.
"""


class Memory:
    """Open it with the job's other outputs, and `save` it when the work is whole."""

    def __init__(self, path: StrPath, outputs: Outputs) -> None:
        if path == "-":
            raise UsageError("--remember needs a file to add to. Name one, such as decisions.txt.")
        self._name, self._new = display_name(path), list[str]()
        self._out: BinaryIO = outputs.open("--remember", path, "decisions", (".txt", ".tsv", ".csv"))
        self._old = load_text(path) if Path(path).is_file() else ""
        self._known = Decided(decision_lines(self._old, self._name))

    def add(self, text: str, places: Sequence[Span], may_wrap: bool, made: Sequence[Change] = ()) -> None:
        """Where the changes that are `made` put a sentence beyond recognition, it is there in both forms."""
        self.add_lines(self._lines(text, places, may_wrap))
        if made and places:
            self.add_lines(self._lines(apply_changes(text, made), _moved(places, made), may_wrap))

    def add_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._known.add(line)
            self._new.append(line)

    def save(self) -> None:
        """Each line goes in by the alphabet, so that two people's lines seldom meet in a merge."""
        old = self._old.removeprefix(_HEADER)
        header = _HEADER if self._old.startswith(_HEADER) or not self._old.strip() else ""
        new = sorted(set(self._new).difference(old.split("\n")), reverse=True)
        log.info(f"Added {counted(len(new), 'sentence')} to {self._name}.")
        lines, notes = list[str](), list[str]()  # a comment stays above its line
        for line in old.rstrip().split("\n") if old.strip() else ():
            notes.append(line)
            if line.strip() and not line.lstrip().startswith("#"):
                while new and new[-1] < line:
                    lines.append(new.pop())
                lines += notes
                notes.clear()
        text = "".join(f"{line}\n" for line in [*lines, *notes, *reversed(new)])
        self._out.write((header + text).encode(errors="replace"))

    def _lines(self, text: str, places: Sequence[Span], may_wrap: bool) -> list[str]:
        known = self._known.spans(text)
        unknown = [one for one in places if not is_within(one, known)]
        return list(sentence_lines(Sentences(text, may_wrap), unknown))


def sentence_lines(sentences: Sentences, places: Sequence[Span]) -> Iterator[str]:
    """A line for each sentence that has some of the places. Words side by side share their brackets."""
    text, groups = sentences.text, defaultdict[tuple[int, int, str, str], list[Span]](list)
    for start, end in sorted(places):
        own = groups[sentences.around(start, end)]
        if own and not text[own[-1][1] : start].strip() and start < end and own[-1][0] < own[-1][1]:
            start, end = own[-1][0], max(end, own.pop()[1])
        own.append((start, end))
    for (done, last, line, tail), own in groups.items():
        for start, end in own:
            line += f"{_escaped(text[done:start])}[{_escaped(text[start:end])}]"
            done = end
        yield re.sub(r"^(?=[#<=>])", r"\\", one_line(line + _escaped(text[done:last]) + tail))


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[\]]", r"\\\g<0>", re.sub("[\0-\x1f\x7f-\x9f]", " ", text))


def _moved(places: Sequence[Span], made: Sequence[Change]) -> list[Span]:
    """The places after the changes, which are in order."""
    moved, shift, index = [], 0, 0
    for start, end in sorted(places):
        while index < len(made) and made[index].end <= start:
            shift += len(made[index].replacement or "") - (made[index].end - made[index].start)
            index += 1
        moved.append((start + shift, end + shift))
    return moved
