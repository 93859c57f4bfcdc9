"""Counterfactual substitution (Maudslay et al. 2019): half the mentions change their gender."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from ggs.changes import Change
from ggs.german.grammar import word_class
from ggs.german.neighbours import line_after, line_before
from ggs.german.roles import Gender
from ggs.rewrite.agreement import agreeing_words
from ggs.rewrite.cells import likely_cell
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, in_case_of, left, noun_rule, replace
from ggs.rewrite.rewriter import Rewriter


def balance(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    seen: Counter[str] = Counter()

    def render(text: str, mention: Mention) -> Iterator[Change]:
        # The coin goes by the words around the mention, so it falls alike however the corpus is cut.
        # Only where these very words come again is their count needed, or all copies would fall alike.
        place = f"{line_before(text, mention.start)}|{line_after(text, mention.start)}"
        seen[place] += 1
        if mention.phrase.before.text in word_class("addresses"):  # there is no Herr Pfarrerin
            yield left(mention, "form of address")
        elif mention.form != "inclusive" and _coin(f"{settings.seed}|{seen[place]}|{place}"):
            yield from swap_gender(text, mention)

    return each_mention(texts, render)


def swap_gender(text: str, mention: Mention) -> Iterator[Change]:
    """*Ein guter Arzt* becomes *Eine gute Ärztin*, and the other way round."""
    other: Gender = "female" if mention.form == "masculine" else "male"
    cell = likely_cell(text, mention)
    for word in agreeing_words(mention.phrase, cell) if cell[1] == "sg" else ():
        if word.masculine != word.feminine:
            new = in_case_of(text[word.start : word.end], word.of(other))
            yield from replace(text, word.start, word.end, new, word.rule)
    noun = mention.role.form(other, *cell, mention.phrase.declension)
    new = in_case_of(text[mention.start : mention.end], noun)
    yield from replace(text, mention.start, mention.end, new, noun_rule(mention))


def _coin(key: str) -> bool:
    return blake2b(key.encode(errors="replace"), digest_size=1).digest()[0] % 2 == 1
