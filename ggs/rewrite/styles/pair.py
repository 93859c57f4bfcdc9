"""Pair forms: *den Ärztinnen und Ärzten*, and in the singular the whole phrase twice."""

import re
from collections.abc import Iterator

from ggs.changes import Change, apply_changes
from ggs.german.roles import GENDERS, Cell, Declension, Gender, Role
from ggs.mentions.agreement.variants import Variants, agreeing_words
from ggs.mentions.find.first_parts import FirstPart
from ggs.mentions.mention import Mention
from ggs.mentions.words import OPENERS
from ggs.rewrite.replacing import in_case_of, noun_part, replace
from ggs.rewrite.styles.style import Style, Wording

_CLOSED = re.compile(r"""\w[*_"'“”‘»«›‹)]+\s""")


class PairForms(Style):
    repeats_phrase = True

    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording:
        masculine, feminine = (role.form(gender, *cell, declension) for gender in GENDERS)
        if masculine == feminine or masculine.endswith(("leute", "leuten")):
            return Wording(masculine)
        return Wording(f"{feminine} {'oder' if cell[1] == 'sg' else 'und'} {masculine}")

    def join(self, masculine: str, feminine: str, whole: bool) -> str:
        return f"{feminine} oder {masculine}"

    def first_part(self, part: FirstPart) -> str:
        return f"{part.role.form('female', 'nom', 'pl')}- und {part.role.plural}"

    def phrase(self, mention: Mention, cell: Cell, part: FirstPart | None, owners: bool) -> Iterator[Change]:
        if mention.second:
            return
        text, words = mention.passage.text, list(agreeing_words(mention.phrase, cell))
        start = words[0].start if words else mention.start
        noun, _ = self.noun(mention.role, cell, mention.phrase.declension)
        new = in_case_of(text[start : mention.end], _twice(mention, cell, words) if words else noun)
        yield from replace(text, start, mention.end, new, noun_part(mention))


def _twice(mention: Mention, cell: Cell, words: list[Variants]) -> str:
    masculine, feminine = (_once(mention, cell, words, gender) for gender in GENDERS)
    if masculine == feminine:
        return masculine
    if masculine.split()[1:] == feminine.split()[1:]:  # die oder der Vorsitzende
        return f"{feminine.split()[0]} oder {masculine}"
    if mention.phrase.has_adjective("greetings"):  # Liebe Leserin oder lieber Leser
        masculine = masculine[0].lower() + masculine[1:]
    words_once = feminine.split()
    if not _CLOSED.search(feminine):  # einen „Berater“: what opens in the phrase closes after both halves
        words_once = [word.lstrip(OPENERS + "*_[") for word in words_once]
    return " ".join(words_once) + " oder " + masculine


def _once(mention: Mention, cell: Cell, words: list[Variants], gender: Gender) -> str:
    """The polite *Ihr* keeps its capital in both halves: *Ihre Ärztin oder Ihren Arzt*."""
    text, start = mention.passage.text, words[0].start
    changes = []
    for word in words:
        new = word.forms[gender].capitalize() if text.startswith("Ihr", word.start) else word.forms[gender]
        changes.append(Change(word.start - start, word.end - start, new, word.part))
    return apply_changes(text[start : mention.start], changes) + mention.inflected(gender, cell)


PAIR = PairForms()
