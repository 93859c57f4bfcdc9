"""Tests that go by the verdicts on earlier mentions."""

from collections.abc import Iterator

from ggs.mentions.judge.verdict import Judged, Situated

_NAME_REACH = 5  # sentences
PERSON = "particular person"


def within(mention: Situated, sentences: int) -> Iterator[Judged]:
    """The earlier mentions of its paragraph that are at most so many sentences back, the nearest first."""
    first = own = mention.sentence_number
    while own - first < sentences and mention.passage.continues(first):
        first -= 1
    for one in reversed(mention.earlier):
        if one.mention.sentence_number < first:
            break
        yield one


def is_listed_with_left(mention: Situated) -> bool:
    if not mention.partner or mention.phrase.determiner or not mention.may_be_singular:
        return False
    first = mention.earlier[-1]
    is_left = first.verdict.kind != "generic" and first.verdict.is_role_noun
    return is_left and first.number == "sg" and first.mention.form == mention.form


def was_named(mention: Situated) -> bool:
    determiner = mention.phrase.determiner
    if not determiner or determiner.stem or mention.number == "pl":
        return False
    named = (one for one, verdict in within(mention, _NAME_REACH) if verdict.reason == PERSON)
    return next((one.role for one in named if one.form == mention.form), None) == mention.role
