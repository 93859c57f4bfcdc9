"""Words outside a phrase take the gender of its new noun: *eine Lehrkraft, die ihre Klasse führt*."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ggs.editing.chunks import SAFE_END
from ggs.german.inflection import WORD_GENDERS, WordGender, sure_adjective
from ggs.german.nouns import noun_genders
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.words import bare, line_after, word_before
from ggs.rewrite.styles.style import Wording

_REACH = 3  # sentences after the noun's own
_NEAR = 80  # characters from a determiner to its noun
_PRONOUN = re.compile(r"er|ih[nm]|sein\w*|dessen")
_SMALL_WORDS = re.compile(r"(?:[\s,()]+[a-zß-ÿ]\S*){0,4}[\s()]+(\S+)")


def in_gender(word: Variants, gender: WordGender) -> Variants:
    return word._replace(forms=dict.fromkeys(WORD_GENDERS, word.forms[gender]))


def doubled_following(
    passage: Passage, words: Iterable[Variants], chosen: list[Judged], wordings: Mapping[int, Wording]
) -> Iterator[Variants]:
    """A pronoun that names both genders is for the last such noun, and any other word for the next."""
    singulars = [one.mention for one in chosen if one.number == "sg"]
    phrases = (one.mention.phrase for one in chosen if one.number == "pl")
    plurals = {phrase.start for phrase in phrases if not phrase.determiner}
    starts = [mention.start for mention in singulars]
    for word in words:
        index = bisect_left(starts, word.start)
        if _is_pronoun(passage.text, word):
            noun = _owner(singulars[:index], word.start)
        else:
            noun = next((one for one in singulars[index : index + 1] if _may_precede(word, one)), None)
            is_for_plural = word.end + 1 in plurals and word.forms["female"].endswith("eine")
            if is_for_plural or (not noun and _is_before_feminine(passage.text, word)):  # dein*e Kund*innen
                word = in_gender(word, "female")
        yield following(word, noun.start, wordings) if noun else word


def following(word: Variants, origin: int, wordings: Mapping[int, Wording]) -> Variants:
    word = word._replace(origin=origin)
    return in_gender(word, wordings[origin].genders[0]) if origin in wordings else word


def with_owners(
    chosen: list[Judged], words: list[Variants], wordings: Mapping[int, Wording]
) -> tuple[list[Judged], list[Variants]]:
    """*Die Lehrkraft fragt ihren Schüler*: a possessive that is a noun's determiner gets its new owner."""
    owners = {word.start: word.forms["male"] for word in words if len(set(word.forms.values())) == 1}
    singulars: list[Mention] = []
    changed, taken = [], set()
    for judged in chosen:
        mention, phrase, new = judged.mention, judged.mention.phrase, wordings.get(judged.mention.start)
        is_singular = judged.number == "sg" or (new and new.cell and new.cell[1] == "sg")
        if phrase.determiner and phrase.determiner.stem in ("sein", "ihr") and is_singular:
            form = owners.get(phrase.start, "")
            owner = _owner(singulars, phrase.start) if phrase.determiner.both_owners else None
            if owner and owner.start in wordings:
                form = "ihr" if wordings[owner.start].genders == ("female",) else "sein"
            if form.startswith(("sein", "ihr")):
                determiner = phrase.determiner._replace(stem=form[:4].rstrip("e"), both_owners=False)
                judged = Judged(
                    mention._replace(phrase=replace(phrase, determiner=determiner)), judged.verdict
                )
                taken.add(phrase.start)
        changed.append(judged)
        singulars += [mention] if judged.number == "sg" else []
    return changed, [word for word in words if word.start not in taken]


def _is_pronoun(text: str, word: Variants) -> bool:
    before = word_before(text, word.start)
    opens_clause = before.text.endswith(",") or word_before(text, before.start).text.endswith(",")
    is_relative = word.whole and opens_clause and word.forms["neuter"] in ("das", "dem")
    is_demonstrative = word.forms["male"].startswith("dies") and not _is_before_noun(text, word)
    return is_relative or is_demonstrative or _PRONOUN.fullmatch(word.forms["male"]) is not None


def _is_before_noun(text: str, word: Variants) -> bool:
    following = "".join(line_after(text, word.end).split()[:1])
    return following[:1].isupper() or sure_adjective(following) is not None


def _owner(earlier: list[Mention], position: int) -> Mention | None:
    if not earlier:
        return None
    passage, first = earlier[-1].passage, earlier[-1].sentence_number
    later = range(first + 1, passage.number_at(position) + 1)
    return earlier[-1] if len(later) <= _REACH and all(map(passage.continues, later)) else None


def _may_precede(word: Variants, mention: Mention) -> bool:
    """*eine/n (gern erfahrene/n) Lehrer/in*"""
    between = mention.passage.text[word.end : mention.start]
    is_other = word.forms["male"].startswith(("jede", "keine")) or re.search(r"[.!?;]\s", between)
    if len(between) > _NEAR or is_other or mention.phrase.determiner:
        return False
    return not SAFE_END.search(mention.passage.text, word.start, mention.start)


def _is_before_feminine(text: str, word: Variants) -> bool:
    """*eine/n engagierte/n Fachkraft*"""
    match = _SMALL_WORDS.match(text, word.end)
    noun = bare(match[1]) if match and not SAFE_END.search(text, word.start, match.end()) else ""
    is_person = noun.lower().endswith(("kraft", "person", "leitung", "hilfe", "assistenz"))
    return is_person and "f" in noun_genders(noun)
