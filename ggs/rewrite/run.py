"""Rewriting a corpus, with the list of changes for review and the counts."""

import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import BinaryIO

from ggs.corpus.destination import PLAINLY, Destination, OutputFolder
from ggs.corpus.editing import edit_corpus
from ggs.editing.editor import PlacedChange
from ggs.formats.base.options import ReadOptions
from ggs.german.tokens import tokenize
from ggs.io.files import StrPath
from ggs.io.tables import Table, write_table
from ggs.mentions.judge.table import FOREIGN
from ggs.rewrite.modes.suggestions import FOLLOWS
from ggs.rewrite.review.decided import DECIDED, Decided
from ggs.rewrite.review.phrases import by_segment
from ggs.rewrite.review.table import write_changes
from ggs.rewrite.rewriter import FOREIGN_TEXT, Rewriter
from ggs.rewrite.styles.replacing import NOUN_PARTS, SWAPPED_PARTS
from ggs.support.errors import counted
from ggs.support.workers import SERIAL, Executor

log = logging.getLogger(__name__)


def rewrite_corpus(
    paths: Sequence[StrPath],
    reading: ReadOptions,
    rewriter: Rewriter,
    out: BinaryIO | OutputFolder,
    changes: BinaryIO | None = None,
    executor: Executor = SERIAL,
    tokens: BinaryIO | None = None,
    destination: Destination = PLAINLY,
    decided: Decided | None = None,
    language: str = "en",
) -> None:
    """Write the rewritten corpus to `out`, and to `changes` a table of what was changed and what was left.

    `tokens` gets a table of how often each role noun became each token.
    """
    made: Counter[str] = Counter()
    left: Counter[str] = Counter()
    nouns: Counter[tuple[str, str]] = Counter()
    reading = _with_title(replace(reading, needs_all=rewriter.mode == "inclusive"), rewriter)
    rewriter = replace(
        rewriter, suggests=bool(changes or destination.track), whole_documents=bool(reading.named_fields)
    )
    editor = partial(decided.editor, rewriter.edit) if decided else rewriter.edit

    def placed() -> Iterator[PlacedChange]:
        for change in edit_corpus(
            paths, reading, out, editor, executor, bool(changes or tokens), destination
        ):
            (left if change.replacement is None else made)[change.rule] += 1
            if isinstance(change, PlacedChange):
                if tokens and change.replacement is not None and change.rule in NOUN_PARTS + SWAPPED_PARTS:
                    nouns[change.before, change.replacement] += 1
                yield change

    if changes:
        write_changes(by_segment(placed()), changes, language)
    else:
        deque(placed(), 0)
    if tokens:
        write_table(_moves(nouns), tokens)
    _report(made, left, is_listed=changes is not None, has_fields=bool(reading.named_fields))


def _with_title(reading: ReadOptions, rewriter: Rewriter) -> ReadOptions:
    """For readers, a table's title is rewritten since `ggs check` reads it, unless --field chooses others."""
    if rewriter.title_field:
        return replace(reading, other_fields=(rewriter.title_field,))
    is_usual = rewriter.mode == "inclusive" and not reading.fields
    return replace(reading, edits_title=rewriter.mend_tags or is_usual)


def _moves(nouns: Counter[tuple[str, str]]) -> Table:
    """Both nouns of a pair form become the one token. A noun that is still there has not moved."""
    moves: Counter[tuple[str, str]] = Counter()
    for (before, after), count in nouns.items():
        new = tokenize(after)
        words = (old for old in tokenize(before) if old[0].isupper() or old == before)
        moves.update({(old, new[0]): count for old in words if old not in new})
    return Table(("before", "after", "count"), [(*move, count) for move, count in sorted(moves.items())])


def _report(made: Counter[str], left: Counter[str], is_listed: bool, has_fields: bool) -> None:
    del left[FOLLOWS]
    log.info("Made %s%s.", counted(made.total(), "change"), _by_rule(made))
    if decided := left.pop(DECIDED, 0):
        log.info("Left %s as decided before.", counted(decided, "place"))
    if fields := left.pop(FOREIGN_TEXT, 0):
        kind = "field" if has_fields else "passage"
        log.info("Left %s not German.", counted(fields, f"{kind} that is", f"{kind}s that are"))
    if words := left.pop(FOREIGN.reason, 0):
        log.info("Left %s in text that is not German.", counted(words, "word"))
    if left:
        hint = "" if is_listed else " --changes FILE lists them."
        log.info("Left %s%s.%s", counted(left.total(), "doubtful case"), _by_rule(left), hint)


def _by_rule(counts: Counter[str]) -> str:
    rules = ", ".join(f"{rule} {count:,}" for rule, count in counts.most_common())
    return f" ({rules})" if rules else ""
