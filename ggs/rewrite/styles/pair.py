"""Pair forms: *den Ärztinnen und Ärzten*, and in the singular the whole phrase twice."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from ggs.editing.changes import Change, apply_changes
from ggs.german.compounds import splits
from ggs.german.grammar import table, verb_forms, word_class
from ggs.german.inflection import read_determiner
from ggs.german.lexicon import load_lexicon
from ggs.german.roles import GENDERS, Cell, Declension, Gender, Role
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import Variants, agreeing_words, by_gender
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.find.open_compounds import has_truncated_part, start_of_open_compound
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.titles import opens_sentence
from ggs.mentions.syntax.words import OPENERS, word_before, words_before
from ggs.rewrite.styles.replacing import by_verdict, in_case_of, noun_part, replace
from ggs.rewrite.styles.style import Style, Wording, plain_part, shows_no_gender

_MOST_ADVERBS = 3
_CLOSED = re.compile(r"""\w[*_"'“”‘»«›‹)]+\s""")
_BETWEEN_ADJECTIVES = re.compile(r"[^\S\n]+|, | (?:und|sowie|oder) ")
_NEXT_NOUN = re.compile(r" (und) (?:(?:ander|sonstig|weiter)e[nr]? )?(?!Sie\b|Ih[rn])[A-ZÄÖÜ]")
_JOINT = re.compile(r"(\s+)(und|oder)(?=\s)")


class PairForms(Style):
    repeats_phrase = shows_case = True

    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording:
        masculine, feminine = (role.form(gender, *cell, declension) for gender in GENDERS)
        if shows_no_gender(masculine, feminine):
            return Wording(masculine)
        return Wording((" oder " if cell[1] == "sg" else " und ").join(self.ordered(masculine, feminine)))

    def join(self, masculine: str, feminine: str, whole: bool) -> str:
        return " oder ".join(self.ordered(masculine, feminine))

    def first_part(self, part: FirstPart) -> str:
        return "- und ".join(self.ordered(part.role.plural, part.role.form("female", "nom", "pl")))

    def phrase(self, mention: Mention, cell: Cell, part: FirstPart | None, owners: bool) -> Iterator[Change]:
        has_mark = any(sign in mention.written for sign in "/*:_")  # Koch/Köchin is in the slash's style
        if mention.style == "pair" and mention.second and not has_mark:
            return
        text, words = mention.passage.text, list(agreeing_words(mention.phrase, cell))
        start = words[0].start if words else start_of_open_compound(mention, cell[1])
        start = _start_of_adverbs(mention, start) if words else start
        genders = GENDERS if self.first == "male" else GENDERS[::-1]
        if words and owners:
            his, hers = (by_gender(stem, "kein", cell) for stem in ("sein", "ihr"))
            forms = {one: " bzw. ".join(self.ordered(his[one], hers[one])) for one in his}
            words[0] = words[0]._replace(forms=forms)
        new = _twice(mention, cell, words, start, genders)
        if part and part.end < mention.end:  # Kund*innenberater*in
            new = new.replace(text[part.start : part.end], plain_part(part))
        if text[start].isalpha():  # not in 3D Entwickler
            new = in_case_of(text[start : mention.end], new)
        yield from replace(text, start, mention.end, new, noun_part(mention))

    def lone_words(self, text: str, words: Iterable[Variants]) -> Iterator[Variants]:
        """*eine/n erfahrene/n* is doubled as one: *eine erfahrene oder einen erfahrenen*."""
        run: Variants | None = None
        for word in sorted(words, key=lambda one: one.start):
            between = text[run.end : word.start] if run else ""
            if run and not word.whole and word.part == run.part and _BETWEEN_ADJECTIVES.fullmatch(between):
                forms = {gender: form + between + word.forms[gender] for gender, form in run.forms.items()}
                run = run._replace(end=word.end, forms=forms)
            else:
                yield from [run] if run else ()
                run = word
        yield from [run] if run else ()

    def joints(self, text: str, chosen: list[Judged], wordings: Mapping[int, Wording]) -> Iterator[Change]:
        """A new pair form is parted from its neighbour by another word than its halves are."""
        yield from _beside_other_nouns(chosen, wordings)
        for first, second in pairwise(chosen):
            one, other = first.mention, second.mention
            match = other.partner and other.partner.start == one.start and _JOINT.match(text, one.end)
            pairs = [own for own in (first, second) if _is_doubled(own) and own.mention.start not in wordings]
            numbers = {own.number for own in pairs if own.mention.style != "pair"}
            if not match or _is_between(one) or ("pl" if match[2] == "und" else "sg") not in numbers:
                continue
            if other.phrase.has_determiner("sein", "ihr") and second.number == "sg":
                continue  # its possessive has the other word already
            if match[2] == "oder":
                new = Change(*match.span(2), "bzw.", "conjunction")
            elif _lists_more(other) and "\n" not in match[1]:
                new = Change(*match.span(), ",", "conjunction")
            else:
                new = Change(*match.span(2), "sowie", "conjunction")
            yield from by_verdict([new], second)


def _start_of_adverbs(mention: Mention, start: int) -> int:
    """Both halves need the *nicht* of *als nicht gewählter Bewerber*."""
    if mention.phrase.determiner:
        return start
    first = start
    for word in islice(words_before(mention.passage.text, start), _MOST_ADVERBS + 1):
        if word.text.lower() in ("als", *table("prepositions")):
            return first
        is_adverb = word.text.isalpha() and word.text.islower() and not read_determiner(word.text)
        if not is_adverb or word.text in verb_forms("conjunctions", "personal_pronouns"):
            break
        first = word.start
    before = mention.phrase.before
    return before.start if before.text.lower() in word_class("grading_adverbs") else start


def _beside_other_nouns(chosen: list[Judged], wordings: Mapping[int, Wording]) -> Iterator[Change]:
    """For the new plural pairs whose neighbour does not change."""
    starts = {one.mention.start for one in chosen}
    listed = {one.mention.partner.start for one in chosen if one.mention.partner}
    for one in chosen:
        mention, partner = one.mention, one.mention.partner
        is_new = one.number == "pl" and mention.style != "pair" and mention.start not in wordings
        is_joined = partner and partner.start in starts and mention.passage.text[partner.end] != ","
        if is_new and _is_doubled(one) and not is_joined and mention.start not in listed:
            yield from by_verdict(_other_joint(mention), one)


def _other_joint(mention: Mention) -> Iterator[Change]:
    """*Eltern sowie Schülerinnen und Schüler*"""
    text, phrase = mention.passage.text, mention.phrase
    if not {"zwischen", "sowie"}.isdisjoint(
        word.lower() for word in (*mention.clause_before, *mention.clause_after)
    ):
        return
    if (
        phrase.before.text == "und"
        and phrase.is_bare
        and word_before(text, phrase.before.start).text.istitle()
    ):
        yield Change(phrase.before.start, phrase.before.end, "sowie", "conjunction")
    elif after := _NEXT_NOUN.match(text, mention.end):
        yield Change(*after.span(1), "sowie", "conjunction")


def _lists_more(mention: Mention) -> bool:
    return mention.next_word in ("sowie", "und") and "".join(mention.words_after[1:2])[:1].isupper()


def _is_doubled(judged: Judged) -> bool:
    role = judged.mention.role
    return role.kind == "suffix" or (judged.number == "sg" and role.source != "unlisted")


def _is_between(mention: Mention) -> bool:
    """*zwischen* wants its *und*, so there the halves get another word."""
    first = mention.partner or mention
    return first.phrase.after == "zwischen" and bool(mention.partner or mention.next_word == "und")


def _twice(mention: Mention, cell: Cell, words: list[Variants], start: int, genders: Sequence[Gender]) -> str:
    halves = {gender: _once(mention, cell, words, gender, start) for gender in genders}
    if shows_no_gender(halves["male"], halves["female"]):
        return halves["male"]
    first, second = halves.values()
    if cell[1] == "pl":
        if has_truncated_part(mention):
            second = _elliptical(mention, second)
        return f"{first} {'bzw.' if _is_between(mention) else 'und'} {second}"
    noun = mention.inflected("male", cell)
    if words and noun == mention.inflected("female", cell):  # die oder der Vorsitzende
        first = first[: len(first) - (mention.start - words[-1].end) - len(noun)]
        are_alike = all(word.forms["male"] == word.forms["female"] for word in words[1:])
        if are_alike and "bzw." not in first:
            first = " ".join(first.split()[: len(words[0].forms[genders[0]].split())])
            if " " in words[0].forms[genders[0]] and " " not in words[0].forms[genders[1]]:
                second = "dem " + second.partition(" ")[2]  # von der oder dem, not vom
    opens = opens_sentence(mention.passage.text, start) or mention.phrase.has_adjective("greetings")
    if words and words[0].part == "adjective" and opens:  # its capital is only that of its place
        second = second[0].lower() + second[1:]
    words_once = first.split()
    if not _CLOSED.search(first):  # einen „Berater“: what opens in the phrase closes after both halves
        words_once = [word.lstrip(OPENERS + "*_[") for word in words_once]
    return " ".join(words_once) + " oder " + second


def _elliptical(mention: Mention, second: str) -> str:
    """*Sport- und Musiklehrerinnen und -lehrer*"""
    lexicon = load_lexicon()
    heads = (head for _, head in splits(second) if head.islower() and lexicon.lookup(head.capitalize()))
    listed = (head for head in heads if lexicon.lookup(head.capitalize())[0].role.source == "lexicon")
    return next((f"-{head}" for head in listed), second)


def _once(mention: Mention, cell: Cell, words: list[Variants], gender: Gender, start: int) -> str:
    """A polite *Ihr* or *Dein* keeps its capital in both halves: *Ihre Ärztin oder Ihren Arzt*."""
    text, is_capitals = mention.passage.text, bool(words) and mention.written.isupper()
    changes, polite = [], ("Ihr",) if opens_sentence(text, start) else ("Ihr", "Dein", "Euer", "Eur")
    for word in words:
        new = word.forms[gender].capitalize() if text.startswith(polite, word.start) else word.forms[gender]
        changes.append(Change(word.start - start, word.end - start, new, word.part))
    noun = mention.inflected(gender, cell)
    return apply_changes(text[start : mention.start], changes) + (noun.upper() if is_capitals else noun)


PAIR = PairForms(first="female")
