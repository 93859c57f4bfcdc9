"""What the nouns that were left would become, so that a reviewer can switch them on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ggs.editing.changes import Change
from ggs.mentions.judge import table
from ggs.mentions.judge.context import in_context
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.parsed import cell_of
from ggs.mentions.syntax.agreement.parsing import parse_wanted, sentences_for
from ggs.mentions.syntax.mention import Found
from ggs.rewrite.modes.mode import Picked, RewriteSettings
from ggs.rewrite.styles.replacing import left

FOLLOWS = "goes with its noun"
_CANNOT_CHANGE = ("foreign", "disagreement", "lone-star", "stray-word")

Render = Callable[[Picked, RewriteSettings], Iterable[Change]]


def with_suggestions(
    batch: Sequence[Picked], made: list[list[Change]], render: Render, settings: RewriteSettings
) -> list[list[Change]]:
    """The changes are `made` already, so what is parsed here cannot alter them."""
    others = list(map(_left_nouns, batch))
    if settings.judge.parses:
        for mention, _ in (one for own in others for one in own):
            mention.passage.wanted.update(sentences_for(mention))
        found = [Found(one.passage, [judged.mention for judged in one.every]) for one in batch]
        parse_wanted(found, settings.judge.spacy_model)
    return [
        own + list(_suggested(picked, nouns, own, render, settings)) if nouns else own
        for picked, nouns, own in zip(batch, others, made, strict=True)
    ]


def _left_nouns(picked: Picked) -> list[Judged]:
    chosen, found = {one.mention.start for one in picked.chosen}, Found(picked.passage, [])
    return [
        Judged(mention, verdict)
        for index, (mention, verdict) in enumerate(picked.every)
        if mention.start not in chosen and mention.cells and mention.form != "neutral"
        if verdict.rule not in _CANNOT_CHANGE
        if not table.STRAY.test(in_context(mention, found, picked.every[max(0, index - 8) : index]))
    ]


def _suggested(
    picked: Picked, nouns: list[Judged], made: list[Change], render: Render, settings: RewriteSettings
) -> Iterator[Change]:
    """Each phrase whole, or not at all if it would touch a word that has changed."""
    as_generic = {
        one.start: Judged(one, verdict._replace(kind="generic", is_role_noun=True, cell=cell_of(one)))
        for one, verdict in nouns
    }
    every = [as_generic.get(one.mention.start, one) for one in picked.every]
    chosen = sorted([*picked.chosen, *as_generic.values()], key=lambda one: one.mention.start)
    phrases: defaultdict[int | None, list[Change]] = defaultdict(list)
    for change in render(Picked(picked.passage, every, chosen), settings):
        if change.replacement is not None:
            phrases[change.origin].append(change)
    taken = {at for one in made if one.replacement is not None for at in range(one.start, one.end)}
    rows = {judged.mention.start: left(judged) for judged in nouns}
    for origin, first in rows.items():
        if all(taken.isdisjoint(range(one.start, one.end)) for one in phrases[origin]):
            for start, end, new, *_ in phrases[origin]:
                own = (rows[at] for at in range(start, end) if at in rows)  # der Chef und Gründer has two
                row = next(own, first._replace(rule=FOLLOWS))
                yield row._replace(start=start, end=end, suggestion=new, origin=origin)
