"""The CoNLL-2012 format: a token a line, its word in the fourth column, its mentions in the last."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ggs.errors import GgsError, quoted
from ggs.measure.benchmarks.datafile import DataFile

BEGIN, END = "#begin document", "#end document"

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


def is_conll(file: DataFile) -> bool:
    return any(line.startswith(BEGIN) for line in file.head)


def read_conll(file: DataFile) -> list[CoreferenceDocument]:
    documents = [_document(file, *block) for block in _blocks(file)]
    if not documents:
        raise GgsError(f'{file.place()} is not in the CoNLL-2012 format: it has no line "{BEGIN}".')
    return documents


def _blocks(file: DataFile) -> Iterator[tuple[int, str, list[tuple[int, str]]]]:
    """Each document's line number, its name, and its numbered token lines."""
    start, name = 0, ""
    tokens: list[tuple[int, str]] = []
    for number, line in enumerate(map(str.strip, file.text.split("\n")), 1):
        if line.startswith(BEGIN) and not start:
            start, name, tokens = number, " ".join(line.removeprefix(BEGIN).split()), []
        elif line.startswith(END) and start:
            yield start, name, tokens
            start = 0
        elif line.startswith(BEGIN):
            break
        elif line and line[0] != "#":
            if not start:
                raise GgsError(
                    f'{file.place(number)}: expected "{BEGIN}" (CoNLL-2012), found {quoted(line)}.'
                )
            tokens.append((number, line))
    if start:
        raise GgsError(f'{file.place(start)}: this document has no line "{END}". The file may be cut off.')


def _document(
    file: DataFile, start: int, name: str, tokens: Sequence[tuple[int, str]]
) -> CoreferenceDocument:
    words = []
    begun: dict[str, list[int]] = defaultdict(list)
    chain_of: dict[TokenSpan, str] = {}
    for position, (number, line) in enumerate(tokens):
        cells = line.split()
        if len(cells) < 5 or not _MARKS.fullmatch(cells[-1]):
            raise GgsError(
                f"{file.place(number)}: expected five columns or more, the last like -, (1 or 1)|(2), "
                f"found {quoted(' '.join(cells))}."
            )
        words.append(cells[3])
        for mark in _MARK.findall(cells[-1]):
            chain = mark.strip("()")
            if mark.startswith("("):
                begun[chain].append(position)
            if mark.endswith(")"):
                if not begun[chain]:
                    raise GgsError(f"{file.place(number)}: {quoted(mark)} ends a mention that never began.")
                if chain_of.setdefault((begun[chain].pop(), position), chain) != chain:
                    raise GgsError(f"{file.place(number)}: this mention is in two chains. Keep it in one.")
    for chain, positions in begun.items():
        if positions:
            raise GgsError(
                f"{file.place(tokens[positions[0]][0])}: the mention {quoted('(' + chain)} never ends."
            )
    return CoreferenceDocument(name, file.place(start), words, _chains(chain_of))


def _chains(chain_of: dict[TokenSpan, str]) -> list[Chain]:
    chains = defaultdict(set)
    for span, chain in chain_of.items():
        chains[chain].add(span)
    return list(map(frozenset, chains.values()))
