"""What the report says of the text: its size, the words that are scored, and what rewriting does to it."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ggs.io.files import BUFFER_SIZE
from ggs.study.cues import ALL, ANY, CUES, read_cues
from ggs.study.folder import Study
from ggs.study.report.medians import FORMS
from ggs.study.report.section import Listing, Section, TableCell
from ggs.study.scores import Conditions, ScoredWord, shared_words
from ggs.study.survey import BACKGROUND, OTHER_USES

_EXAMPLES = ("Herr Kolleg*in", "liebe Kolleg*in", "Kolleg*in Anna", "[ART] Kolleg*in und sein Plan")
_FATES = {
    "compared": "Compared",
    "": "Too rare in some condition",
    OTHER_USES: "Mostly something else",
    BACKGROUND: "Mostly from the background",
}
# Only the start of each text is searched for sentences, so that the corpus's size does not matter.
_SEARCHED = 1 << 20
_LENGTHS = range(30, 180)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s")


def coverage(study: Study, scores: Conditions) -> dict[str, Section]:
    """Release 1.0 did not survey its corpus, so its folders get neither section."""
    table = study.table("words.tsv", ("word", "gender", "count", "own", "left_out"))
    if not table:
        return {}
    runs = [run for runs in scores.values() for run in runs]
    shared = {word for gender in FORMS for word in shared_words(runs, gender)}
    fates: dict[str, dict[str, list[str]]] = {fate: {gender: [] for gender in FORMS} for fate in _FATES}
    own = every = 0.0
    for row in sorted(table, key=lambda row: -row.count("count")):
        is_compared = ScoredWord(row["word"], row["gender"]) in shared
        fates["compared" if is_compared else row["left_out"]][row["gender"]].append(row["word"])
        if is_compared:
            own, every = own + row.number("own") * row.count("count"), every + row.count("count")
    rows = [
        [
            TableCell(_FATES[fate]),
            *(TableCell(f"{len(words):,}", ", ".join(words[:4])) for words in genders.values()),
        ]
        for fate, genders in fates.items()
        if any(genders.values())
    ]
    supply = f", and the corpus itself supplies {own / (every or 1):.0%} of their occurrences"
    rule = (
        "A word is scored only if most of its occurrences are that role in that gender, so not the surname "
        "“Müller”. Every condition is scored on those same occurrences: “Bürger” becomes a weighted mean of "
        "“Bürger*in” and “Bürger*innen”."
        if study.plan.like_with_like
        else "As in the paper, every listed word is scored, whatever else it may mean."
    )
    words = Section(
        "Which words are compared?",
        f"The paper's experiments compare {len(shared):,} of the {len(table):,} masculine and feminine role "
        f"nouns that have a vector{supply * study.plan.has_background}.",
        [rule, Listing("words.tsv lists them all", ("Role nouns", "Masculine", "Feminine"), rows, labels=3)],
    )
    return {"words": words, "cues": _cues(study)}


def _cues(study: Study) -> Section:
    cues = read_cues(study.folder / "cues.tsv")
    rows = [
        (name, example, f"{cues[name].mentions:,}", f"{cues[name].share:.1%}")
        for name, example in zip((*CUES, ANY, ALL), (*_EXAMPLES, "", ""), strict=True)
    ]
    return Section(
        "What does rewriting leave?",
        f"After affix or token, {cues[ANY].share:.0%} of the mentions keep a cue to their gender, as in "
        "“Herr Kolleg*in”.",
        [
            "Those two change only a noun and its determiner, and training still sees the words around them. "
            "A pronoun counts if it follows closely and agrees, so some of them mean another person.",
            Listing("The cues beside a singular role noun", ("Cue", "As in", "Mentions", "Share"), rows, 2),
        ],
    )


def measure(path: Path) -> dict[str, object]:
    digest, words, in_word = hashlib.sha256(), 0, False
    with path.open("rb") as stream:
        for block in iter(partial(stream.read, BUFFER_SIZE), b""):
            digest.update(block)
            words += len(block.split()) - (in_word and not block[:1].isspace())
            in_word = not block[-1:].isspace()
    return {"words": f"{words:,}", "sha256": digest.hexdigest()}


class ExcerptPart(NamedTuple):
    text: str
    changed: bool


Excerpt = dict[str, list[ExcerptPart]]


def excerpts(texts: Mapping[str, Path], most: int = 4) -> list[Excerpt]:
    """Sentences that differ in as many texts as possible from the first one, which is the original."""
    versions = [sentence for sentence in _aligned(list(texts.values())) if len(sentence[0]) in _LENGTHS]
    variety = max((len(set(sentence)) for sentence in versions), default=1)
    best = [sentence for sentence in versions if len(set(sentence)) == variety > 1]
    return [
        {name: _pieces(sentence[0], version) for name, version in zip(texts, sentence, strict=True)}
        for sentence in best[:: max(1, len(best) // most)][:most]
    ]


def _aligned(paths: list[Path]) -> Iterator[tuple[str, ...]]:
    """Rewriting keeps line breaks, so the texts can be read in step."""
    for lines in zip(*map(_first_lines, paths), strict=False):
        sentences = [_SENTENCE_END.split(line) for line in lines]
        if len(set(map(len, sentences))) == 1:
            yield from zip(*sentences, strict=True)


def _first_lines(path: Path) -> list[str]:
    with path.open(encoding="utf-8", errors="replace", newline="\n") as stream:
        return stream.read(_SEARCHED).split("\n")[:-1]


def _pieces(original: str, version: str) -> list[ExcerptPart]:
    words = version.split()
    return [
        ExcerptPart(" ".join(words[start:end]), operation != "equal")
        for operation, _, _, start, end in SequenceMatcher(None, original.split(), words).get_opcodes()
        if start < end
    ]
