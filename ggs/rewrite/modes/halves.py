"""The last check, which goes by the changes themselves: no phrase may be left with a masculine word."""

import re
from collections.abc import Collection, Iterator, Sequence

from ggs.editing.changes import Change
from ggs.german.grammar import table, verb_forms, word_class
from ggs.german.inflection import PLURAL, is_small_word, read_adjective, sure_adjective
from ggs.german.nouns import noun_genders
from ggs.mentions.judge.context import in_context
from ggs.mentions.judge.stray import has_stray_word
from ggs.mentions.judge.table import STRAY
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import bare, clause_after, line_before
from ggs.rewrite.modes.mode import Picked

_RELATIVE = re.compile(
    r"""[“”"«»]?(?: \([^()\n]{1,40}\))?,\s(?:(\w+) )?(de[mnr]|dessen|welche[mnr])\s(?!oder |bzw\.|/)"""
)
_JOINT = re.compile(r" (?:und|oder) (?:[a-zß-ÿ]+en )?")
_PARTICIPLE = re.compile(r" oder [A-ZÄÖÜ]\w{3,}(?<!sp)enden\b")  # which the finder knows only by its article
_WITHOUT_NOUN = re.compile(r"(?<!, )\b(?:der ([a-zß-ÿ]+e)|de[ms] (?!weiteren|öfteren)([a-zß-ÿ]+en))\b")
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
        is_shared = judged.number == "sg" and _shares_determiner(judged, picked.every[index + 1 : index + 2])
        tests = _is_second_half, _is_one_or_many, _has_pronoun_in_capitals
        if is_stray or is_shared or any(test(mention) for test in tests):
            yield judged
        elif judged.number == "sg":
            phrase = mention.phrase
            has_open_owner = phrase.determiner and phrase.start in doubtful  # seinen Vertreter
            is_article = not phrase.determiner and phrase.before.text in ("der", "den", "dem")
            words = phrase.before.start if is_article else None, _relative_pronoun(mention)
            if (
                has_open_owner
                or _is_left_out_later(mention, settled)
                or any(start is not None and start not in settled for start in words)
            ):
                yield judged


def _shares_determiner(judged: Judged, following: list[Judged]) -> bool:
    """With a noun that stays: *an einen Freund oder Bekannten*, which was taken for a plural."""
    mention, cell = judged.mention, judged.verdict.cell
    if not (mention.phrase.determiner and cell and cell[0] != "nom"):
        return False
    participle = _PARTICIPLE.match(mention.passage.text, mention.end)
    if not following or (participle and following[0].mention.start >= participle.end()):
        return participle is not None
    other, verdict = following[0]
    between = mention.passage.text[mention.end : other.start]
    if other.phrase.determiner or not _JOINT.fullmatch(between):
        return False
    is_declined = other.form == "neutral" and other.role.kind == "adjectival" and other.written.endswith("en")
    return verdict.rule == STRAY.id or (is_declined and between == " oder ")


def _is_left_out_later(mention: Mention, settled: Collection[int]) -> bool:
    """*Fehlt ein Benutzer, gilt der aktuelle*: a later phrase lacks its noun, and no other would fit."""
    passage = mention.passage
    end = passage.sentences[mention.sentence_number][1]
    match = _WITHOUT_NOUN.search(passage.text, mention.end, end)
    if not match or match.start() in settled or not sure_adjective(match[1] or match[2]):
        return False
    rest = passage.text[match.end() : end].replace(",", " ").split()
    has_noun = any(word[0].isupper() for word in rest[:1] + passage.clause_after(match.end()))
    has_noun = has_noun or any(map(sure_adjective, rest[:1]))
    between = map(bare, passage.text[mention.end : match.start()].split())
    return not has_noun and not any(word[:1].isupper() and noun_genders(word) - {"f"} for word in between)


def _is_second_half(mention: Mention) -> bool:
    """Of a pair that the finder has missed: *eine vom Gericht Bestellte oder ein vom Gericht Bestellter*."""
    if mention.role.kind != "adjectival":
        return False
    first = rf"\b{re.escape(mention.role.feminine)}[nr]? oder \w+ (\w+) (?:[a-zß-ÿ]+ ){{0,3}}\w+ $"
    match = re.search(first, line_before(mention.passage.text, mention.start))
    return match is not None and match[1] in word_class("prepositions", "contractions")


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
