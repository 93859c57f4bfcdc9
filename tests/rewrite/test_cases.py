"""The tables in cases/, which anybody who knows German can extend.

A line in square brackets gives the options for the lines below it. A case is `input => expected`, or a bare
line that must stay as it is; `\\n` is a line break. A case that begins with `? ` is a known miss, and one
with `?model ` or `?rules ` a miss of that judge alone. `#` starts a comment. All cases are model-labelled.
"""

import re
import shlex
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest

from ggs.mentions.judge import JUDGES

NO_TITLE = "Es regnet.\n\n"  # before a case, whose first line would be the title of its file


class Case(NamedTuple):
    options: str
    source: str
    expected: str
    judge: str
    is_known_miss: bool


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        options = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("[--"):
                options = line[1:-1]
            elif line and not line.startswith("#"):
                miss, text = re.fullmatch(r"(\?\w* )?(.*)", line).groups()
                source, _, expected = text.replace(r"\n", "\n").partition(" => ")
                for judge in JUDGES if "inclusive" in options else ["rules"]:
                    is_known_miss = miss in ("? ", f"?{judge} ")
                    yield Case(options, source, expected or source, judge, is_known_miss)


CASES = list(read_cases())


def parameter(case):
    marks = [pytest.mark.xfail(reason="a known miss")] if case.is_known_miss else []
    return pytest.param(case, id=f"{case.judge} {case.options} {case.source}", marks=marks)


@pytest.fixture(scope="module")
def passes(ggs, tmp_path_factory):
    """The first and the second pass over each case. Each is a file, so that none is another's context."""

    @cache
    def run(options, judge):
        sources = [case.source for case in CASES if (case.options, case.judge) == (options, judge)]
        folders = [tmp_path_factory.mktemp("cases") for _ in range(3)]
        for number, source in enumerate(sources):
            (folders[0] / f"{number}.txt").write_text(NO_TITLE + source, encoding="utf-8")
        for folder, following in pairwise(folders):
            command = "rewrite", *shlex.split(options), "--judge", judge, "--format", "text"
            ggs(*command, folder, "--output-dir", following)
        return {
            source: tuple(
                (one / f"{number}.txt").read_text(encoding="utf-8").removeprefix(NO_TITLE)
                for one in folders[1:]
            )
            for number, source in enumerate(sources)
        }

    return lambda case: run(case.options, case.judge)[case.source]


@pytest.mark.parametrize("case", [parameter(case) for case in CASES])
def test_a_case_is_rewritten_as_listed_and_a_second_pass_changes_nothing(case, passes, request):
    if "inclusive" in case.options:
        request.getfixturevalue("encoder" if case.judge == "model" else "spacy_model")
    assert passes(case) == (case.expected, case.expected)
