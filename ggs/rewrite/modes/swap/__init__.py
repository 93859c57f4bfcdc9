"""Counterfactual data substitution (Hall Maudslay et al. 2019), on top of the affix.

In a random half of the text, all else that shows a person's gender shows the other one.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from ggs.editing.changes import Change
from ggs.mentions.judge.verdict import PERSONS
from ggs.rewrite.modes.mode import Mode, Picked, RewriteSettings
from ggs.rewrite.modes.paper import AFFIX
from ggs.rewrite.modes.swap.coin import swapped_spans
from ggs.rewrite.modes.swap.persons import swap_persons
from ggs.rewrite.modes.swap.pronouns import swap_pronouns
from ggs.rewrite.modes.swap.stretch import Stretch


def _swap(batch: Sequence[Picked], settings: RewriteSettings) -> list[list[Change]]:
    affixed = zip(batch, map(list, AFFIX.changes(batch, settings)), strict=True)
    return [[*changes, *_swapped(picked, changes, settings.seed)] for picked, changes in affixed]


def _swapped(picked: Picked, affixed: Iterable[Change], seed: int) -> Iterator[Change]:
    passage = picked.passage
    if passage.is_foreign:
        return
    taken = {change.start for change in affixed}
    roles = [one.mention for one in picked.every if one.verdict.kind in PERSONS]
    for start, end in swapped_spans(passage.text, passage.unit, seed):
        stretch = Stretch(passage, start, end, taken)
        first, last = (bisect_left(roles, at, key=attrgetter("start")) for at in (start, end))
        swap_pronouns(stretch, swap_persons(stretch, roles[first:last]))
        yield from stretch.changes.values()


MODE = Mode(_swap)
