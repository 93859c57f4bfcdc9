"""A study's folder, as make fills it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ggs.corpus.tables import Row, read_table
from ggs.io.files import StrPath
from ggs.study.checks import COLUMNS, Checks, checks_of
from ggs.study.migration import OLD_SETTINGS, migrate
from ggs.study.plan import BASE, Plan, read_plan, text_name
from ggs.support.errors import GgsError

_START_OF_SAMPLE = b"Dieser Text ist synthetisch"


@dataclass(frozen=True)
class Study:
    """Of an earlier release's folder, `supplied` has the tables that it lacks, and a `remark` says so."""

    folder: Path
    plan: Plan
    supplied: Mapping[str, list[Row]] = field(default_factory=dict)
    remark: str = ""

    @property
    def seeds(self) -> range:
        return range(1, self.plan.seeds + 1)

    @property
    def synthetic(self) -> bool:
        """The sample is known by its first line, so a copy under another name is too."""
        with self.text_file(BASE).open("rb") as stream:
            return stream.read(len(_START_OF_SAMPLE)) == _START_OF_SAMPLE

    def table(self, name: str, columns: Sequence[str]) -> list[Row]:
        return self.supplied[name] if name in self.supplied else read_table(self.folder / name, columns)

    def run_files(self, table: str, condition: str) -> list[Path]:
        return [self.folder / table / f"{condition}-{seed}.tsv" for seed in self.seeds]

    def text_file(self, condition: str, seed: int = 1) -> Path:
        return self.folder / text_name(condition, seed)

    def sources(self) -> list[Path]:
        """The parts of the base text: the corpus itself, and any background."""
        return list(map(self.text_file, ("corpus", "background") if self.plan.has_background else (BASE,)))

    def checks(self, column: str = "score") -> Checks:
        """Of each condition's direction; with the column `controlled`, of that without grammatical gender."""
        runs = {
            name: [self.table(f"direction/{name}-{seed}.tsv", COLUMNS) for seed in self.seeds]
            for name in self.plan.conditions
        }
        return checks_of(self.plan.variables["DIRECTION"], runs, column)

    def roles_were_edited(self) -> bool:
        return (self.folder / "roles.tsv").read_bytes() != (self.folder / "settings/roles.found").read_bytes()


def open_study(name: StrPath) -> Study:
    folder = Path(name)
    if (folder / OLD_SETTINGS).is_file():
        return Study(folder, *migrate(folder))
    if not (folder / "plan.json").is_file():
        raise GgsError(f"{folder} holds no study. Name the folder that make wrote its results to (OUT).")
    return Study(folder, read_plan(folder / "plan.json"))
