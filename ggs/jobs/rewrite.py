"""`ggs rewrite` and `ggs apply`."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from ggs.corpus.destination import Destination, open_destination
from ggs.editing.editor import IN_THE_WAY
from ggs.editing.tracking import with_tracking
from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import open_outputs
from ggs.io.output import TABLE_ENDINGS
from ggs.jobs.house_style import HouseOptions
from ggs.mentions.judge.verdict import UNSURE
from ggs.rewrite.modes import MODES, check_mode
from ggs.rewrite.review.applying import apply_reviewed
from ggs.rewrite.review.diff import open_diff
from ggs.rewrite.review.phrase_rows import workbook_words
from ggs.rewrite.review.remembering import Memory
from ggs.rewrite.run import rewrite_corpus
from ggs.support.errors import UsageError
from ggs.support.workers import SERIAL, Executor

_FOR_READERS = (
    *("style", "fallback", "endings", "first", "glossary", "leave"),
    *("mend_tags", "tag", "title_field", "scope", "quotations", "min_confidence", "decisions"),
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
    diff: bool = False,
    track_changes: bool = False,
    terminal: bool = False,
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are `tokens`, and those that say how to rewrite. A diff for a `terminal` is coloured."""
    house = HouseOptions(options)
    mode = mode or ("inclusive" if "config" in house.given else None)  # a house style is for readers
    destination, mode = destination._replace(lacks_mode=not mode), mode or "affix"
    check_options(mode, house)
    if "report_language" in house.given and changes is None and not track_changes:
        raise UsageError("--report-language has no effect here. Give --changes a name in .xlsx.")
    if diff and destination.output_dir is not None:
        raise UsageError(
            "--diff writes no files, so it does not go with --output-dir. Leave out one of them."
        )
    if track_changes:
        if diff or reading.modernize:
            raise UsageError("--track-changes does not go with --diff or --modernize. Leave out one of them.")
        names = workbook_words()[house.report_language]["rules"]
        doubts = {rule: names.get(rule, rule) for rule in (UNSURE, "pronoun", IN_THE_WAY)}
        destination = destination._replace(track=partial(with_tracking, doubts))
    with open_outputs(paths, *house.files) as outputs:
        if destination.output_dir:  # the tables may go into it
            outputs.make_folder(Path(destination.output_dir))
        table, moves = (
            None if path is None else outputs.open(option, path, "a table", TABLE_ENDINGS)
            for option, path in (("--changes", changes), ("--tokens", options.get("tokens")))
        )
        with (
            open_diff(paths, outputs.open("-o", destination.output, "a diff", (".diff", ".patch")), terminal)
            if diff
            else nullcontext(open_destination(destination, outputs, reading))
        ) as out:
            review = house.decided(), house.report_language
            rewriter = house.rewriter(mode, needs_parse=True)
            rewrite_corpus(paths, reading, rewriter, out, table, executor, moves, destination, *review)


def check_options(mode: str, house: HouseOptions) -> None:
    check_mode(mode)
    for name, modes in _MODES_OF_OPTION.items():
        if name in house.given and mode not in modes:
            option = name.replace("_", "-")
            raise UsageError(f"--{option} has no effect with --mode {mode}. Use --mode {' or '.join(modes)}.")
    if mode != "inclusive" and house.given.get("judge", "rules") != "rules":
        raise UsageError("the training modes keep the rules. Drop --judge, or use --mode inclusive.")


def apply(
    paths: Sequence[StrPath],
    *,
    changes: StrPath,
    reading: ReadOptions,
    destination: Destination,
    remember: StrPath | None = None,
) -> None:
    with open_outputs(paths, changes) as outputs:
        memory = None if remember is None else Memory(remember, outputs)
        out = open_destination(destination, outputs, reading)
        apply_reviewed(changes, paths, reading, out, destination, memory)
