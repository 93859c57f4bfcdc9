"""Findings as editors and CI show them: lines of text, GitHub's annotations, and SARIF."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from urllib.parse import quote

from ggs import __version__
from ggs.postings import CHECKS
from ggs.postings.audit import page_words
from ggs.postings.check import Finding

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
# Brackets would make a link, and braces a placeholder (SARIF 2.1.0, 3.11.5 and 3.11.6).
_IN_SARIF = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def _message(finding: Finding) -> str:
    name, _ = page_words("en")[finding.rule]
    advice = f', better "{finding.suggestion}"' if finding.suggestion else ""
    record = f" (record {finding.record}, field {finding.field})" if finding.record and finding.field else ""
    return _printable(f'{name}: "{finding.text}"{advice}{record}')


def _printable(text: str) -> str:
    """Nothing in a user's text may end the line or command a terminal."""
    return "".join(one if one.isprintable() else repr(one)[1:-1] for one in text)


def _as_text(findings: Iterable[Finding]) -> Iterator[str]:
    for one in findings:
        yield f"{_printable(one.file)}:{one.in_file[0]}:{one.in_file[1]}: {one.rule} {_message(one)}\n"


def _for_github(findings: Iterable[Finding]) -> Iterator[str]:
    for one in findings:
        file, (line, column) = _path(one.file).as_posix().translate(_IN_PROPERTY), one.in_file
        place = f"file={file},line={line},col={column},title={one.rule}"
        yield f"::error {place}::{_message(one).translate(_IN_MESSAGE)}\n"


def _as_sarif(findings: Iterable[Finding]) -> Iterator[str]:
    words = page_words("en")
    rules = [
        {"id": rule, "shortDescription": {"text": words[rule][0]}, "help": {"text": words[rule][1]}}
        for rule in CHECKS
    ]
    tool = {"driver": {"name": "ggs", "version": __version__, "rules": rules}}
    run = {"tool": tool, "columnKind": "unicodeCodePoints", "results": []}
    head, _, tail = json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2).rpartition(
        "[]"
    )
    yield f"{head}["
    for index, one in enumerate(findings):
        yield "," * bool(index) + f"\n        {json.dumps(_result(one), ensure_ascii=False)}"
    yield f"\n      ]{tail}\n"


def _result(finding: Finding) -> dict[str, object]:
    path, (line, column) = _path(finding.file), finding.in_file
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    place = {"artifactLocation": {"uri": uri}, "region": {"startLine": line, "startColumn": column}}
    return {
        "ruleId": finding.rule,
        "ruleIndex": CHECKS.index(finding.rule),
        "level": "error",
        "message": {"text": _message(finding).translate(_IN_SARIF)},
        "locations": [{"physicalLocation": place}],
    }


def _path(file: str) -> Path:
    """A CI knows files by their path in the repository."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


REPORTS: dict[str, tuple[Callable[[Iterable[Finding]], Iterator[str]], tuple[str, ...]]] = {
    "text": (_as_text, (".txt",)),
    "github": (_for_github, (".txt",)),
    "sarif": (_as_sarif, (".sarif", ".json")),
}
"""Each with the endings that its file may have."""
