"""One word in one sense gets one verdict: what a document's sentences say of it is brought together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from ggs.mentions.judge import DEFAULT_CONFIDENCE
from ggs.mentions.judge.bodies import is_body, shows_body
from ggs.mentions.judge.document import Setting
from ggs.mentions.judge.head import GENERIC, KINDS, ORGANISATION, OTHER
from ggs.mentions.judge.terms import is_defined, party_of
from ggs.mentions.syntax.mention import Mention
from ggs.models.encoder import Floats

Kinds = dict[int, Floats]
"""The probability of each kind, by the index of the mention, for those that the model was asked about."""
Use = Literal["plural", "indefinite", "definite", "bare"]

_KNOWN = 0.9  # A sentence that is so sure of a particular person or a firm introduces them.
_ANYBODY = 0.97  # A sentence that is so sure of anybody shows another sense of the word than the rest.
_SOMEBODY = {False: 0.7, True: 0.9}  # And so does one so sure of the opposite; in a statute, it takes more.


def settled(mentions: Sequence[Mention], by_sentence: Kinds, setting: Setting) -> Kinds:
    """The mentions are those of one document, in order, and have their number."""
    kinds = by_sentence | dict(_listed_with_people(mentions, by_sentence))
    others = dict(_things(mentions, kinds)) | dict(_bodies(mentions, kinds))
    terms = [at for at in kinds if is_defined(mentions[at].passage.text, mentions[at].start)]
    persons = {
        at: own for at, own in kinds.items() if at not in others and at not in terms and own[OTHER] < 0.5
    }
    known = {} if setting.is_statute else dict(_known(mentions, persons))
    kinds |= others | known
    unknown = {at: own for at, own in persons.items() if at not in known}
    kinds.update(_by_majority(mentions, unknown, setting.is_statute))
    kinds.update(_by_same_sentence(mentions, {at: kinds[at] for at in unknown}))
    for at in terms:
        kinds.update(_by_definition(mentions, kinds, at, terms))
    for run in _sharing_determiner(mentions, persons):
        mean = np.mean([kinds[at] for at in run], axis=0)
        kinds.update((at, mean) for at in run)
    return kinds


def _use(mention: Mention) -> Use:
    phrase = mention.phrase
    if mention.number == "pl":
        return "plural"
    if phrase.is_indefinite or phrase.after == "als":
        return "indefinite"
    return "definite" if phrase.determiner else "bare"


def _listed_with_people(mentions: Sequence[Mention], kinds: Kinds) -> Iterator[tuple[int, Floats]]:
    """*Treiber* is no thing in *Reiter und Treiber*, unless its sentence rather takes it for one."""
    for at, own in kinds.items():
        is_followed = at + 1 < len(mentions) and mentions[at + 1].partner
        beside = [at - 1] * bool(mentions[at].partner) + [at + 1] * bool(is_followed)
        if own[GENERIC] > own[OTHER] and any(
            _is_anybody(mentions[other], kinds.get(other)) for other in beside
        ):
            own = own.copy()
            own[OTHER] = 0
            yield at, own / own.sum()


def _is_anybody(mention: Mention, kinds: Floats | None) -> bool:
    return mention.form == "inclusive" if kinds is None else bool(kinds[GENERIC] >= DEFAULT_CONFIDENCE)


def _bodies(mentions: Sequence[Mention], kinds: Kinds) -> Iterator[tuple[int, Floats]]:
    """*Der Vorstand besteht aus* settles every other *Vorstand*. One may still be a known member."""
    shown = {mention.role for mention in mentions if shows_body(mention)}
    for at, own in kinds.items():
        if is_body(mentions[at], mentions[at].role in shown):
            own = own.copy()
            own[ORGANISATION], own[GENERIC] = own[ORGANISATION] + own[GENERIC], 0
            yield at, own


def _things(mentions: Sequence[Mention], kinds: Kinds) -> Iterator[tuple[int, Floats]]:
    """Where *der Reiter* is a tab in two places out of three, it is one in all. Names do not count."""
    words: defaultdict[str, list[int]] = defaultdict(list)
    for at in kinds:
        mention = mentions[at]
        is_plain = mention.reading.doubts <= {"thing", "surname"} and not mention.next_word[:1].isupper()
        if is_plain and mention.phrase.determiner and mention.form == "masculine":
            words[mention.role.masculine].append(at)
    for members in words.values():
        things = [at for at in members if kinds[at][OTHER] >= 0.5]
        if 3 * len(things) >= 2 * len(members):
            yield from ((at, kinds[things[0]]) for at in members if at not in things)


def _known(mentions: Sequence[Mention], kinds: Kinds) -> Iterator[tuple[int, Floats]]:
    """After *Trainer Roth* or *Unser Kunde ist eine Bank*, that is who *der Trainer* and *der Kunde* are."""
    introduced: dict[tuple[str, str], Floats] = {}
    for at, own in kinds.items():
        mention, use = mentions[at], _use(mentions[at])
        word = mention.role.masculine, mention.form
        points_back = use == "definite" and mention.phrase.has_determiner("", "dies", "unser")
        if points_back and word in introduced:
            yield at, min(own, introduced[word], key=lambda one: one[GENERIC])
        elif use != "plural" and 1 - own[GENERIC] - own[OTHER] >= _KNOWN:
            introduced[word] = own
        elif use != "plural" and own[GENERIC] >= DEFAULT_CONFIDENCE:
            introduced.pop(word, None)


def _by_majority(mentions: Sequence[Mention], kinds: Kinds, is_statute: bool) -> Iterator[tuple[int, Floats]]:
    """The uses of a word take their median odds. Where *der Kunde* splits evenly, it is rather somebody."""
    senses: defaultdict[tuple[str, str, Use], list[int]] = defaultdict(list)
    for at in kinds:
        senses[mentions[at].role.masculine, mentions[at].form, _use(mentions[at])].append(at)
    for (*_, use), members in senses.items():
        ordered = sorted((kinds[at] for at in members), key=lambda own: own[GENERIC])
        lower, upper = ordered[(len(members) - 1) // 2], ordered[len(members) // 2]
        middle = lower if use == "definite" else (lower + upper) / 2
        for at in members:
            if middle[GENERIC] >= DEFAULT_CONFIDENCE:
                is_other_sense = 1 - kinds[at][GENERIC] >= _SOMEBODY[is_statute]
            else:
                is_other_sense = use != "definite" and kinds[at][GENERIC] >= _ANYBODY
            if not is_other_sense:
                yield at, middle


def _by_same_sentence(mentions: Sequence[Mention], kinds: Kinds) -> Iterator[tuple[int, Floats]]:
    """Where a word changes, it does so too where its sentence repeats it and more likely means anybody."""
    words: defaultdict[tuple[int, int, str, str], list[int]] = defaultdict(list)
    for at in (at for at in kinds if kinds[at][GENERIC] > 0.5):
        one = mentions[at]
        words[id(one.passage), one.sentence_number, one.role.masculine, one.form].append(at)
    for members in words.values():
        surest = max((kinds[at] for at in members), key=lambda own: own[GENERIC])
        yield from (
            (at, surest) for at in members if kinds[at][GENERIC] < DEFAULT_CONFIDENCE <= surest[GENERIC]
        )


def _by_definition(mentions: Sequence[Mention], kinds: Kinds, term: int, terms: list[int]) -> Kinds:
    """After *Roth GmbH (im Folgenden „Verkäufer“)* the word is that firm. Else it goes with its uses."""
    mention = mentions[term]
    uses = [at for at in kinds if mentions[at].role == mention.role and at not in terms]
    if party := party_of(mention):
        sure = np.array([kind == party for kind in KINDS], np.float32)
        return {at: sure for at in (term, *uses) if mentions[at].number == "sg"}
    return {term: kinds[next((at for at in uses if at > term), uses[-1] if uses else term)]}


def _sharing_determiner(mentions: Sequence[Mention], persons: Kinds) -> list[list[int]]:
    """In *unser Chef und Gründer* both change or neither does."""
    runs: list[list[int]] = []
    for at in (at for at in persons if mentions[at].number == "sg"):
        if mentions[at].phrase.determiner:
            runs.append([at])
        elif mentions[at].partner and runs and runs[-1][-1] == at - 1:
            runs[-1].append(at)
    return [run for run in runs if len(run) > 1]
