"""How a corpus is to be read."""

from dataclasses import dataclass

from ggs.errors import UsageError

DEFAULT_FIELD = "text"


@dataclass(frozen=True)
class ReadOptions:
    """The options of `ggs read`, which every command that takes a corpus shares."""

    fields: tuple[str, ...] = ()
    format: str | None = None
    encoding: str | None = None
    from_year: int | None = None
    to_year: int | None = None
    modernize: bool = False
    sheet: str | None = None
    skip_bad: bool = False
    default_fields: tuple[str, ...] = (DEFAULT_FIELD,)  # without `fields`
    edits_title: bool = False  # of a record too, if it has one under a usual name

    def __post_init__(self) -> None:
        if self.from_year is not None and self.to_year is not None and self.from_year > self.to_year:
            raise UsageError(f"--from-year {self.from_year} is after --to-year {self.to_year}. Swap them.")
        if not all(field.strip(" _-") for field in self.fields):
            raise UsageError("--field needs the name of a column or key.")
