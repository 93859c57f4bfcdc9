"""A style words a role. The words that agree with it then follow, in the genders of the new noun."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ggs.editing.changes import Change
from ggs.german.inflection import WordGender
from ggs.german.roles import GENDERS, Cell, Declension, Role
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import Variants, agreeing_words
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.styles.replacing import (
    by_verdict,
    is_in_capitals,
    replace_first_part,
    replace_noun,
    replace_word,
)

_OWNER = re.compile(r"(?:sein|ihr)([a-z]*)")


class Wording(NamedTuple):
    noun: str
    genders: tuple[WordGender, ...] = GENDERS
    cell: Cell | None = None  # of the new noun, which may be a collective
    start: int | None = None  # if it takes in words before the noun


class Style(ABC):
    repeats_phrase = False  # once for each gender
    shows_case = False  # in the noun, which a marked one may not

    @abstractmethod
    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording: ...

    @abstractmethod
    def join(self, masculine: str, feminine: str, whole: bool) -> str:
        """Two different forms of a word as one. `whole` asks for both in full."""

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
                around = other_parts.get(mention.start), start in other_words
                if wording:
                    own = self._worded(mention, cell, wording, *around)
                else:
                    own = self.phrase(mention, cell, *around)
                yield from by_verdict(own, Judged(mention, verdict))
                own_words = (word.start for word in agreeing_words(mention.phrase, cell))
                inside = range(start if self.repeats_phrase and not wording else mention.start, mention.end)
                for position in chain(own_words, inside):
                    other_words.pop(position, None)
                for position in range(mention.start, mention.end):
                    other_parts.pop(position, None)
            done = mention.end
        yield from self.joints(text, chosen, wordings)
        for word in self.lone_words(text, other_words.values()):
            yield from replace_word(text, word, self._inflected(word, GENDERS))
        for part in other_parts.values():
            yield from replace_first_part(text, part, self.first_part(part))

    def joints(self, text: str, chosen: list[Judged], wordings: Mapping[int, Wording]) -> Iterable[Change]:
        """Changes to the words between listed nouns."""
        return ()

    def lone_words(self, text: str, words: Iterable[Variants]) -> Iterable[Variants]:
        """Those outside any phrase, as they are to be joined."""
        return words

    def phrase(self, mention: Mention, cell: Cell, part: FirstPart | None, owners: bool) -> Iterator[Change]:
        """With `owners`, a possessive's owner is of either gender: *sein\\*ihr\\*e*."""
        wording = self.noun(mention.role, cell, mention.phrase.declension)
        return self._worded(mention, cell, wording, part, owners)

    def _worded(
        self, mention: Mention, cell: Cell, wording: Wording, part: FirstPart | None, owners: bool
    ) -> Iterator[Change]:
        text, determiner = mention.passage.text, mention.phrase.determiner
        noun, genders, _, start = wording
        has_both = determiner and (determiner.both_owners or (owners and not determiner.doubled))
        for word in agreeing_words(mention.phrase, cell):
            new = self._inflected(word, genders)
            if word.part == "determiner" and has_both:
                new = _OWNER.sub(lambda own: self.join("sein" + own[1], "ihr" + own[1], True), new, count=1)
            yield from replace_word(text, word, new)
        if part and part.end < mention.end and noun.startswith(text[part.start : part.end]):
            noun = self.first_part(part) + noun[part.end - part.start :]  # Kund*innenberater*in
        mention = mention if start is None else mention._replace(start=start)
        yield from replace_noun(mention, self.in_capitals(noun) if is_in_capitals(mention.written) else noun)

    def _inflected(self, word: Variants, genders: Sequence[WordGender]) -> str:
        first, last = word.forms[genders[0]], word.forms[genders[-1]]
        return first if first == last else self.join(first, last, word.whole)


def shows_no_gender(masculine: str, feminine: str) -> bool:
    """Then the masculine serves for both: *Angestellte*, *Kaufleute*."""
    return masculine == feminine or masculine.endswith(("leute", "leuten"))
