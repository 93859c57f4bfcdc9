"""How a corpus is to be read."""

from dataclasses import dataclass

from ggs.support.errors import UsageError

DEFAULT_FIELD = "text"
EVERY_FIELD = "*"  # of JSON and YAML
# What postings call their fields. The last of each is the Bundesagentur's.
TITLE_FIELDS = (
    "title",
    "titel",
    "job title",
    "jobtitel",
    "stellentitel",
    "stellenbezeichnung",
    "stellenangebotstitel",
)
TEXT_FIELDS = (
    "description",
    "beschreibung",
    "job description",
    "stellenbeschreibung",
    "text",
    "stellenangebotsbeschreibung",
)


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
    # The rest is set by the commands themselves.
    default_fields: tuple[str, ...] = TEXT_FIELDS  # without `fields`, those of them that a table has
    other_fields: tuple[str, ...] = ()  # which a table must have beside its text: --title-field and --keep
    needs_all: bool = False  # the result is of no use if a document, or a part of one, was not read
    reads_pdf: bool = False
    edits_title: bool = False  # of a record too, if it has one under a usual name

    def __post_init__(self) -> None:
        if self.from_year is not None and self.to_year is not None and self.from_year > self.to_year:
            raise UsageError(f"--from-year {self.from_year} is after --to-year {self.to_year}. Swap them.")
        if not all(field.strip(" _-") for field in self.named_fields):
            raise UsageError("--field needs the name of a column or key.")

    @property
    def named_fields(self) -> tuple[str, ...]:
        return (*self.other_fields, *self.fields)
