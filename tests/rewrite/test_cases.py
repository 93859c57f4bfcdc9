"""The tables in cases/, which anybody who knows German can extend.

A line in square brackets gives the options for the lines below it. A case is `input => expected`, or a bare
line that must stay as it is; `\\n` is a line break. A case that begins with `? ` is a known miss. `#` starts
a comment. All cases are model-labelled.
"""

import re
import shlex
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest


class Case(NamedTuple):
    options: str
    source: str
    expected: str
    is_known_miss: bool


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        options = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("[--"):
                options = line[1:-1]
            elif line and not line.startswith("#"):
                source, _, expected = re.sub(r"\\n", "\n", line.removeprefix("? ")).partition(" => ")
                yield Case(options, source, expected or source, line.startswith("? "))


CASES = list(read_cases())


def parameter(case):
    marks = [pytest.mark.xfail(reason="a known miss")] if case.is_known_miss else []
    return pytest.param(case, id=f"{case.options} {case.source}", marks=marks)


@pytest.fixture(scope="module")
def passes(ggs):
    """The first and the second pass over each case. All cases with the same options are one run."""

    @cache
    def run(options):
        sources = [case.source for case in CASES if case.options == options]
        first = ggs("rewrite", *shlex.split(options), input="\n\n".join(sources)).out
        second = ggs("rewrite", *shlex.split(options), input=first).out
        return dict(zip(sources, zip(first.split("\n\n"), second.split("\n\n"), strict=True), strict=True))

    return lambda case: run(case.options)[case.source]


@pytest.mark.parametrize("case", [parameter(case) for case in CASES])
def test_a_case_is_rewritten_as_listed_and_a_second_pass_changes_nothing(case, passes, request):
    if "inclusive" in case.options:
        request.getfixturevalue("spacy_model")
    assert passes(case) == (case.expected, case.expected)
