"""Small files of vectors for the tests, and gensim as the independent reader of what ggs writes."""

import numpy as np
from gensim.models import KeyedVectors

KIN = [("Frau", "Mann"), ("Schwester", "Bruder"), ("Tante", "Onkel"), ("Tochter", "Sohn")]
KIN_WORDS = [word for pair in KIN for word in pair]


def as_text(vectors):
    """word2vec text of a dict from word to numbers."""
    lines = [" ".join([word, *(repr(float(x)) for x in numbers)]) for word, numbers in vectors.items()]
    return "\n".join([f"{len(lines)} {len(next(iter(vectors.values())))}", *lines, ""])


def save(path, content):
    """Write vectors (a dict), or a list of words or pairs."""
    if isinstance(content, dict):
        text = as_text(content)
    else:
        text = "".join((item if isinstance(item, str) else " ".join(item)) + "\n" for item in content)
    path.write_text(text, encoding="utf-8")
    return path


def load(path, binary=False):
    return KeyedVectors.load_word2vec_format(str(path), binary=binary)


def planted(words=(), count=200, size=12, seed=0):
    """Random vectors, of which the kin terms differ along the first axis, and all others lean along it."""
    random = np.random.default_rng(seed)
    axis = np.eye(size)[0]
    vectors = {}
    for female, male in KIN:
        shared = random.normal(size=size) * (1 - axis)
        for word, side in ((female, 2), (male, -2)):
            vectors[word] = shared + side * axis + random.normal(size=size) / 10
    others = [*words, *(f"wort{number}" for number in range(count))]
    return vectors | {word: random.normal(size=size) + 0.3 for word in others}


def direction(vectors):
    """The gender direction by another road: the leading eigenvector of the differences' second moments."""
    gaps = np.array([vectors[female] - vectors[male] for female, male in KIN], dtype=float)
    axis = np.linalg.eigh(gaps.T @ gaps)[1][:, -1]
    return axis * np.sign(gaps[0] @ axis)
