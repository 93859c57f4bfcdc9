"""Giving each distinct token a number, straight from the bytes of the text.

A Python dict does the same in two lines, but takes about as long for it as two epochs of training.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from ggs.train.compiling import compiled, inlined
from ggs.train.settings import LONGEST_SENTENCE

Bytes = NDArray[np.uint8]
Ids = NDArray[np.uint32]
Integers = NDArray[np.int64]

SENTENCE_END = 0  # tokens are numbered from 1, in the order in which they first occur
SPACE, LINE_FEED = b" \n"
SHORT = 7  # a key holds this many bytes whole; that of a longer token is only a hash


class _Table(NamedTuple):
    """A hash table with linear probing. Its length is a power of two."""

    slots: Ids  # the id whose key leads here, or 0
    keys: NDArray[uint64]  # by id, as the next two
    counts: Integers
    ends: Integers  # of the id's spelling, which starts where that of the id before ends
    spellings: Bytes  # each with a space after it


class Numbering:
    """The tokens so far. It takes text piece by piece, and splits sentences that are too long."""

    def __init__(self) -> None:
        self._table = _empty_table(1, 1)
        self._known = 0
        self._in_sentence = 0

    @property
    def tokens(self) -> list[str]:
        """The token of each id."""
        return ["", *self._spellings.tobytes().decode().split(" ")[:-1]]

    @property
    def counts(self) -> Integers:
        """How often each id has occurred."""
        return self._table.counts[: self._known + 1]

    @property
    def _spellings(self) -> Bytes:
        return self._table.spellings[: self._table.ends[self._known]]

    def ids(self, text: bytes) -> Ids:
        """The ids of the tokens between the spaces and control characters of `text`, and of sentence ends."""
        data = np.frombuffer(text + b" ", np.uint8)
        keys, stops = _scan(data)
        self._reserve(self._known + len(keys) + 1, len(self._spellings) + len(data))
        ids, self._known, self._in_sentence = _number(
            data, keys, stops, self._table, self._known, self._in_sentence
        )
        return ids

    def _reserve(self, tokens: int, letters: int) -> None:
        if tokens <= len(self._table.keys) and letters <= len(self._table.spellings):
            return
        # Numbering the known tokens again in their order gives each its old id in the new table.
        data, counts = np.frombuffer(self._spellings.tobytes(), np.uint8), self.counts
        self._table = _empty_table(1 << tokens.bit_length(), 2 * letters)
        _number(data, *_scan(data), self._table, 0, 0)
        self._table.counts[: len(counts)] = counts


def _empty_table(tokens: int, letters: int) -> _Table:
    keys, counts, ends = np.zeros(tokens, uint64), np.zeros(tokens, np.int64), np.zeros(tokens, np.int64)
    return _Table(np.zeros(2 * tokens, np.uint32), keys, counts, ends, np.zeros(letters, np.uint8))


@compiled
def _scan(data: Bytes) -> tuple[NDArray[uint64], Integers]:
    """For each separator, the key of what stands before it, and its position.

    There is no branch in the loop, since no processor can predict where a word ends.
    """
    keys, stops = np.empty(len(data), uint64), np.empty(len(data), np.int64)
    found = key = uint64(0)
    for position, byte in enumerate(data):
        keys[found], stops[found] = key, position
        separates = uint64(byte <= SPACE)
        found += separates
        key = (key * uint64(257) + uint64(byte)) & (separates - uint64(1))
    return keys[:found], stops[:found]


@compiled
def _number(
    data: Bytes, keys: NDArray[uint64], stops: Integers, table: _Table, known: int, in_sentence: int
) -> tuple[Ids, int, int]:
    ids = np.empty(2 * len(stops), np.uint32)
    length = start = 0
    for index, stop in enumerate(stops):
        if stop > start:
            key = keys[index] | uint64(stop - start > SHORT) << uint64(63)
            slot = _find(table, key, data, start, stop)
            if not table.slots[slot]:
                known += 1
                table.slots[slot], table.keys[known] = known, key
                _spell(table, known, data, start, stop)
            ids[length] = table.slots[slot]
            length += 1
            in_sentence += 1
        if in_sentence == LONGEST_SENTENCE or (data[stop] == LINE_FEED and in_sentence):
            ids[length] = SENTENCE_END
            length += 1
            in_sentence = 0
        start = stop + 1
    for id in ids[:length]:
        table.counts[id] += 1
    return ids[:length], known, in_sentence


@inlined
def _find(table: _Table, key: uint64, data: Bytes, start: int, stop: int) -> uint64:
    """The slot of the token data[start:stop], or the free slot where it belongs."""
    slot = (key * uint64(0x9E3779B97F4A7C15) >> uint64(32)) * uint64(len(table.slots)) >> uint64(32)
    while table.slots[slot]:
        id = table.slots[slot]
        if table.keys[id] == key and (stop - start <= SHORT or _is_spelled(table, id, data, start, stop)):
            break
        slot = (slot + uint64(1)) & uint64(len(table.slots) - 1)
    return slot


@inlined
def _is_spelled(table: _Table, id: int, data: Bytes, start: int, stop: int) -> bool:
    at = table.ends[id - 1]
    while start < stop and data[uint64(start)] == table.spellings[uint64(at)]:
        start, at = start + 1, at + 1
    return bool((start == stop) & (table.spellings[at] == SPACE))


@inlined
def _spell(table: _Table, id: int, data: Bytes, start: int, stop: int) -> None:
    at = table.ends[id - 1]
    for offset in range(stop - start):
        table.spellings[at + offset] = data[start + offset]
    table.spellings[at + stop - start] = SPACE
    table.ends[id] = at + stop - start + 1
