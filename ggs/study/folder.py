"""A study's folder, as corpora/study.mk fills it."""

import hashlib
import re
import shlex
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ggs.io.files import BUFFER_SIZE, StrPath
from ggs.support.errors import GgsError

BASE, PLACEBO = "base", "placebo"
REWRITES = ("affix", "token", "article", "balance", PLACEBO)
REPAIRS = ("hard", "hsr", "gp", "leace")
_START_OF_SAMPLE = b"Dieser Text ist synthetisch"


class CorpusText(NamedTuple):
    """The corpus as `ggs read` gave it."""

    words: int
    size: int
    sha256: str


@dataclass(frozen=True)
class Study:
    """The folder may still hold files of other seeds and conditions; `settings` says which count.

    Its upper-case keys are the variables given to make, its lower-case keys what make worked out from them.
    """

    folder: Path
    settings: dict[str, str]

    @property
    def seeds(self) -> range:
        return range(1, int(self.settings["SEEDS"]) + 1)

    @property
    def tests(self) -> int:
        return int(self.settings["tests"])

    @property
    def follows_paper(self) -> bool:
        """`make paper` runs no controls."""
        return "paper" in self.settings

    @property
    def is_surveyed(self) -> bool:
        """Release 1.0 neither surveyed the corpus nor checked the direction, and had no placebo."""
        return "DIRECTION" in self.settings

    @property
    def has_background(self) -> bool:
        return "BACKGROUND" in self.settings

    @property
    def scored(self) -> list[str]:
        """The conditions of the experiments, and those that are only evaluated."""
        return self.settings.get("scored", "").split()

    @property
    def training(self) -> str:
        """The options of `ggs train`."""
        return self.settings.get("training", "")

    @property
    def min_count(self) -> int:
        return int(["5", *re.findall(r"--min-count[ =]+['\"]?(\d+)", self.training)][-1])

    @property
    def synthetic(self) -> bool:
        """The sample is known by its first line, so a copy under another name is too."""
        with self.text_file(BASE).open("rb") as stream:
            return stream.read(len(_START_OF_SAMPLE)) == _START_OF_SAMPLE

    @property
    def command(self) -> str:
        variables = [
            f"{name}={shlex.quote(value)}" for name, value in self.settings.items() if name.isupper()
        ]
        return " ".join(["make paper" if self.follows_paper else "make", *variables])

    def run_files(self, step: str, condition: str) -> list[Path]:
        return [self.folder / step / f"{condition}-{seed}.tsv" for seed in self.seeds]

    def text_file(self, condition: str, seed: int = 1) -> Path:
        """Only balancing has a text for each seed."""
        return (
            self.folder / "text" / (f"balance-{seed}.txt" if condition == "balance" else f"{condition}.txt")
        )

    def sources(self) -> list[Path]:
        """The parts of the base text: the corpus itself, and any background."""
        return list(map(self.text_file, ("corpus", "background") if self.has_background else (BASE,)))

    def roles_were_edited(self) -> bool:
        return (self.folder / "roles.tsv").read_bytes() != (self.folder / "settings/roles.found").read_bytes()


def open_study(folder: StrPath) -> Study:
    path = Path(folder, "settings", "report")
    if not path.is_file():
        raise GgsError(f"{folder} holds no study. Name the folder that make wrote its results to (OUT).")
    try:
        settings = dict(item.split("=", 1) for item in shlex.split(path.read_text(encoding="utf-8")))
    except ValueError:
        settings = {}
    if not all(settings.get(name, "").isdecimal() for name in ("SEEDS", "tests")):
        raise GgsError(f"{path} is damaged. Run make again, which writes it anew.")
    return Study(Path(folder), settings)


def measure_text(path: Path) -> CorpusText:
    digest, words, size, in_word = hashlib.sha256(), 0, 0, False
    with path.open("rb") as stream:
        for block in iter(partial(stream.read, BUFFER_SIZE), b""):
            digest.update(block)
            size += len(block)
            words += len(block.split()) - (in_word and not block[:1].isspace())
            in_word = not block[-1:].isspace()
    return CorpusText(words, size, digest.hexdigest())
