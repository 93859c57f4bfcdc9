"""Gender-fair German for people to read: *Ein guter Arzt* becomes *Ein\\*e gute\\*r Ärzt\\*in*."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ggs.changes import Change
from ggs.mentions.agreement.references import find_pronouns
from ggs.mentions.agreement.variants import Variants
from ggs.mentions.find.doubled import find_doubled, find_spelled_out
from ggs.mentions.find.first_parts import find_marked_parts, find_plain_parts
from ggs.mentions.find.indefinite import find_indefinite, find_partitive
from ggs.mentions.judge.verdict import PERSONS, UNSURE, Judged
from ggs.mentions.mention import Found
from ggs.mentions.parsing import sentences_with_pronouns
from ggs.mentions.passage import Passage
from ggs.rewrite.modes.mode import Mode, Picked, RewriteSettings
from ggs.rewrite.styles import STYLES


def _judge(batch: Sequence[Found], settings: RewriteSettings) -> list[list[Judged]]:
    for passage, mentions in batch:
        if settings.scope == "all":
            passage.wanted.update(sentences_with_pronouns(passage))
        if STYLES[settings.style].repeats_phrase:  # then a marked noun needs its case
            marked = (one for one in mentions if one.form == "inclusive" and not one.second)
            passage.wanted.update(one.sentence_number for one in marked if len(one.cells) > 1)
    return replace(settings.judge, who=settings.scope != "all")(batch)


def _changes(picked: Picked, settings: RewriteSettings) -> Iterator[Change]:
    passage, every, chosen = picked
    text, everybody, lexicon = passage.text, settings.scope == "all", settings.lexicon
    words = list(_other_words(passage, chosen, settings))
    roles = [one.mention._replace(number=one.number) for one in every if one.verdict.is_role_noun]
    cells = {mention.start: verdict.cell for mention, verdict in chosen if verdict.cell}
    for word, is_sure in find_pronouns(Found(passage, roles), cells, everybody):
        if is_sure:
            words.append(word)
        else:
            yield Change(word.start, word.end, None, "pronoun")
    parts = [*find_marked_parts(text, lexicon), *(find_plain_parts(text, lexicon) if everybody else ())]
    parts = [part for part in parts if not passage.is_foreign_at(part.start)]
    yield from STYLES[settings.style].changes(text, chosen, words, parts)
    yield from _suggestions(picked, settings)


def _suggestions(picked: Picked, settings: RewriteSettings) -> Iterator[Change]:
    """What would have changed with a lower --min-confidence."""
    for mention, verdict in picked.every:
        if verdict.rule == UNSURE and verdict.runner_up:
            would_be = STYLES[settings.style].changes(
                picked.passage.text, [Judged(mention, verdict.runner_up)]
            )
            for start, end, new, *_ in would_be:
                yield Change(start, end, None, UNSURE, UNSURE, verdict.runner_up.confidence, new)


def _other_words(passage: Passage, chosen: list[Judged], settings: RewriteSettings) -> Iterator[Variants]:
    """What changes without referring to a noun, and what has both genders in another style."""
    yield from (word for word in find_doubled(passage.text) if not passage.is_foreign_at(word.start))
    for sentence in passage.parsed.values() if settings.scope == "all" else ():
        yield from find_indefinite(sentence)
    for one in chosen:
        if one.number == "pl":
            yield from find_partitive(one.mention, everybody=settings.scope == "all")
        elif one.mention.second and not STYLES[settings.style].repeats_phrase:
            yield from find_spelled_out(passage.text, one.mention.end)


MODE = Mode(
    lambda batch, settings: [_changes(picked, settings) for picked in batch],
    _judge,
    lambda settings: PERSONS if settings.scope == "all" else frozenset({"generic"}),
)
