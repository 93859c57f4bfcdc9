"""Rewriting against published references. `pytest -s` prints the figures of docs/rewriting.md."""

import re
from collections import Counter
from hashlib import sha256

import pytest

TOKEN = re.compile(r"\w+|[^\w\s]")
WORD = re.compile(r"\w+(?:\*\w+)*")


def lines(data, name):
    return (data / "rewriting" / name).read_text(encoding="utf-8").splitlines()


def held_out(data, source_name, reference_name):
    """A third of a set, by its references, which the rules were not written on."""
    pairs = zip(lines(data, source_name), lines(data, reference_name), strict=True)
    pairs = [pair for pair in pairs if sha256(pair[1].encode()).digest()[0] % 3 == 0]
    return [source for source, _ in pairs], [reference for _, reference in pairs]


def rewrite(ggs, sources, *options):
    return ggs("rewrite", *options, input="\n".join(sources)).out.split("\n")


def edit_distance(first, second):
    row = range(len(second) + 1)
    for number, token in enumerate(first, 1):
        above, row = row, [number]
        for column, other in enumerate(second):
            row.append(min(above[column + 1] + 1, row[column] + 1, above[column] + (token != other)))
    return row[-1]


def score(sources, references, outputs):
    """Word error rate in percent, and precision and recall of the new words."""
    errors = length = agreed = made = wanted = 0
    for source, reference, output in zip(sources, references, outputs, strict=True):
        errors += edit_distance(TOKEN.findall(reference), TOKEN.findall(output))
        length += len(TOKEN.findall(reference))
        old, right, ours = (Counter(WORD.findall(line)) for line in (source, reference, output))
        agreed += ((right - old) & (ours - old)).total()
        made += (ours - old).total()
        wanted += (right - old).total()
    return 100 * errors / length, agreed / max(made, 1), agreed / wanted


@pytest.mark.usefixtures("spacy_model")
def test_news_sentences_come_close_to_their_references(ggs, data):
    sources, references = held_out(data, "news.src", "news.ref")
    wer, precision, recall = score(
        sources, references, rewrite(ggs, sources, "--mode", "inclusive", "--scope", "all")
    )
    print(f"news: {len(sources)} lines, WER {wer:.2f}, precision {precision:.3f}, recall {recall:.3f}")  # noqa: T201
    assert wer <= 2.3
    assert precision >= 0.95


@pytest.mark.usefixtures("spacy_model")
def test_news_sentences_without_people_stay(ggs, data):
    sources, _ = held_out(data, "news-unchanged.src", "news-unchanged.src")
    outputs = rewrite(ggs, sources, "--mode", "inclusive", "--scope", "all")
    same = sum(source == output for source, output in zip(sources, outputs, strict=True))
    print(f"news-unchanged: {same} of {len(sources)} lines untouched")  # noqa: T201
    assert same >= 0.97 * len(sources)


@pytest.mark.usefixtures("encoder")
@pytest.mark.parametrize(
    ("name", "options", "most"),
    [
        ("comments.ref", "--judge model", 2.1),
        ("comments.ref", "--judge rules", 1.8),
        ("comments-pair.ref", "--style pair", 2.3),
        ("comments-neutral.ref", "--style neutral", 7.7),
    ],
)
def test_comments_come_close_to_their_references(ggs, data, name, options, most):
    sources, references = lines(data, "comments.src"), lines(data, name)
    outputs = rewrite(ggs, sources, "--mode", "inclusive", *options.split())
    wer, precision, recall = score(sources, references, outputs)
    copied = score(sources, references, sources)[0]
    print(f"{options}: WER {wer:.2f} (copy {copied:.1f}), precision {precision:.3f}, recall {recall:.3f}")  # noqa: T201
    assert wer <= most < copied


@pytest.mark.parametrize("frame", ["Er arbeitet als {}.", "Sie arbeitet als {}in."])
def test_job_titles_are_found(ggs, data, frame):
    titles = lines(data, "job-titles.txt")
    sentences = [frame.format(title[:-3]) for title in titles if re.fullmatch(r"[^ /]+/in", title)]
    found = sum(line.endswith("*in.") for line in rewrite(ggs, sentences, "--mode", "affix"))
    print(f"{frame} {found} of {len(sentences)} titles")  # noqa: T201
    assert found >= 0.98 * len(sentences)
