"""`ggs rewrite` and `ggs apply`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ggs.corpus.destination import Destination, open_destination
from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import open_outputs
from ggs.io.output import TABLE_ENDINGS
from ggs.jobs.house_style import HouseOptions
from ggs.rewrite.modes import MODES, check_mode
from ggs.rewrite.review.applying import apply_reviewed
from ggs.rewrite.run import rewrite_corpus
from ggs.support.errors import UsageError
from ggs.support.workers import SERIAL, Executor

_FOR_READERS = (
    *("style", "fallback", "endings", "first", "glossary", "leave"),
    *("mend_tags", "tag", "title_field", "scope", "min_confidence"),
)
_MODES_OF_OPTION = {
    **dict.fromkeys(_FOR_READERS, ("inclusive",)),
    "article_token": ("affix", "token", "article", "swap"),
    "marker_token": ("token",),
    "tokens": tuple(mode for mode in MODES if mode != "inclusive"),
}


def rewrite(
    paths: Sequence[StrPath],
    *,
    reading: ReadOptions,
    destination: Destination,
    mode: str | None,
    changes: StrPath | None,
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are `tokens`, and those that say how to rewrite."""
    house = HouseOptions(options)
    mode = mode or ("inclusive" if "config" in house.given else None)  # a house style is for readers
    destination, mode = destination._replace(lacks_mode=not mode), mode or "affix"
    check_options(mode, house)
    with open_outputs(paths, *house.files) as outputs:
        if destination.output_dir:  # the tables may go into it
            outputs.make_folder(Path(destination.output_dir))
        table, moves = (
            None if path is None else outputs.open(option, path, "a table", TABLE_ENDINGS)
            for option, path in (("--changes", changes), ("--tokens", options.get("tokens")))
        )
        out = open_destination(destination, outputs, reading)
        rewrite_corpus(
            paths, reading, house.rewriter(mode, needs_parse=True), out, table, executor, moves, destination
        )


def check_options(mode: str, house: HouseOptions) -> None:
    check_mode(mode)
    for name, modes in _MODES_OF_OPTION.items():
        if name in house.given and mode not in modes:
            option = name.replace("_", "-")
            raise UsageError(f"--{option} has no effect with --mode {mode}. Use --mode {' or '.join(modes)}.")
    if mode != "inclusive" and house.given.get("judge", "rules") != "rules":
        raise UsageError("the training modes keep the rules. Drop --judge, or use --mode inclusive.")


def apply(
    paths: Sequence[StrPath], *, changes: StrPath, reading: ReadOptions, destination: Destination
) -> None:
    with open_outputs(paths, changes) as outputs:
        apply_reviewed(changes, paths, reading, open_destination(destination, outputs, reading), destination)
