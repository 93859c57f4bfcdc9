"""Writing a mention, a pronoun or a first part in an inclusive style."""

import re
from collections.abc import Iterator, Sequence

from ggs.changes import Change, apply_changes
from ggs.german.neighbours import OPENERS
from ggs.german.phrases import Phrase
from ggs.german.roles import GENDERS, Cell, Gender
from ggs.rewrite.agreement import Variants, agreeing_words
from ggs.rewrite.inclusive.find_compounds import FirstPart
from ggs.rewrite.mentions import Mention
from ggs.rewrite.render import in_case_of, is_in_capitals, left, noun_rule, replace
from ggs.rewrite.styles import join_endings, join_words, marked_noun

_OWNER = re.compile(r"(?:sein|ihr)([a-z]*)")
_BINNEN_I_IN_CAPITALS = re.compile(r"(?<=\w)I(?=N(?:NEN)?$)")


def render_all(
    text: str,
    mentions: Sequence[tuple[Mention, Cell]],
    words: Sequence[Variants],
    parts: Sequence[FirstPart],
    style: str,
) -> Iterator[Change]:
    """The changes for all that was decided. A mention renders the words and first parts that lie in it."""
    other_words = {word.start: word for word in words}
    other_parts = {part.start: part for part in parts}
    done = 0
    for mention, cell in mentions:
        holds_mention, done = (
            mention.phrase.start < done,
            mention.end,
        )  # der für die Kunden zuständige Berater
        if cell[1] == "sg" and style == "pair" and holds_mention:
            yield left(mention, "phrase too long to repeat")
            continue
        if cell[1] == "sg" and style != "pair":
            yield from _agreeing(text, mention.phrase, cell, style, mention.phrase.start in other_words)
        part = other_parts.get(mention.start)
        for start in range(mention.phrase.start if cell[1] == "sg" else mention.start, mention.end):
            other_words.pop(start, None)
        for start in range(mention.start, mention.end):
            other_parts.pop(start, None)
        yield from (
            _as_pair(text, mention, cell) if style == "pair" else _marked(text, mention, cell, part, style)
        )
    for word in other_words.values():
        yield from _put(text, word, _joined(word, style))
    for part in other_parts.values():
        yield from replace(text, part.start, part.end, _first_part(part, style), "first part")


def _agreeing(text: str, phrase: Phrase, cell: Cell, style: str, is_pronoun: bool) -> Iterator[Change]:
    """With `is_pronoun`, a possessive's owner is of either gender too: *sein\\*ihr\\*e Ärzt\\*in*."""
    for word in agreeing_words(phrase, cell):
        new = _joined(word, style)
        determiner = phrase.determiner if word.rule == "determiner" else None
        if determiner and (determiner.both_owners or (is_pronoun and not determiner.doubled)):
            new = _OWNER.sub(
                lambda match: join_words("sein" + match[1], "ihr" + match[1], style), new, count=1
            )
        yield from _put(text, word, new)


def _marked(text: str, mention: Mention, cell: Cell, part: FirstPart | None, style: str) -> Iterator[Change]:
    noun = marked_noun(mention.role, cell, mention.phrase.declension, style)
    if (
        part and part.end < mention.end and noun.startswith(text[part.start : part.end])
    ):  # Kund*innenberater*in
        noun = _first_part(part, style) + noun[part.end - part.start :]
    if is_in_capitals(text[mention.start : mention.end]):
        noun = _BINNEN_I_IN_CAPITALS.sub("i", noun.upper()) if style == "binnen-i" else noun.upper()
    return replace(text, mention.start, mention.end, noun, noun_rule(mention))


def _first_part(part: FirstPart, style: str) -> str:
    if style == "pair":
        return f"{part.role.form('female', 'nom', 'pl')}- und {part.role.plural}"
    return marked_noun(part.role, ("nom", part.number), "strong", style)


def _joined(word: Variants, style: str) -> str:
    return (join_words if word.whole else join_endings)(word.masculine, word.feminine, style)


def _put(text: str, word: Variants, new: str) -> Iterator[Change]:
    return replace(text, word.start, word.end, in_case_of(text[word.start : word.end], new), word.rule)


def _as_pair(text: str, mention: Mention, cell: Cell) -> Iterator[Change]:
    """*den Ärztinnen und Ärzten*; in the singular the whole phrase twice: *eine Ärztin oder einen Arzt*."""
    if mention.second:
        return
    words = list(agreeing_words(mention.phrase, cell)) if cell[1] == "sg" else []
    start = words[0].start if words else mention.start
    masculine, feminine = (_phrase(text, start, mention, cell, words, gender) for gender in GENDERS)
    if masculine.endswith(("leute", "leuten")) or masculine == feminine:
        new = masculine
    elif words and masculine.split()[1:] == feminine.split()[1:]:  # die oder der Vorsitzende
        new = f"{feminine.split()[0]} oder {masculine}"
    else:
        if mention.phrase.has_adjective("greetings"):  # Liebe Leserin oder lieber Leser
            masculine = masculine[0].lower() + masculine[1:] if words else masculine
        conjunction = " oder " if cell[1] == "sg" else " und "
        new = " ".join(word.lstrip(OPENERS) for word in feminine.split()) + conjunction + masculine
    yield from replace(
        text, start, mention.end, in_case_of(text[start : mention.end], new), noun_rule(mention)
    )


def _phrase(
    text: str, start: int, mention: Mention, cell: Cell, words: list[Variants], gender: Gender
) -> str:
    changes = (
        Change(word.start - start, word.end - start, _spelled(text, word, gender), word.rule)
        for word in words
    )
    noun = mention.role.form(gender, *cell, mention.phrase.declension)
    return apply_changes(text[start : mention.start], changes) + noun


def _spelled(text: str, word: Variants, gender: Gender) -> str:
    """The polite *Ihr* keeps its capital in both halves: *Ihre Ärztin oder Ihren Arzt*."""
    return word.of(gender).capitalize() if text.startswith("Ihr", word.start) else word.of(gender)
