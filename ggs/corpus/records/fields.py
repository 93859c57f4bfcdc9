"""Which columns or keys a `--field` means."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from ggs.corpus.sources.source import NoCorpusError
from ggs.errors import UsageError, listed, quoted

# A column's name, or the keys that lead to a JSON value. Positions in lists are left out.
FieldPath = tuple[str, ...]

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


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The same for "Job Title" and "job_title"."""
    name = unicodedata.normalize("NFC", name[:1000]).casefold().replace("[]", "").replace("\ufeff", "")
    return re.sub(r"[\s_-]+", " ", name).strip()


def reach(field: str, path: FieldPath) -> int:
    """After how many keys `path` has passed the field; 0 if it does not. "job.title" takes two at least."""
    wanted = folded(field)
    passed = ""
    for depth, key in enumerate(path, 1):
        passed = f"{passed[-len(wanted) :]}.{folded(key)}"
        if passed.endswith(f".{wanted}"):
            return depth
    return 0


def nearest(field: str, paths: Iterable[FieldPath]) -> list[FieldPath]:
    """The places that `field` may mean: "title" is a posting's own title before it is its company's."""
    places = list(dict.fromkeys(path[:depth] for path in paths if (depth := reach(field, path))))
    places = [place for place in places if folded(place[-1]) == folded(field)] or places
    shortest = min(map(len, places), default=0)
    return [place for place in places if len(place) == shortest]


class FilePlaces(dict[str, list[FieldPath]]):
    """The `nearest` places of any field among the `paths` of a file's records."""

    def __init__(self, paths: Collection[FieldPath] = ()) -> None:
        self._paths = paths

    def __missing__(self, field: str) -> list[FieldPath]:
        return self.setdefault(field, nearest(field, self._paths))


def kept_names(keep: Collection[str], own: Collection[str]) -> list[str]:
    """What the columns of `--keep` are called in a table that has its `own`."""
    if len({column.lower() for column in keep}) < len(keep):
        raise UsageError("--keep names a column twice. Name each once.")
    return [f"kept_{column}" if column.lower() in own else column for column in keep]


def no_such_field(file: str, field: str, kind: str, names: Collection[str]) -> NoCorpusError:
    """`kind` is "column" or "key"."""
    known = listed((quoted(name)[1:-1] for name in dict.fromkeys(names) if name), 40)
    offer = f"Its {kind}s are {known}. Choose one with --field." if known else f"It has no {kind}s at all."
    return NoCorpusError(f"{file} has no {kind} {quoted(field)}. {offer}")
