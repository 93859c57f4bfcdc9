"""The CoNLL-2012 format: a token a line, its word in the fourth column, its mentions in the last.

OntoGUM's files have three columns, the word in the second, and a space after the sign in "# begin document".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ggs.measure.benchmarks.datafile import DataFile
from ggs.support.errors import GgsError, quoted

BEGIN, END = "#begin document", "#end document"

_SPACED = re.compile(r"^#\s+(?=(?:begin|end) document)")
_MARK = re.compile(r"\(\d+\)?|\d+\)")
_MARKS = re.compile(r"[-_]|(?:(?:\(\d++\)?+|\d++\))\|?)++")

TokenSpan = tuple[int, int]
"""A mention's first and last token."""
Chain = frozenset[TokenSpan]


class CoreferenceDocument(NamedTuple):
    name: str
    place: str
    words: list[str]
    chains: list[Chain]
    breaks: Sequence[int] = ()
    """The words before which a blank line starts a new sentence."""

    @property
    def mentions(self) -> list[TokenSpan]:
        """In the order of the text. Of two that start together, the longer is first."""
        return sorted((span for chain in self.chains for span in chain), key=lambda span: (span[0], -span[1]))


def is_conll(file: DataFile) -> bool:
    return any(_bare(line).startswith(BEGIN) for line in file.head)


def _refuse(fault: str) -> None:
    raise GgsError(fault)


def read_conll(file: DataFile, bad_mark: Callable[[str], None] = _refuse) -> list[CoreferenceDocument]:
    """`bad_mark` is told of each mark that lacks its partner or repeats a mention, and may let it pass."""
    documents = [_document(file, *block, bad_mark) for block in _blocks(file)]
    if not documents:
        raise GgsError(f'{file.place()} is not in the CoNLL-2012 format: it has no line "{BEGIN}".')
    return documents


def _bare(line: str) -> str:
    return _SPACED.sub("#", line.strip())


def _blocks(file: DataFile) -> Iterator[tuple[int, str, list[tuple[int, str]]]]:
    """Each document's line number, its name, and its numbered token lines and blank lines."""
    start, name = 0, ""
    tokens: list[tuple[int, str]] = []
    for number, line in enumerate(map(_bare, file.text.split("\n")), 1):
        if line.startswith(BEGIN) and not start:
            start, name, tokens = number, " ".join(line.removeprefix(BEGIN).split()), []
        elif line.startswith(END) and start:
            yield start, name, tokens
            start = 0
        elif line.startswith(BEGIN):
            break
        elif (line or start) and not line.startswith("#"):
            if not start:
                raise GgsError(
                    f'{file.place(number)}: expected "{BEGIN}" (CoNLL-2012), found {quoted(line)}.'
                )
            tokens.append((number, line))
    if start:
        raise GgsError(f'{file.place(start)}: this document has no line "{END}". The file may be cut off.')


def _document(
    file: DataFile, start: int, name: str, lines: Sequence[tuple[int, str]], bad_mark: Callable[[str], None]
) -> CoreferenceDocument:
    tokens = [(number, line) for number, line in lines if line]
    begun: dict[str, list[int]] = defaultdict(list)
    chain_of: dict[TokenSpan, str] = {}
    words, columns = [], len(tokens[0][1].split()) if tokens else 0
    for position, (number, line) in enumerate(tokens):
        word, marks = _word_and_marks(file, number, line, is_short=columns == 3)
        words.append(word)
        for mark in _MARK.findall(marks):
            chain = mark.strip("()")
            if mark.startswith("("):
                begun[chain].append(position)
            if mark.endswith(")"):
                if not begun[chain]:
                    bad_mark(f"{file.place(number)}: {quoted(mark)} ends a mention that never began.")
                elif chain_of.setdefault((begun[chain].pop(), position), chain) != chain:
                    bad_mark(f"{file.place(number)}: this mention is in two chains. Keep it in one.")
    for chain, positions in begun.items():
        for position in positions:
            bad_mark(f"{file.place(tokens[position][0])}: the mention {quoted('(' + chain)} never ends.")
    return CoreferenceDocument(name, file.place(start), words, _chains(chain_of), _breaks(lines, len(words)))


def _word_and_marks(file: DataFile, number: int, line: str, is_short: bool) -> tuple[str, str]:
    cells = line.split("\t") if is_short and line.count("\t") == 2 else line.split()
    has_columns = len(cells) == 3 and cells[0].isdigit() if is_short else len(cells) >= 5
    if not has_columns or not _MARKS.fullmatch(cells[-1].strip()):
        expected = "three columns, the first a number and" if is_short else "five columns or more,"
        raise GgsError(
            f"{file.place(number)}: expected {expected} the last like -, (1 or 1)|(2), "
            f"found {quoted(' '.join(cells))}."
        )
    return cells[1 if is_short else 3].strip(), cells[-1]


def _breaks(lines: Sequence[tuple[int, str]], words: int) -> list[int]:
    before = accumulate(bool(line) for _, line in lines)
    return [place for place, (_, line) in zip(before, lines, strict=True) if not line and 0 < place < words]


def _chains(chain_of: dict[TokenSpan, str]) -> list[Chain]:
    chains = defaultdict(set)
    for span, chain in chain_of.items():
        chains[chain].add(span)
    return list(map(frozenset, chains.values()))
