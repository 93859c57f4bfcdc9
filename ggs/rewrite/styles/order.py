"""Which gender a pair in the text names first: *die/der*, *sie oder er*, *die Ärztin oder der Arzt*."""

import re
from collections.abc import Sequence

from ggs.german.roles import GENDERS, Gender
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.mention import Mention

_LETTERS = re.compile(r"[^\W\d_]+")


def first_of_word(text: str, word: Variants) -> Gender | None:
    """A word that is shortened to its common part shows no order: *ein\\*e*, *jede\\*r*."""
    written = _LETTERS.findall(text[word.start : word.end].lower())
    male, female = (_LETTERS.findall(word.forms[gender].lower()) for gender in GENDERS)
    is_nested = " ".join(male).startswith(" ".join(female)) or " ".join(female).startswith(" ".join(male))
    for gender, own, other in zip(GENDERS, (male, female), (female, male), strict=True):
        rest = written[len(own) :]
        if rest and own != other and written[: len(own)] == own:
            return gender if rest[-len(other) :] == other or not is_nested else None
    return None


def first_of_phrase(mention: Mention, words: Sequence[Variants]) -> Gender | None:
    """`words` are those that agree with the noun."""
    text, role = mention.passage.text, mention.role
    if mention.form != "inclusive":
        return None
    if shown := next(filter(None, (first_of_word(text, word) for word in words)), None):
        return shown
    if role.kind == "suppletive" and role.masculine != role.feminine:  # Kauffrau/-mann
        return "female" if mention.written.lower().startswith(role.feminine.lower()) else "male"
    if not mention.second:
        return None
    for word in words if role.kind == "adjectival" else ():  # die Vorsitzende oder der Vorsitzende
        if word.forms["male"] != word.forms["female"]:
            return "female" if text[word.start : word.end].lower() == word.forms["female"].lower() else "male"
    return mention.reading.gender
