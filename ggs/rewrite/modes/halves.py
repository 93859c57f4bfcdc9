"""The last check, which goes by the changes themselves: no phrase may be left with a masculine word."""

import re
from collections.abc import Collection, Iterator, Sequence

from ggs.editing.changes import Change
from ggs.german.grammar import table, verb_forms, word_class
from ggs.german.inflection import PLURAL, is_small_word, read_adjective
from ggs.mentions.judge.context import in_context
from ggs.mentions.judge.stray import has_stray_word
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import clause_after, line_before
from ggs.rewrite.modes.mode import Picked

_RELATIVE = re.compile(
    r"""[“”"«»]?(?: \([^()\n]{1,40}\))?,\s(?:(\w+) )?(de[mnr]|dessen|welche[mnr])\s(?!oder |bzw\.|/)"""
)
_CAPITALS = re.compile(r"\b(?:ER|IH[MN])\b")
_ONE_OR_MANY = re.compile(r"\b[Dd]e[mnrs] (?:oder|bzw\.) d(?:ie|e[nr]) (?:[a-zäöü]\w+ )?$")


def changed_by_half(
    picked: Picked, changes: Sequence[Change], explained: Collection[int]
) -> Iterator[Judged]:
    """The nouns that must stay after all. `explained` are the starts of the pronouns that fit as they are."""
    found = Found(picked.passage, [one.mention for one in picked.every])
    doubtful = {one.start for one in changes if one.replacement is None}
    settled = {one.start for one in changes if one.replacement is not None}.union(explained)
    settled.update(one.phrase.determiner_word.start for one in found.mentions if one.phrase.determiner)
    chosen = {one.mention.start for one in picked.chosen}
    for index, judged in enumerate(picked.every):
        mention, verdict = judged
        if mention.start not in chosen or mention.form != "masculine":
            continue
        earlier = picked.every[max(0, index - 8) : index]
        is_stray = has_stray_word(in_context(mention, found, earlier, verdict.cell))
        is_shared = judged.number == "sg" and _shares_determiner(
            judged, found.mentions[index + 1 : index + 2]
        )
        if is_stray or is_shared or _is_one_or_many(mention) or _has_pronoun_in_capitals(mention):
            yield judged
        elif judged.number == "sg":
            phrase = mention.phrase
            has_open_owner = phrase.determiner and phrase.start in doubtful  # seinen Vertreter
            is_article = not phrase.determiner and phrase.before.text in ("der", "den", "dem")
            words = phrase.before.start if is_article else None, _relative_pronoun(mention)
            if has_open_owner or any(start is not None and start not in settled for start in words):
                yield judged


def _shares_determiner(judged: Judged, following: list[Mention]) -> bool:
    """*an einen Freund oder Bekannten*: the second noun was taken for a plural, which shows no gender."""
    mention, cell = judged.mention, judged.verdict.cell
    is_shared = mention.phrase.determiner and mention.next_word == "oder" and cell and cell[0] != "nom"
    return bool(is_shared) and any(
        one.partner
        and one.form == "neutral"
        and one.phrase.is_bare
        and one.role.kind == "adjectival"
        and one.written.endswith("en")
        and (mention.phrase.is_indefinite or ("dat", "sg") not in mention.cells)
        for one in following
    )


def _has_pronoun_in_capitals(mention: Mention) -> bool:
    """*HAFTET DER VERKÄUFER, WENN ER …*: the parser cannot read such a sentence."""
    if not (mention.written.isupper() and mention.may_be_singular):
        return False
    end = mention.passage.sentences[mention.sentence_number][1]
    return bool(_CAPITALS.search(mention.passage.text, mention.end, end))


def _is_one_or_many(mention: Mention) -> bool:
    """In *der oder die Antragsteller* the articles differ in number, not in gender."""
    if mention.partner and not mention.phrase.determiner and _is_one_or_many(mention.partner):
        return True
    may_be_many = mention.role.kind == "suffix" and not mention.reading.cells.isdisjoint(PLURAL)
    return may_be_many and bool(_ONE_OR_MANY.search(line_before(mention.passage.text, mention.start)))


def _relative_pronoun(mention: Mention) -> int | None:
    """The start of the word after the noun and its comma, if that may be a masculine relative pronoun."""
    match = _RELATIVE.match(mention.passage.text, mention.end)
    if not match or (match[1] and (match[1] not in table("prepositions") or match[2].endswith("r"))):
        return None
    words = clause_after(mention.passage.text, match.end())
    if not words or not words[-1].islower() or "zu" in words[-2:] or "zu" in words[-1][2:-4]:
        return None
    if words[0].islower() and (is_small_word(words[0]) or not read_adjective(words[0])):
        return match.start(2) if words[0] not in table("prepositions") or _is_verb_last(words) else None
    return match.start(2) if match[2] == "der" and _is_verb_last(words) else None


def _is_verb_last(words: list[str]) -> bool:
    """And no list, as in *wenn der Leiter, der Ausschuss oder der Rat es verlangt*."""
    is_list = not word_class("conjunctions").isdisjoint(words) and not {"der", "die", "das"}.isdisjoint(words)
    is_verb = words[-1] in verb_forms() or (words[-1].endswith("t") and not is_small_word(words[-1]))
    return is_verb and not words[-1].endswith("n") and verb_forms().isdisjoint(words[:-2]) and not is_list
