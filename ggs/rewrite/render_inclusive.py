"""Writing a mention, a pronoun or a first part in an inclusive style."""

import re
from collections.abc import Iterator

from ggs.changes import Change, apply_changes
from ggs.german.neighbours import OPENERS
from ggs.german.roles import GENDERS, Cell, Gender
from ggs.rewrite.agreement import Variants, agreeing_words
from ggs.rewrite.find_compounds import FirstPart
from ggs.rewrite.mentions import Mention
from ggs.rewrite.render import in_case_of, noun_rule, replace
from ggs.rewrite.styles import join_endings, join_words, marked_noun

_OWNER = re.compile(r"(?:sein|ihr)([a-z]*)")


def render_mention(
    text: str, mention: Mention, cell: Cell, style: str, both_owners: bool
) -> Iterator[Change]:
    """With `both_owners` the determiner is a possessive whose owner is of either gender too."""
    if style == "pair":
        yield from _as_pair(text, mention, cell)
        return
    for word in agreeing_words(mention.phrase, cell) if cell[1] == "sg" else ():
        new = _joined(word, style)
        if both_owners and word.rule == "determiner":  # sein*ihr*e Ärzt*in
            new = _OWNER.sub(
                lambda match: join_words("sein" + match[1], "ihr" + match[1], style), new, count=1
            )
        yield from _put(text, word, new)
    noun = marked_noun(mention.role, cell, mention.phrase.declension, style)
    old = text[mention.start : mention.end]
    if old.upper() == old or (mention.form == "inclusive" and old[:-5].isupper() and old[-1].isupper()):
        noun = re.sub(r"(?<=\w)I(?=N(?:NEN)?$)", "i", noun.upper()) if style == "binnen-i" else noun.upper()
    yield from replace(text, mention.start, mention.end, noun, noun_rule(mention))


def render_word(text: str, word: Variants, style: str) -> Iterator[Change]:
    return _put(text, word, _joined(word, style))


def render_first_part(text: str, part: FirstPart, style: str) -> Iterator[Change]:
    role = part.role
    if style != "pair":
        new = marked_noun(role, ("nom", part.number), "strong", style)
    else:
        new = f"{role.form('female', 'nom', 'pl')}- und {role.plural}"
    return replace(text, part.start, part.end, new, "first part")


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
    else:
        conjunction = " oder " if cell[1] == "sg" else " und "
        new = " ".join(word.lstrip(OPENERS) for word in feminine.split()) + conjunction + masculine
    yield from replace(
        text, start, mention.end, in_case_of(text[start : mention.end], new), noun_rule(mention)
    )


def _phrase(
    text: str, start: int, mention: Mention, cell: Cell, words: list[Variants], gender: Gender
) -> str:
    changes = (Change(word.start - start, word.end - start, word.of(gender), word.rule) for word in words)
    noun = mention.role.form(gender, *cell, mention.phrase.declension)
    return apply_changes(text[start : mention.start], changes) + noun
