"""Which role nouns a study compares, which it leaves out, and what rewriting leaves around them."""

from typing import NamedTuple

from ggs.study.cues import Cue, read_cues
from ggs.study.folder import Study
from ggs.study.scores import Conditions, ScoredWord, shared_words
from ggs.study.survey import BACKGROUND, OTHER_USES


class GenderCoverage(NamedTuple):
    """Each list has the most frequent words first."""

    compared: list[str]
    lost: list[str]  # too rare for a vector in some condition
    other_uses: list[str]
    background: list[str]


class Coverage(NamedTuple):
    genders: dict[str, GenderCoverage]
    own: dict[ScoredWord, float]  # of each word, the share that the corpus itself supplies
    own_share: float  # the same of all occurrences of the compared words
    cues: dict[str, Cue]


def read_coverage(study: Study, scores: Conditions) -> Coverage | None:
    if not (table := study.table("words.tsv", ("word", "gender", "count", "own", "left_out"))):
        return None
    rows = {
        ScoredWord(row["word"], row["gender"]): row
        for row in sorted(table, key=lambda row: -row.count("count"))
    }
    runs = [run for runs in scores.values() for run in runs]
    genders = {}
    own = {word: row.number("own") for word, row in rows.items()}
    counts: dict[ScoredWord, int] = {}
    for gender in ("male", "female"):
        shared = set(shared_words(runs, gender))
        counts |= {word: row.count("count") for word, row in rows.items() if word in shared}
        fates: dict[str, list[str]] = {"compared": [], "": [], OTHER_USES: [], BACKGROUND: []}
        for word, row in rows.items():
            if word.gender == gender:
                fates["compared" if word in shared else row["left_out"]].append(word.text)
        genders[gender] = GenderCoverage(*fates.values())
    own_share = sum(own[word] * count for word, count in counts.items()) / (sum(counts.values()) or 1)
    return Coverage(genders, own, own_share, read_cues(study.folder / "cues.tsv"))
