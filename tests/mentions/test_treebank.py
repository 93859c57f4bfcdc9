"""Case and number against a treebank. `pytest -s` prints the figures of docs/mentions.md."""

import pytest


def gold(path):
    """For each sentence, the features of the words that it has once."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[0].isdigit()]
        words = [row[1] for row in rows]
        yield {row[1]: row[5] for row in rows if words.count(row[1]) == 1}


@pytest.mark.parametrize(
    ("env", "floors"),
    [(None, (0.92, 0.95)), ({"GGS_SPACY_MODEL": "none"}, (0.86, 0.89))],
    ids=["model", "none"],
)
def test_case_and_number_are_mostly_those_of_the_treebank(ggs, data, encoder, env, floors):
    path = data / "corpora" / "de_gsd-ud-dev.conllu"
    sentences = list(gold(path))
    rows = ggs("mentions", path, env=env).rows
    pairs = [(row, sentences[int(row["line"]) - 1].get(row["text"], "")) for row in rows if row["case"]]
    pairs = [(row, features) for row, features in pairs if "Case=" in features and "Number=" in features]
    case = sum(f"Case={row['case'].title()}" in features for row, features in pairs) / len(pairs)
    number = sum(f"Number={row['number'][0].upper()}" in features for row, features in pairs) / len(pairs)
    print(f"{len(pairs)} nouns: case {case:.3f}, number {number:.3f}")  # noqa: T201
    assert len(pairs) > 200
    assert case >= floors[0]
    assert number >= floors[1]
