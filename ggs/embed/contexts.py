"""A corpus as sentences on disk, and a sample of them for each word."""

import hashlib
import heapq
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from ggs.german.tokens import tokenize
from ggs.mentions.syntax.passage import sentence_spans
from ggs.models.bert.pieces import Unspaced
from ggs.support.progress import progress


class Context(NamedTuple):
    """A sentence, known by its `place` on disk, and the `words` for which it was drawn."""

    length: int
    lot: bytes
    place: int
    words: list[str]


class SentenceStore:
    """The encoder must see the spacing as it was, so a line holds the sentence, a tab, and its words."""

    def __init__(self, file: BinaryIO, text: Iterable[str]) -> None:
        self._file = file
        self.counts = Counter[str]()
        for chunk in text:
            for paragraph in chunk.split("\n"):
                for start, end in sentence_spans(paragraph):
                    sentence = " ".join(paragraph[start:end].split())
                    if words := tokenize(sentence):
                        self.counts.update(words)
                        file.write(f"{sentence}\t{' '.join(words)}\n".encode())
        self._size = file.tell()

    def ranked_words(self) -> list[str]:
        return sorted(self.counts, key=lambda word: (-self.counts[word], word))

    def sample(self, words: Iterable[str], most: int) -> list[Context]:
        """Up to `most` different sentences for each of the `words`, the shortest first.

        Each sentence draws a lot, which is a hash of its text, and a word takes those of its sentences that
        have the highest lots. So the sample is spread evenly, whatever the order of the corpus; a formula
        that is repeated counts once; and words share sentences where they can, which spares the encoder work.
        """
        drawn: dict[bytes, list[tuple[bytes, int, int]]] = {word.encode(): [] for word in words}
        lots: dict[bytes, set[bytes]] = {word: set() for word in drawn}
        place = self._file.seek(0)
        with progress("Choosing the contexts", self._size) as advance:
            while lines := self._file.readlines(1 << 16):
                for line in lines:
                    lot = hashlib.blake2b(line, digest_size=8).digest()
                    for word in drawn.keys() & line.partition(b"\t")[2].split():
                        heap = drawn[word]
                        if (len(heap) < most or lot > heap[0][0]) and lot not in lots[word]:
                            heapq.heappush(heap, (lot, len(line), place))
                            lots[word].add(lot)
                            if len(heap) > most:
                                lots[word].remove(heapq.heappop(heap)[0])
                    place += len(line)
                advance(sum(map(len, lines)))
        takers = defaultdict(list)
        for word, heap in drawn.items():
            for lot, length, place in heap:
                takers[length, lot, place].append(word.decode())
        return [Context(*sentence, takers[sentence]) for sentence in sorted(takers)]

    def sentence(self, context: Context) -> Sequence[Unspaced]:
        self._file.seek(context.place)
        return runs_of(self._file.readline().partition(b"\t")[0].decode())


def runs_of(sentence: str) -> list[Unspaced]:
    return [tuple(tokenize(run)) for run in sentence.split()]


@contextmanager
def stored_sentences(text: Iterable[str]) -> Iterator[SentenceStore]:
    """Read `text` once. The file has no name, so nothing is left behind even if the process is killed."""
    with tempfile.TemporaryFile() as file:
        yield SentenceStore(file, text)
