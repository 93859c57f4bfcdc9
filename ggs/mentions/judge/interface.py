"""Amending the verdicts on the strings of an interface, where *der Benutzer* is anybody."""

import re
from itertools import pairwise

from ggs.editing.icu import icu_choices
from ggs.editing.interface import InterfaceString
from ggs.german.inflection import read_determiner, sure_adjective
from ggs.german.names import is_first_name, looks_like_name
from ggs.mentions.judge import neighbours, table
from ggs.mentions.judge.english import Usage, names_gender, names_role, usage_of
from ggs.mentions.judge.nouns import is_thing
from ggs.mentions.judge.string_numbers import branches_around
from ggs.mentions.judge.verdict import MODEL, Judged, Verdict
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare, word_before

INTERFACE = "interface"  # for a rule's id
_GUESSES = (MODEL, table.ANYBODY.id, "singled-out", "speaker", "feminine", "kind-of-firm", "thing", "surname")
_ANYBODY = Verdict("generic", INTERFACE, "")
_THING = Verdict("other", INTERFACE, "thing", is_role_noun=False)
_BODY = Verdict("organisation", INTERFACE, table.FIRM)
_TORN = Verdict("other", table.STRAY.id, table.STRAY.reason)
_RELATIVE = re.compile(r", (?:\w+ )?(?:de[rmn]|dessen)\b")


def amended(judged: list[Judged], asks_who: bool) -> list[Judged]:
    """Those of one passage. Plain text may have ICU's choices too."""
    passage = judged[0].mention.passage if judged else None
    if not passage or not (passage.interface or icu_choices(passage.text)):
        return judged
    done = []
    for mention, verdict in judged:
        new = verdict
        if mention.form in ("masculine", "feminine"):
            new = _in_choice(
                mention, _who(mention, verdict, passage.interface) if passage.interface else verdict
            )
        done.append(Judged(mention, new if asks_who or new.kind != "particular" else verdict))
    return done


def _who(mention: Mention, verdict: Verdict, string: InterfaceString) -> Verdict:
    usage, is_translated = usage_of(mention.role), names_role(string.source, mention.role)
    if verdict.rule not in _GUESSES or _names_somebody(mention):
        return verdict
    if any(map(names_gender, (*string.keys[-2:], string.source[:40]))) and verdict.is_role_noun:
        return _one_gender(mention)
    if mention.form == "feminine":  # a variant, unless the source shows it to be meant for all
        return _ANYBODY if is_translated else _one_gender(mention)
    if usage.kind == "body":
        return verdict if verdict.kind == "other" else _BODY
    if _is_thing(mention, usage, is_translated):
        return _THING
    return _ANYBODY if _is_person(mention, usage, verdict, string) else _without_particular(mention, verdict)


def _is_person(mention: Mention, usage: Usage, verdict: Verdict, string: InterfaceString) -> bool:
    is_compound = mention.role.source == "compound"
    if usage.kind == "open":  # Prüfer, for "reviewers"
        is_named = any(names_role(text, mention.role) for text in (string.source, *string.keys[-1:]))
        return is_named and verdict.kind != "organisation" and not is_compound
    if usage.kind == "mostly":  # but GPS-Empfänger, and die Leiter
        return not (is_compound and verdict.kind == "other") and not is_thing(mention)
    return usage.kind == "person"


def _without_particular(mention: Mention, verdict: Verdict) -> Verdict:
    """What speaks for a particular person speaks for anybody."""
    if verdict.kind not in ("generic", "particular"):
        return verdict
    # A label shows the model little, so that it is seldom sure.
    if mention.phrase.start == 0 and mention.is_title and not mention.reading.doubts:
        return _ANYBODY
    second = verdict.runner_up
    if second and second.kind in ("generic", "particular"):
        return _ANYBODY._replace(confidence=round(verdict.confidence + second.confidence, 2))
    return _ANYBODY._replace(confidence=verdict.confidence, runner_up=second)


def _is_thing(mention: Mention, usage: Usage, is_translated: bool) -> bool:
    if usage.kind == "tool":
        return mention.role.source == "compound" and mention.number == "sg"
    may_be_thing = "thing" in mention.reading.doubts and mention.role.source != "derivation"
    return not is_translated and (usage.kind == "thing" or (may_be_thing and usage == Usage()))


def _names_somebody(mention: Mention) -> bool:
    """*Dank an den Übersetzer Peter Roth*"""
    words = map(bare, mention.passage.text_of(mention.sentence_number).split())
    has_name = any(is_first_name(first) and looks_like_name(last) for first, last in pairwise(words))
    return has_name or neighbours.follows_name(mention)


def _one_gender(mention: Mention) -> Verdict:
    return Verdict("particular", INTERFACE, table.WOMEN if mention.form == "feminine" else table.MEN)


def _in_choice(mention: Mention, verdict: Verdict) -> Verdict:
    """A branch may be for one gender, or hold only a part of the phrase."""
    text = mention.passage.text
    if not verdict.is_role_noun or not icu_choices(text):
        return verdict
    for choice, branch in branches_around(mention):
        if choice.kind == "select" and (names_gender(branch.selector) or branch.selector in ("m", "f", "w")):
            return _one_gender(mention)
        if choice.kind == "select" and branch.selector == "other" and verdict.rule == "contrast":
            verdict = _ANYBODY  # the feminine is in another branch
        opens = not text[branch.start : mention.phrase.start].strip(" #") and not mention.phrase.determiner
        ends = not text[mention.end : branch.end].strip()
        if (opens and _agrees(word_before(text, choice.start).text)) or (
            ends and _RELATIVE.match(text, choice.end)
        ):
            return _TORN
    for choice in icu_choices(text):
        if 0 <= mention.phrase.start - choice.end <= 1 and not mention.phrase.determiner:
            last = ("".join(text[one.start : one.end].split()[-1:]) for one in choice.branches)
            return _TORN if any(word == "#" or _agrees(word) for word in last) else verdict
    return verdict


def _agrees(word: str) -> bool:
    return bool(read_determiner(word) or sure_adjective(word))
