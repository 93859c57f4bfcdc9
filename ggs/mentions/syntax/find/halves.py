"""Pair forms whose second half repeats the first word for word, whatever those words are."""

import re
from dataclasses import replace

from ggs.german.grammar import table, word_class
from ggs.german.inflection import CELLS, read_determiner
from ggs.german.roles import Number
from ggs.mentions.syntax.agreement.variants import agreeing_words
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import REACH, has_blank_line, word_before

_ENDING = re.compile(r"e[mnrs]?(?=,?$)")


def as_repeated_pair(first: Mention, second: Mention) -> Mention | None:
    """*eine Call Center Agentin oder einen Call Center Agenten*, *SAP Beraterinnen und SAP Berater*."""
    text = first.passage.text
    if first.role.feminine != second.role.feminine or {first.form, second.form} != {"masculine", "feminine"}:
        return None
    if second.start - first.end > REACH or has_blank_line(text, first.end, second.start):
        return None
    joint, *repeated = _stems(text[first.end : second.start]) or [""]
    before = _stems(text[max(0, first.start - REACH) : first.start])
    is_choice = joint in word_class("alternatives")
    if not (is_choice or joint == "und") or before[len(before) - len(repeated) :] != repeated:
        return None
    feminine = first if first.form == "feminine" else second
    number: Number = "sg" if feminine.may_be_singular else "pl"
    own = second.reading.cells & CELLS[number]
    if not own or not first.reading.cells & CELLS[number] or (number == "sg" and not is_choice):
        return None
    if number == "pl" and not any(word[0].isupper() for word in text[first.end : second.start].split()):
        return None  # then the two may be compared, or in two clauses, which `as_pair` knows
    phrase = first.phrase.with_cells(first.cells & CELLS[number] or own).narrowed(own)
    return first._replace(end=second.end, form="inclusive", phrase=phrase, second=second.phrase)


def _stems(text: str) -> list[str]:
    """The words without what shows their gender."""
    stems: list[str] = []
    for word in text.lower().split():
        plain = word.strip("„“\"'(*_[")
        if plain in table("contractions"):
            stems += [table("contractions")[plain][0], ""]
        else:
            determiner = read_determiner(plain)
            stems.append(
                determiner.stem if determiner else _ENDING.sub("", plain) if len(plain) > 4 else plain
            )
    return stems


def with_feminine_words(mention: Mention) -> Mention:
    """*eine erfahrene oder einen erfahrenen Engineer*: the phrase's first word takes in the other half."""
    phrase, text = mention.phrase, mention.passage.text
    if phrase.after != "oder" or phrase.is_bare or mention.form != "masculine":
        return mention
    for cell in sorted(phrase.cells & CELLS["sg"]):
        words = list(agreeing_words(phrase, cell))
        ends = [*(word.start for word in words[1:]), words[-1].end]
        half = "".join(
            word.forms["female"] + text[word.end : end] for word, end in zip(words, ends, strict=True)
        )
        start = phrase.before.start - len(half) - 1
        if start >= 0 and text[start : phrase.before.start - 1].lower() == half.lower():
            wider = replace(phrase, start=start, before=word_before(text, start), cells=frozenset({cell}))
            if phrase.determiner:
                wider = replace(wider, determiner_word=replace(phrase.determiner_word, start=start))
            else:
                (word, adjective), *others = phrase.adjectives
                wider = replace(wider, adjectives=[(replace(word, start=start), adjective), *others])
            return mention._replace(phrase=wider)
    return mention
