"""Semantic textual similarity: do mean word vectors rate sentences as people do? (Yang and Feng, Table 4)"""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean

from ggs.german.tokens import tokenize
from ggs.io.cells import split
from ggs.measure.benchmarks.datafile import DataFile, read_file
from ggs.measure.benchmarks.ratings import RatedPair, parse_rating, rated, rated_unit, read_ratings
from ggs.measure.evaluation.task import Measure, Outcome, Task, correlate
from ggs.measure.evaluation.trial import NO_DATA, CannotRunError, Trial
from ggs.models.vectors.table import unit_rows
from ggs.support.errors import GgsError, listed, quoted

log = logging.getLogger(__name__)

# SemEval keeps the sentences in STS.input.NAME.txt and their ratings in STS.gs.NAME.txt.
_SEMEVAL = re.compile(r"STS\d*\.(input|gs)\.")
_YEAR = re.compile(r"(?:(?<!\d)20|sts)(1[2-7])(?!\d)", re.IGNORECASE)
_IN_NO_YEAR = re.compile(r"sick|train|trial|sts-?(?:b|dev|test)", re.IGNORECASE)


def run(trial: Trial) -> Iterator[Outcome]:
    files = [file for file in trial.files("sts") if _semeval_part(file) != "gs"]
    if not files:
        raise CannotRunError(NO_DATA)
    years = defaultdict(list)
    for file in files:
        pairs = _read_semeval(file) if _semeval_part(file) else read_ratings(file)
        result = _pearson(trial, file.name, pairs)
        yield result
        if isinstance(result, Measure):
            yield result._replace(measure="coverage", value=result.n / len(pairs), note="")
            if year := _year(file):
                years[year].append(result)
    for year, sets in sorted(years.items()):
        n, missing = sum(each.n for each in sets), sum(each.missing for each in sets)
        note = f"mean of {listed(each.set for each in sets)}"
        yield Measure(f"STS-{year}", "pearson", fmean(each.value for each in sets), n, missing, note)


def _pearson(trial: Trial, name: str, pairs: Sequence[RatedPair]) -> Outcome:
    @cache
    def known(token: str) -> list[str]:
        """The token, also in lower case (*The*), or else its known parts (*woman's*, *Lehrer-Gehalt*)."""
        if spelling := next(filter(trial.has, (token, token.lower())), None):
            return [spelling]
        parts = re.findall(r"\w+", token)
        return [word for part in parts for word in known(part)] if len(parts) > 1 else []

    cosines, ratings, tokens = [], [], []
    for pair in pairs:
        sentences = [_words(pair.first), _words(pair.second)]
        tokens += sentences[0] + sentences[1]
        first, second = ([word for token in sentence for word in known(token)] for sentence in sentences)
        if first and second:
            cosines.append(unit_rows(trial.raw(first).mean(0)) @ unit_rows(trial.raw(second).mean(0)))
            ratings.append(pair.rating)
    note = f"{sum(not known(token) for token in tokens):,} of {len(tokens):,} words dropped as unknown"
    log.info(f"In {name}: {note}.")
    return correlate(name, "pearson", cosines, ratings, len(pairs), note)


def _words(sentence: str) -> list[str]:
    return [token for token in tokenize(sentence) if any(map(str.isalnum, token))]


def _read_semeval(file: DataFile) -> list[RatedPair]:
    gold = read_file(file.path.with_name(file.path.name.replace(".input.", ".gs.", 1)))
    lines, ratings = file.text.rstrip().split("\n"), gold.text.removesuffix("\n").split("\n")
    if len(ratings) < len(lines) or any(map(str.strip, ratings[len(lines) :])):
        raise GgsError(
            f"{gold.place()} has {len(ratings):,} lines, but {file.place()} has {len(lines):,}. "
            "Each pair needs a line with its rating, or an empty one."
        )
    rows = []
    for number, (line, rating) in enumerate(zip(lines, ratings, strict=False), 1):
        first, *others = split(line, "\t")
        if not others:
            raise GgsError(
                f"{file.place(number)}: expected a tab between two sentences, found {quoted(line)}."
            )
        rows.append((first, others[0], parse_rating(rating.strip(), gold.place(number))))
    return rated(rows, gold)


def _semeval_part(file: DataFile) -> str | None:
    match = _SEMEVAL.match(file.path.name)
    return match[1] if match else None


def _year(file: DataFile) -> str | None:
    """The year of a SemEval test set, from its name or its nearest folders: `STS12-en-test`, `2012`."""
    nearest = file.path.absolute().parts[:-4:-1]
    if _IN_NO_YEAR.search(nearest[0]) or nearest[1].lower() in ("train", "trial"):
        return None
    year = next((f"20{match[1]}" for match in map(_YEAR.search, nearest) if match), None)
    if not year and _semeval_part(file):
        log.warning(f"{file.place()} is in no year's mean. Put it in a folder named for its year.")
    return year


TASK = Task(run, lambda file: bool(_semeval_part(file)) or rated_unit(file) == "sentences")
