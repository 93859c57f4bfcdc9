"""`python -m labels.distil DATA` teaches the student the head's scores, and saves it in ggs."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from zlib import crc32

import numpy as np

from ggs.editing.chunks import passages
from ggs.mentions.judge.cues import AFTER, BEFORE, NounQuestion, Window
from ggs.mentions.judge.head import load_head, rows_of
from ggs.mentions.judge.student import WEIGHTS, Student, word_vector, words_of
from ggs.models.encoder import Floats, load_encoder
from labels.documents import KINDS, Document, read_documents
from labels.examples import found_in, own_sentences, questions_in, turned_back
from labels.fit import LEAST_COUNT
from labels.fit_student import Lessons, fit_student
from labels.storing import encoding, save_weights

SCARCE = ("postings", "news", "own")  # these count twice
NOVELS = 0.15  # the share of their sentences that is taken, or they would outweigh all else
DIMENSIONS = 320  # of a piece's vector, before training narrows it


def main(data: Path) -> None:
    asked = [(one, question) for one in _documents(data) for question in _questions(one)]
    held_out = {question.window.words for one, question in asked if one.is_held_out}  # postings repeat
    taught = [
        question
        for one, question in asked
        if question.window.words not in held_out and (one.kind != "novels" or _is_drawn(question.window))
        for _ in range(2 if one.kind in SCARCE else 1)
    ]
    counts = Counter(cue for one in dict.fromkeys(taught) for cue in dict.fromkeys(one.cues))
    cues = {cue: row for row, cue in enumerate(cue for cue, n in counts.items() if n >= LEAST_COUNT)}
    pieces = _piece_vectors()
    weights = fit_student(_lessons(taught, cues, pieces))
    weights["pieces"] = np.matmul(pieces, weights["pieces"], dtype=np.float32)
    for name in ("pieces", "cues_narrow", "cues_out"):  # rounded, the large tables take half the room
        weights[name] = np.divide(np.round(weights[name] * 64), 64, dtype=np.float32)
    save_weights(WEIGHTS, Student(cues, **weights))
    print(f"Trained on {len(set(taught)):,} nouns.")


def _documents(data: Path) -> Iterator[Document]:
    for one in chain.from_iterable(read_documents(data, kind) for kind in KINDS):
        yield from (one, turned_back(one).document) if one.kind == "statutes" else (one,)
    yield from (one.document for one in own_sentences())


def _questions(document: Document) -> Iterator[NounQuestion]:
    for stretch in passages([document.text]):
        yield from questions_in(found_in(stretch, document.kind)).values()


def _is_drawn(window: Window) -> bool:
    return crc32(" ".join(window.words).encode()) % 100 < 100 * NOVELS


def _piece_vectors() -> Floats:
    """What the encoder makes of each piece alone, on the main axes, whose spreads are evened out by half."""
    encoder = load_encoder()
    parts = np.array_split(np.arange(encoder.size), encoder.size // 64)
    vectors = np.concatenate([encoder.states(part[:, None].tolist())[:, 1] for part in parts])
    vectors -= vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -DIMENSIONS:]
    vectors /= np.sqrt(vectors.std(axis=0))
    return np.asarray(vectors / (1.5 * vectors.std()), np.float32)


def _lessons(taught: list[NounQuestion], cues: dict[str, int], pieces: Floats) -> Lessons:
    head, words = load_head(), dict[str, int]()
    word_numbers = np.zeros((len(taught), BEFORE + 1 + AFTER), np.int64)
    cue_numbers = np.zeros((len(taught), max(len(one.cues) for one in taught)), np.int64)
    projected, scores = [], []
    with encoding() as features_of:
        for at, one in enumerate(taught):
            (own, noun), rows = words_of(one.window), rows_of(one.cues, cues)
            numbers = [words.setdefault(word, len(words) + 1) for word in own]
            word_numbers[at, BEFORE - noun :][: len(own)] = numbers
            cue_numbers[at, : len(rows)] = np.add(rows, 1)
            projected.append(head.project(features_of(one.window)))
            scores.append(head.scores(one.cues, projected[-1]))
    vectors = np.array([np.zeros(DIMENSIONS, np.float32), *(word_vector(word, pieces) for word in words)])
    is_open = np.array([one.has_open_number for one in taught], np.float32)
    return Lessons(word_numbers, vectors, cue_numbers, np.array(projected), np.array(scores), is_open)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
