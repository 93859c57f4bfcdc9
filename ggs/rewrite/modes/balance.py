"""Counterfactual substitution (Maudslay et al. 2019): half the mentions change their gender."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from ggs.editing.changes import Change
from ggs.german.grammar import word_class
from ggs.german.roles import Gender
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import agreeing_words
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import line_after, line_before
from ggs.rewrite.modes.mode import Mode, Picked, RewriteSettings
from ggs.rewrite.styles.replacing import by_verdict, in_case_of, replace_noun, replace_word


def _balance(batch: Sequence[Picked], settings: RewriteSettings) -> list[list[Change]]:
    seen: Counter[str] = Counter()
    return [list(_changes(picked, seen, settings.seed)) for picked in batch]


def _changes(picked: Picked, seen: Counter[str], seed: int) -> Iterator[Change]:
    text = picked.passage.text
    for mention, verdict in picked.chosen:
        # The coin goes by the words around the mention, so it falls alike however the corpus is cut.
        # Only where these very words come again is their count needed, or all copies would fall alike.
        place = f"{line_before(text, mention.start)}|{line_after(text, mention.start)}"
        seen[place] += 1
        if mention.phrase.before.text in word_class("addresses"):  # there is no Herr Pfarrerin
            yield Change(mention.start, mention.end, None, "form of address")
        elif mention.form != "inclusive" and coin(f"{seed}|{seen[place]}|{place}"):
            yield from by_verdict(_swapped(mention), Judged(mention, verdict))


def _swapped(mention: Mention) -> Iterator[Change]:
    """*Ein guter Arzt* becomes *Eine gute Ärztin*, and the other way round."""
    other: Gender = "female" if mention.form == "masculine" else "male"
    cell = likely_cell(mention)
    for word in agreeing_words(mention.phrase, cell):
        if word.forms["male"] != word.forms["female"]:
            yield from replace_word(mention.passage.text, word, word.forms[other])
    yield from replace_noun(mention, in_case_of(mention.written, mention.inflected(other, cell)))


def coin(key: str) -> bool:
    return blake2b(key.encode(errors="replace"), digest_size=1).digest()[0] % 2 == 1


MODE = Mode(_balance)
