import random

import pytest
from gensim.models import KeyedVectors

from ggs.corpus.tables import read_table

TOPICS = {name: [f"{name}{number}" for number in range(40)] for name in ("Tier", "Stadt", "Farbe", "Obst")}
TOPIC_WORDS = [word for words in TOPICS.values() for word in words]


def topic_text(lines):
    """Each line keeps mostly to one topic, with frequent words of no topic and a rare word now and then."""
    chance = random.Random(1)
    for number in range(lines):
        words = chance.choice(list(TOPICS.values())) + chance.sample(TOPIC_WORDS, 10) + ["der", "und"] * 5
        line = chance.choices(words, k=chance.randint(1, 30))
        yield " ".join(line + [f"selten{number}"] * (number % 7 == 0)) + "\n"


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """About 80,000 tokens, which is more than one block."""
    path = tmp_path_factory.mktemp("train") / "corpus.txt"
    path.write_text("".join(topic_text(5000)))
    return path


@pytest.fixture
def train(ggs, tmp_path):
    """`train(*options, input=...)` gives the vectors as gensim reads them."""

    def run(*args, **options):
        path = tmp_path / "trained.txt"
        ggs("train", *args, "-o", path, **options)
        return KeyedVectors.load_word2vec_format(path)

    return run


@pytest.fixture
def counts(ggs, tmp_path):
    """`counts(text, *options)` gives the table of `--counts` for all tokens."""

    def run(text, *args):
        path = tmp_path / "counts.tsv"
        ggs("train", "--engine", "fast", "--min-count", 1, "--epochs", 1, "--counts", path, *args, input=text)
        return {row["token"]: row.count("count") for row in read_table(path, ["token", "count"])}

    return run
