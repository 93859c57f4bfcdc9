"""A style words a role. The words that agree with it then follow, in the genders of the new noun."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple, Self

from ggs.editing.changes import Change
from ggs.german.inflection import WordGender
from ggs.german.roles import GENDERS, Cell, Declension, Gender, Role
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import Variants, agreeing_words, by_gender
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.styles.order import first_of_phrase, first_of_word
from ggs.rewrite.styles.replacing import (
    by_verdict,
    is_in_capitals,
    replace_first_part,
    replace_noun,
    replace_word,
)


class Wording(NamedTuple):
    noun: str
    genders: tuple[WordGender, ...] = GENDERS
    cell: Cell | None = None  # of the new noun, which may be a collective
    start: int | None = None  # if it takes in words before the noun


@dataclass(frozen=True, kw_only=True)
class Style(ABC):
    first: Gender = "male"  # in a pair that the text does not have yet
    has_whole_endings: bool = False  # einem*einer
    marks_first_parts: bool = False  # even where the word then has two marks: Kund*innenberater*in

    repeats_phrase = False  # once for each gender
    shows_case = False  # in the noun, which a marked one may not

    @abstractmethod
    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording: ...

    @abstractmethod
    def join(self, masculine: str, feminine: str, whole: bool) -> str:
        """Two different forms of a word as one. `whole` asks for both in full."""

    def join_owners(self, his: str, hers: str) -> str:
        """The possessive for either owner, where each form names both genders already."""
        joint = " bzw. " if " " in his or "/" in his else "/"
        return joint.join(self.ordered(his, hers))

    def ordered(self, masculine: str, feminine: str) -> tuple[str, str]:
        return (masculine, feminine) if self.first == "male" else (feminine, masculine)

    def starting_with(self, first: Gender | None, has_noun: bool = True) -> Self:
        """For a pair that the text has already. Words follow the order of a noun that is spelled out anew."""
        is_own = first is None or first == self.first or (self.repeats_phrase and has_noun)
        return self if is_own else replace(self, first=first or self.first)

    def first_part(self, part: FirstPart) -> str:
        return self.noun(part.role, ("nom", part.number), "strong").noun

    def in_capitals(self, noun: str) -> str:
        return noun.upper()

    def changes(
        self,
        text: str,
        chosen: list[Judged],
        words: Iterable[Variants] = (),
        parts: Iterable[FirstPart] = (),
        wordings: Mapping[int, Wording] | None = None,
    ) -> Iterator[Change]:
        """A mention takes care of the `words` and first `parts` that lie in it. `wordings` go before ours."""
        wordings = wordings or {}
        other_words, other_parts = {word.start: word for word in words}, {part.start: part for part in parts}
        done = 0
        for mention, verdict in chosen:
            wording = wordings.get(mention.start)
            cell = (wording and wording.cell) or verdict.cell or likely_cell(mention)
            start = mention.phrase.start if cell[1] == "sg" else mention.start
            if self.repeats_phrase and start < done and not wording:  # der für die Kunden zuständige Berater
                yield Change(mention.start, mention.end, None, "phrase too long to repeat")
            else:
                around = other_parts.get(mention.start), _has_both_owners(mention, start in other_words)
                agreeing = list(agreeing_words(mention.phrase, cell))
                style = self.starting_with(first_of_phrase(mention, agreeing))
                if wording:
                    own = style._worded(mention, cell, wording, *around)
                else:
                    own = style.phrase(mention, cell, *around)
                if (
                    self.repeats_phrase
                    and not wording
                    and start < mention.start
                    and mention.phrase.determiner
                ):
                    between = range(mention.phrase.determiner_word.end, mention.start)
                    for word in filter(None, map(other_words.get, between)):
                        own = self._with_pronoun(text, own, word)
                yield from by_verdict(own, Judged(mention, verdict))
                own_words = (word.start for word in agreeing)
                inside = range(start if self.repeats_phrase and not wording else mention.start, mention.end)
                for position in chain(own_words, inside):
                    other_words.pop(position, None)
                for position in range(mention.start, mention.end):
                    other_parts.pop(position, None)
            done = mention.end
        yield from self.joints(text, chosen, wordings)
        for word in self.lone_words(text, other_words.values()):
            style = self.starting_with(first_of_word(text, word), word.origin is not None)
            yield from replace_word(text, word, style._inflected(word, GENDERS))
        for part in other_parts.values():
            yield from replace_first_part(text, part, self.first_part(part))

    def _with_pronoun(self, text: str, changes: Iterator[Change], word: Variants) -> Iterator[Change]:
        """One inside a phrase that is written twice: *ein von ihm bestellter Vertreter*."""
        old, new = (
            re.compile(rf"\b{re.escape(text[word.start : word.end])}\b"),
            self._inflected(word, GENDERS),
        )
        for one in changes:
            is_inside = one.replacement and word.part == "personal pronoun" and one.start < word.start
            yield one._replace(replacement=old.sub(new, one.replacement or "")) if is_inside else one

    def joints(self, text: str, chosen: list[Judged], wordings: Mapping[int, Wording]) -> Iterable[Change]:
        """Changes to the words between listed nouns."""
        return ()

    def lone_words(self, text: str, words: Iterable[Variants]) -> Iterable[Variants]:
        """Those outside any phrase, as they are to be joined."""
        return words

    def phrase(self, mention: Mention, cell: Cell, part: FirstPart | None, owners: bool) -> Iterator[Change]:
        """With `owners`, a possessive's owner is of either gender: *sein\\*e/ihr\\*e*."""
        wording = self.noun(mention.role, cell, mention.phrase.declension)
        return self._worded(mention, cell, wording, part, owners)

    def _worded(
        self, mention: Mention, cell: Cell, wording: Wording, part: FirstPart | None, owners: bool
    ) -> Iterator[Change]:
        text = mention.passage.text
        noun, genders, _, start = wording
        for word in agreeing_words(mention.phrase, cell):
            is_owned = word.part == "determiner" and owners
            new = (
                self._of_both_owners(text, word, cell, genders)
                if is_owned
                else self._inflected(word, genders)
            )
            yield from replace_word(text, word, new)
        if part and part.end < mention.end and noun.startswith(text[part.start : part.end]):
            is_plain = mention.form != "inclusive" and not self.marks_first_parts  # Kund*innenberater
            first = plain_part(part) if is_plain else self.first_part(part)
            noun = first + noun[part.end - part.start :]
        mention = mention if start is None else mention._replace(start=start)
        yield from replace_noun(mention, self.in_capitals(noun) if is_in_capitals(mention.written) else noun)

    def _of_both_owners(self, text: str, word: Variants, cell: Cell, genders: Sequence[WordGender]) -> str:
        """*seine\\*ihre Lehrkraft*, but *seine\\*n/ihre\\*n Anwält\\*in*: no word gets two marks."""
        his, hers = (word._replace(forms=by_gender(stem, "kein", cell)) for stem in ("sein", "ihr"))
        one, other = self._inflected(his, genders), self._inflected(hers, genders)
        written = text[word.start : word.end].lower()
        is_pair = "sein" in written and "ihr" in written
        style = self.starting_with(("male" if written[0] == "s" else "female") if is_pair else None)
        return style.join(one, other, True) if len(genders) == 1 else style.join_owners(one, other)

    def _inflected(self, word: Variants, genders: Sequence[WordGender]) -> str:
        first, last = word.forms[genders[0]], word.forms[genders[-1]]
        return first if first == last else self.join(first, last, word.whole)


def _has_both_owners(mention: Mention, is_pronoun: bool) -> bool:
    """`is_pronoun` says that its first word refers to a noun that changes."""
    determiner = mention.phrase.determiner
    if not determiner or determiner.stem not in ("sein", "ihr"):
        return False
    return determiner.both_owners or (is_pronoun and not determiner.doubled)


def plain_part(part: FirstPart) -> str:
    return part.role.plural if part.number == "pl" else part.role.masculine


def shows_no_gender(masculine: str, feminine: str) -> bool:
    """Then the masculine serves for both: *Angestellte*, *Kaufleute*."""
    return masculine == feminine or masculine.endswith(("leute", "leuten"))
