"""Which columns or keys a `--field` means, and which hold the text without one."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from ggs.formats.base.options import DEFAULT_FIELD, TEXT_FIELDS, TITLE_FIELDS
from ggs.formats.base.source import Source
from ggs.io.notes import NoCorpusError, Note
from ggs.support.errors import GgsError, UsageError, listed, quoted

# A column's name, or the keys that lead to a JSON value. Positions in lists are left out.
FieldPath = tuple[str, ...]

_DEEPER = Note("left {} of a field's name further down, which --field takes with its path", "key")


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


def places_of(field: str, paths: Collection[FieldPath], source: Source) -> set[FieldPath]:
    """The `nearest`, with a note on the others."""
    places = set(nearest(field, paths))
    for place in dict.fromkeys(path[:depth] for path in paths if (depth := reach(field, path))):
        if place not in places and not any(".".join(place) == other for other in source.options.fields):
            source.notes.add(_DEEPER, quoted(".".join(place)))
    return places


def meant_places(field: str, places: list[FieldPath], source: Source) -> list[FieldPath]:
    """At most one of a record's `places`. Spelling tells them apart, or else the user must."""
    meant = [place for place in places if field in (place[-1], ".".join(place))] or places
    if len(meant) > 1:
        choices = listed(quoted(".".join(place)) for place in meant)
        raise GgsError(f"{source.name}: {quoted(field)} may be {choices}. Give --field the whole path.")
    return meant


class FilePlaces(dict[str, list[FieldPath]]):
    """The `nearest` places of any field among the `paths` of a file's records."""

    def __init__(self, paths: Collection[FieldPath] = ()) -> None:
        self._paths = paths

    def __missing__(self, field: str) -> list[FieldPath]:
        return self.setdefault(field, nearest(field, self._paths))


def text_fields(source: Source, paths: Collection[FieldPath], kind: str) -> Sequence[str]:
    """The fields that hold a file's text, for every command. `kind` is "column" or "key"."""
    options = source.options
    if options.fields or not options.default_fields:
        return options.fields
    fields = usual_fields(options.default_fields, paths)
    if len(fields) > 1 and options.default_fields == TEXT_FIELDS:
        source.notes.add(
            Note(f"took {listed(fields)} as the text of {{}} (--field chooses)", "file"), source.name
        )
    titles = TITLE_FIELDS if options.edits_title else ()
    is_title_alone = len(paths) == 1 and any(
        nearest(name, paths) for name in (*options.other_fields, *titles)
    )
    if not (fields or is_title_alone):
        raise no_such_field(source.name, DEFAULT_FIELD, kind, [".".join(path) for path in paths])
    return fields


def usual_fields(names: Sequence[str], paths: Collection[FieldPath]) -> list[str]:
    """Those of `names` that there are. A "description" further down is the company's or the author's."""
    depths = _depths(names, paths)
    outermost = min((".".join(path).count(".") for path in paths), default=0)
    own = max(outermost, min(_depths(TITLE_FIELDS, paths).values(), default=0))
    least = min([own, *(depth for name, depth in depths.items() if name in TEXT_FIELDS)])
    return [
        name
        for name, depth in depths.items()
        if depth <= least or name == DEFAULT_FIELD or name not in TEXT_FIELDS
    ]


def _depths(names: Sequence[str], paths: Collection[FieldPath]) -> dict[str, int]:
    return {
        name: min(".".join(place).count(".") for place in places)
        for name in names
        if (places := nearest(name, paths))
    }


def kept_names(keep: Collection[str], own: Collection[str]) -> list[str]:
    """What the columns of `--keep` are called in a table that has its `own`."""
    if len({column.lower() for column in keep}) < len(keep):
        raise UsageError("--keep names a column twice. Name each once.")
    return [f"kept_{column}" if column.lower() in own else column for column in keep]


def no_such_field(file: str, field: str, kind: str, names: Collection[str]) -> NoCorpusError:
    """`kind` is "column" or "key"."""
    known = listed((quoted(name)[1:-1] for name in dict.fromkeys(names) if name), 40)
    offer = f"Its {kind}s are {known}. Choose one with --field." if known else f"It has no {kind}s at all."
    if known and (kind, field) == ("key", DEFAULT_FIELD):
        offer += " For a translation file, give --field '*'."
    return NoCorpusError(f"{file} has no {kind} {quoted(field)}. {offer}")
