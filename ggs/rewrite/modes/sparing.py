"""Taking back the changes to words that are only cited. They are listed with their suggestion."""

from bisect import bisect_left

from ggs.editing.changes import Change
from ggs.mentions.judge.cited import QUOTATION, cited_spans
from ggs.mentions.judge.verdict import UNSURE
from ggs.mentions.syntax.mention import Found
from ggs.rewrite.modes.mode import Picked, RewriteSettings
from ggs.rewrite.modes.suggestions import FOLLOWS


def spared(picked: Picked, changes: list[Change], settings: RewriteSettings) -> list[Change]:
    """A phrase stays whole if its noun is cited, or a word before that. A cited pronoun stays alone."""
    found = Found(picked.passage, [one.mention for one in picked.every])
    with_quotations = settings.quotations == "leave" if settings.quotations else settings.scope != "all"
    reasons: dict[int, str] = {}  # by the start of a change
    starts = sorted({change.start for change in changes})
    cited = cited_spans(found) if changes else ()
    for start, end, reason in sorted(cited, key=lambda one: one.reason != QUOTATION):
        if with_quotations or reason != QUOTATION:
            own = starts[bisect_left(starts, start) : bisect_left(starts, end)]
            reasons.update(dict.fromkeys(own, reason))
    phrases = {one.origin for one in changes if one.start in reasons and one.start <= (one.origin or 0)}
    phrases.discard(None)
    return [
        _left(one, reasons.get(one.start, FOLLOWS), one.origin if one.origin in phrases else None)
        if one.start in reasons or one.origin in phrases
        else one
        for one in changes
    ]


def _left(change: Change, reason: str, origin: int | None) -> Change:
    """What stays anyway keeps its own reason, unless it was left for an editor to decide."""
    if change.replacement is None and change.rule not in (UNSURE, "pronoun"):
        return change
    suggestion = change.suggestion if change.replacement is None else change.replacement
    return change._replace(replacement=None, rule=reason, rule_id="", suggestion=suggestion, origin=origin)
