"""What the user asks of make, and the study that follows from it: its conditions, runs and tests."""

import argparse
import json
import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from ggs.fetch.catalogue import catalogue
from ggs.german.roles import Forms
from ggs.io.compression import COMPRESSED_SUFFIX
from ggs.measure.direction import DIRECTIONS, LANGUAGES
from ggs.support.errors import GgsError, listed, quoted
from ggs.train import ENGINES, MODELS

FORMAT = 1  # of plan.json
BASE, PLACEBO = "base", "placebo"


class Condition(NamedTuple):
    """One way to get vectors. Its name is a `--mode` of `ggs rewrite`, or a `--method` of `ggs debias`."""

    meaning: str
    is_repair: bool = False
    forms: Forms = "base"  # the tokens that stand for role nouns
    draws_lots: bool = False  # that chance belongs to the run, so each seed has a text of its own
    evens_out: bool = False  # a role's two forms; it so loses words, which the others are not to lose too


CONDITIONS = {
    BASE: Condition("The corpus as it is."),
    "affix": Condition("Rewritten: “Der Programmierer” becomes “[ART] Programmierer*in”.", forms="affix"),
    "token": Condition("Rewritten: “Der Programmierer” becomes “[ART] Programmierx *in”.", forms="token"),
    # One draw serves all seeds: another would hardly move the slope, and takes longer than training.
    "swap": Condition(
        "As affix, and in half of the text, drawn by lot, first names, kin terms and pronouns swap gender.",
        forms="affix",
    ),
    "article": Condition("Rewritten: only the determiner goes, “[ART] Programmierer”."),
    "balance": Condition(
        "Rewritten: half of the mentions, drawn by lot, swap their gender.", draws_lots=True, evens_out=True
    ),
    "hard": Condition(
        "The base vectors, with the gender direction removed from the role nouns (Bolukbasi et al. 2016).",
        is_repair=True,
    ),
    "hsr": Condition("The base vectors after half-sibling regression (Yang and Feng 2020).", is_repair=True),
    "gp": Condition(
        "The base vectors after gender-preserving debiasing (Kaneko and Bollegala 2019).", is_repair=True
    ),
    "leace": Condition(
        "The base vectors after linear concept erasure (Belrose et al. 2023).", is_repair=True
    ),
    PLACEBO: Condition(
        "Gender left alone, and a token added that means nothing: “Der Programmierer [PLACEBO]”."
    ),
}
REPAIRS = [name for name, condition in CONDITIONS.items() if condition.is_repair]
REWRITES = [name for name in CONDITIONS if name not in (BASE, *REPAIRS)]
_USUAL, _PAPERS = "base affix token swap hard hsr placebo", "base affix token hard"

# The variables that a study's results depend on, and the others.
_OF_STUDY = """CORPUS SEEDS CONDITIONS MODEL ENGINE ALPHA EXCLUDE DATA READ_FLAGS TRAIN_FLAGS DIRECTION PAIRS
    BACKGROUND BACKGROUND_FLAGS"""
_OTHERS = """OUT VECTORS LANGUAGE COREFERENCE DEFINITIONS POSTINGS FIELD TITLE_FIELD STYLE HOUSE_STYLE
    AUDIT_FLAGS"""
_CHOICES = {"DIRECTION": sorted(DIRECTIONS), "MODEL": MODELS, "ENGINE": ENGINES, "LANGUAGE": LANGUAGES}
_NUMBERS = {
    "SEEDS": ("[1-9][0-9]*", "it must be the number of seeds, such as SEEDS=5"),
    "ALPHA": (r"auto|[0-9.]+([eE][-+]?[0-9]+)?", "it must be auto or a number"),
}
_INPUTS = ("PAIRS", "EXCLUDE", "DATA", "VECTORS", "POSTINGS", "HOUSE_STYLE", "COREFERENCE")
_SIGN = re.compile(r"[\x00-*:-?[-^`{-}]")  # that make cannot take in a file's name


class Settings(dict[str, str]):
    """The Makefile's variables with their defaults. `given` has those that the user set."""

    def __init__(self, given: Mapping[str, str], follows_paper: bool = False) -> None:
        super().__init__(dict.fromkeys(f"{_OF_STUDY} {_OTHERS}".split(), ""))
        self.update(CORPUS="sample", SEEDS="5", MODEL="cbow", ENGINE="fast", ALPHA="auto")
        self.update(
            DIRECTION="balanced", LANGUAGE="de", FIELD="description", TITLE_FIELD="title", STYLE="star"
        )
        if unknown := [name for name in given if name not in self]:
            raise GgsError(f"there is no variable {quoted(unknown[0])}. `make help` lists them.")
        if follows_paper:
            self.update(SEEDS="1", ENGINE="gensim")
        if follows_paper or given.get("PAIRS"):
            self["DIRECTION"] = "paper"
        self.update(given)
        self.given, self.follows_paper = given, follows_paper
        name = re.sub(
            rf"(\.[^.]*)?{COMPRESSED_SUFFIX}?$", "", self.file_name("VECTORS", "POSTINGS", "CORPUS")
        )
        out = self["OUT"] if "OUT" in given else f"build/{name}"
        self.out = Path(at_home(out))
        if not out or _SIGN.search(str(self.out)):
            raise GgsError(
                f"OUT={quoted(out)} is empty or has a space or sign that make cannot take. "
                "Use letters, digits and . _ - /"
            )

    def target_of(self, goal: str) -> str:
        """A goal that is a file belongs to the target whose input is named."""
        if goal in ("all", "paper", "methods", "postings", "clean"):
            return goal
        is_method = self["VECTORS"] or goal.startswith(str(self.out / "methods"))
        return "methods" if is_method else "postings" if self["POSTINGS"] else "all"

    def path(self, name: str) -> str:
        return at_home(self[name])

    def exists(self, name: str) -> bool:
        return bool(self[name]) and (Path(self.path(name)).is_file() or Path(self.path(name)).is_dir())

    def definitions(self) -> list[str]:
        return list(map(at_home, self["DEFINITIONS"].split()))

    def file_name(self, *names: str) -> str:
        """Of the first of these inputs that is set, with hyphens for spaces and signs."""
        return _SIGN.sub("-", Path(next(filter(None, map(self.get, names)), "")).name)

    def fetched(self, name: str) -> str:
        """A corpus that is no file or folder is a name for `ggs fetch`."""
        return "" if self.exists(name) else self[name]

    def reading(self, corpus: str) -> str:
        """The options of `ggs read` for CORPUS or BACKGROUND."""
        flags = self["READ_FLAGS" if corpus == "CORPUS" else "BACKGROUND_FLAGS"]
        return f"{'--from-year 1750 --modernize' * (self.fetched(corpus) == 'dta')} {flags}".strip()

    def training(self, with_model: bool = True) -> str:
        """The options of `ggs train`."""
        model, sizes = (
            f"--model {self['MODEL']}" * with_model,
            "--size 50 --window 10 --epochs 5 --min-count 5",
        )
        return f"{model} --engine {self['ENGINE']} {sizes} {self['TRAIN_FLAGS']}".strip()

    @property
    def names_direction(self) -> bool:
        """Whoever does gets the result even if the direction fails its check."""
        return self.follows_paper or "DIRECTION" in self.given or bool(self["PAIRS"])

    def conditions(self) -> tuple[list[str], list[str]]:
        """Those of the experiments, and those that are evaluated. A list without base adds to the usual."""
        asked = self["CONDITIONS"].replace(",", " ").split()
        if unknown := [name for name in asked if name not in CONDITIONS]:
            raise self._wrong(
                "CONDITIONS", f"there is no {quoted(unknown[0])}. Choose from {listed(CONDITIONS, 99)}"
            )
        usual, repairs = ("", []) if BASE in asked else (_PAPERS if self.follows_paper else _USUAL, REPAIRS)
        chosen = [name for name in CONDITIONS if name in (*asked, *usual.split())]
        return chosen, [] if self.follows_paper else [name for name in CONDITIONS if name in chosen + repairs]

    def check(self) -> None:
        for name, value in self.items():
            if fault := self._fault(name, value):
                raise self._wrong(name, fault)
        for name in filter(self.exists, ["CORPUS", "BACKGROUND", "POSTINGS"]):
            if self.out.resolve().is_relative_to(Path(self.path(name)).resolve()):
                raise GgsError(
                    f"OUT={self.out} lies inside the corpus, which would then hold its own results. "
                    "Choose another OUT."
                )

    def _fault(self, name: str, value: str) -> str:
        if "\n" in value:
            return "make cannot take a line break"
        if name in _CHOICES and value not in _CHOICES[name]:
            return f"it must be {' or '.join(_CHOICES[name])}"
        if name in _NUMBERS and not re.fullmatch(_NUMBERS[name][0], value):
            return _NUMBERS[name][1]
        if name in _INPUTS and value and not self.exists(name):
            return "no such file or folder"
        is_corpus = name == "CORPUS" or (name == "BACKGROUND" and value)
        if is_corpus and not self.exists(name) and value not in catalogue():
            corpora = (one.name for one in catalogue().values() if one.kind == "corpus")
            return f"no such file or folder. `ggs fetch` has {listed(corpora)}"
        if name == "DEFINITIONS" and (gone := [one for one in self.definitions() if not Path(one).exists()]):
            return f"there is no file {quoted(gone[0])}. Spaces part the files, so their names can have none"
        try:
            training_options(value if name.endswith("_FLAGS") else "")
        except (ValueError, argparse.ArgumentError) as error:
            return f"{str(error).lower()}. Write it as for the shell"
        return ""

    def _wrong(self, name: str, reason: str) -> GgsError:
        return GgsError(f"{name}={quoted(self[name], 200)}: {reason}.")

    def of_study(self) -> dict[str, str]:
        return {name: self[name] for name in _OF_STUDY.split() if self[name]}


def at_home(path: str) -> str:
    """No shell has seen the ~/ in a variable."""
    return f"{Path.home()}{path[1:]}" if path.startswith("~/") else path


def training_options(flags: str) -> argparse.Namespace:
    """Those of `ggs train` that decide which tokens get a vector."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--min-count", type=int, default=5)
    parser.add_argument("--lowercase", action="store_true")
    parser.add_argument("--pretokenized", action="store_true")
    return parser.parse_known_args(shlex.split(flags))[0]


@dataclass(frozen=True)
class Plan:
    """A study as its plan.json has it. The folder may still hold files of other seeds and conditions."""

    variables: dict[str, str]  # that repeat it
    follows_paper: bool
    seeds: int
    conditions: list[str]  # each has a run for each seed, such as affix-3
    evaluated: list[str]  # the conditions whose first run gets the tasks of `ggs eval`
    experiments: dict[str, list[str]]  # each with its conditions
    controls: list[str]  # the further tables that a run gets
    tests: int  # Bonferroni's factor
    like_with_like: bool  # as in docs/experiments.md; and only the contrasts with base count as planned
    same_words: bool  # whether all conditions are compared on one set of words
    reading: str
    training: str
    corpus_checksum: str

    def runs(self, seed: int) -> list[str]:
        """The conditions that have a run with this seed."""
        return [name for name in CONDITIONS if name in self.conditions + self.evaluated * (seed == 1)]

    @property
    def has_background(self) -> bool:
        return "BACKGROUND" in self.variables

    @property
    def command(self) -> str:
        variables = [f"{name}={shlex.quote(value)}" for name, value in self.variables.items()]
        return " ".join(["make paper" if self.follows_paper else "make", *variables])

    def as_json(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=2, ensure_ascii=False)


def read_plan(path: Path) -> Plan:
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        stored = json.loads(path.read_text(encoding="utf-8", errors="surrogateescape"))
        if stored.pop("format") > FORMAT:
            raise GgsError(f"{path} is from a later release. Update ggs.")
        if type(stored["seeds"]) is type(stored["tests"]) is int:
            return Plan(**stored)
    raise GgsError(f"{path} is damaged. Run make again, which writes it anew.")


def text_name(condition: str, seed: int = 1) -> str:
    is_own = condition in CONDITIONS and CONDITIONS[condition].draws_lots
    return f"text/{condition}-{seed}.txt" if is_own else f"text/{condition}.txt"
