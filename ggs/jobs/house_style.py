"""From the options for readers' German, and the file that keeps them, to a rewriter."""

import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from ggs.corpus.tables import load_text
from ggs.german.glossary import read_glossary, roles_to_leave
from ggs.german.lexicon import LexiconChoice, read_lexicon_choice
from ggs.io.files import StrPath, display_name
from ggs.mentions.judge import JUDGES
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.mentions.judge.choice import choose_judge
from ggs.postings import CHECKS
from ggs.rewrite import ENDINGS, FIRST, HOUSE_KEYS, QUOTATIONS, REPORT_LANGUAGES, SCOPES
from ggs.rewrite.review.decided import Decided, read_decided
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles import NEUTRAL, STYLE_NAMES, STYLES
from ggs.support.errors import GgsError, UsageError, check_choice, quoted

_CHOICES: dict[str, Collection[str]] = {
    "style": STYLE_NAMES,
    "fallback": STYLES,
    "endings": ENDINGS,
    "first": FIRST,
    "scope": SCOPES,
    "quotations": QUOTATIONS,
    "judge": JUDGES,
    "select": [*CHECKS, "all"],
    "ignore": CHECKS,
    "report-language": REPORT_LANGUAGES,
}
_TYPES = {"min-confidence": ((int, float), "a number"), "mend-tags": ((bool,), "true or false")}
_LISTS = ("leave", "select", "ignore")
_FILES = ("glossary", "words", "decisions")
_OF_REWRITER = (
    *("style", "fallback", "endings", "first", "scope", "quotations"),
    *("tag", "mend_tags", "title_field"),
)
_OF_TRAINING = ("paper", "seed", "article_token", "marker_token")


class HouseOptions:
    """The options that were `given`, and else those of the house style `config`.

    A command passes over the keys that are no options of its own, so that one file serves them all.
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        asked = {name: value for name, value in options.items() if value is not None and value is not False}
        self.given = {name: value for name, value in asked.items() if name not in _LISTS or value}
        kept = read_house_style(self.given["config"]) if "config" in self.given else {}
        self.values = {name: kept[name] for name in kept if name in options} | self.given

    @property
    def files(self) -> list[object]:
        return [self.values.get(name) for name in ("config", "roles", *_FILES)]

    @property
    def report_language(self) -> str:
        language: str = self.values.get("report_language", "en")
        check_choice("report language", language, REPORT_LANGUAGES)
        return language

    def decided(self) -> Decided:
        return read_decided(self.values.get("decisions"))

    def lexicon(self) -> LexiconChoice:
        return read_lexicon_choice(self.values.get("roles"), self.values.get("words"))

    def judge(self, lexicon: LexiconChoice, needs_parse: bool = False) -> RuleJudge:
        name, least, model = map(self.values.get, ("judge", "min_confidence", "spacy_model"))
        return choose_judge(
            name, least, model, needs_parse, roles_to_leave(self.values.get("leave", ()), lexicon)
        )

    def rewriter(self, mode: str = "inclusive", needs_parse: bool = False) -> Rewriter:
        settings = {name: self.values[name] for name in (*_OF_REWRITER, *_OF_TRAINING) if name in self.values}
        if mode != "inclusive":
            return Rewriter(mode, selection=self.lexicon(), **settings)
        if "fallback" in self.given and (style := settings.get("style", Rewriter.style)) != NEUTRAL:
            raise UsageError(f"--fallback has no effect with --style {style}. Use --style {NEUTRAL}.")
        lexicon = self.lexicon()
        glossary = read_glossary(self.values.get("glossary"), lexicon)
        return Rewriter(
            mode, selection=lexicon, glossary=glossary, judge=self.judge(lexicon, needs_parse), **settings
        )


def read_house_style(path: StrPath) -> dict[str, Any]:
    """By the options' keywords. Files are named from the style's own folder."""
    name = display_name(path)
    try:
        written = tomllib.loads(load_text(path)) if path else {}
    except tomllib.TOMLDecodeError as error:
        raise GgsError(f'{name} is not TOML: {error}. Write each line like style = "neutral".') from None
    values: dict[str, Any] = {}
    for written_key, value in written.items():
        key, keyword = written_key.replace("_", "-"), written_key.replace("-", "_")
        if key not in HOUSE_KEYS or keyword in values:
            fault = "is there twice" if keyword in values else "is not known"
            raise GgsError(
                f"{name}: the key {quoted(written_key)} {fault}. The keys are {', '.join(HOUSE_KEYS)}."
            )
        items = value if key in _LISTS and isinstance(value, list) else [value]
        for item in items:
            _check(key, item, name)
        if key in _FILES:
            value = str(Path(path).parent / Path(value).expanduser())
        values[keyword] = items if key in _LISTS else value
    return values


def _check(key: str, value: Any, name: str) -> None:
    types, wanted = _TYPES.get(key, ((str,), "text in quotation marks"))
    if type(value) not in types:
        raise GgsError(f"{name}: {key} must be {wanted}, not {quoted(str(value))}.")
    if key == "min-confidence" and not 0 <= value <= 1:
        raise GgsError(f"{name}: {key} must be from 0 to 1, not {value}.")
    if key in _CHOICES and value not in _CHOICES[key]:
        raise GgsError(f"{name}: {key} must be one of {', '.join(_CHOICES[key])}, not {quoted(value)}.")
