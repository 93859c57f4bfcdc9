"""Words whose noun stands later or earlier: *der erste und der zweite Prüfer*, *jeder von ihnen*."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from ggs.german.grammar import verb_forms, word_class
from ggs.german.inflection import adjective_cells, inflect, read_adjective, read_determiner, sure_adjective
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import noun_genders
from ggs.german.roles import CASES, Cell
from ggs.mentions.syntax.agreement.variants import Variants, agreeing_words, by_gender
from ggs.mentions.syntax.mention import Mention, Phrase
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.words import bare, word_before, words_before

_ONE_OR_MORE = re.compile(r"\b([Ee]in(?:e[mnrs])?) (?:oder|bis(?: zu)?|bzw\.) \w+ $")
_SOMEBODY_ELSE = re.compile(
    r"\b((?:[Kk]e|[Ee])in(?:e[mns])?) ([Aa]ndere[nr])\b"
    r"(?!, (?:[a-zß-ÿ]+ )?\w+(?:ig|lich|isch|nd|t)e[nr] [A-ZÄÖÜ])"  # in einem anderen, wichtigen Fall
)
_ORDINAL = re.compile(r"\d\.")
_ONE_OF_THEM = re.compile(
    r"\b(?:(?P<of>[Jj]ede[mnr]|[Kk]?[Ee]ine[mnr]) von (?:ihnen|beiden)\b"
    r"|von denen (?P<whom>jeder|k?einer) (?=[a-z])"
    r"|(?P<each>[Jj]eder) (?P<next>[a-zß-ÿ]+)\b)"
)


def find_first_half(mention: Mention, cell: Cell) -> Iterator[Variants]:
    """*der erste* before *und der zweite Prüfer*, and *einen* before *oder mehrere Prüfer*."""
    text, phrase = mention.passage.text, mention.phrase
    if cell[1] == "pl":
        if not phrase.determiner and (
            one := _ONE_OR_MORE.search(text, max(0, phrase.start - 30), _after_count(mention))
        ):
            yield from _declined(one, 1, "jeder" if one[1].endswith("er") else "ein")
        return
    if not phrase.determiner or phrase.after not in word_class("conjunctions"):
        return
    words = list(islice(words_before(text, phrase.before.start), 2))
    determiner = read_determiner(words[-1].text) if len(words) == 2 else None
    if not determiner or cell not in determiner.cells["male"]:
        return
    adjective = sure_adjective(words[0].text) if words[0].text.islower() else None
    agrees = adjective and cell in adjective_cells(adjective.ending, determiner.declension, "male")
    if agrees or _ORDINAL.fullmatch(words[0].text):
        adjectives = [(words[0], adjective)] if adjective else []
        before = word_before(text, words[1].start)
        if before.text in word_class("alternatives"):  # die oder der erste
            return
        yield from agreeing_words(
            Phrase(words[1].start, phrase.cells, before, adjectives, determiner, words[1]), cell
        )


def _after_count(mention: Mention) -> int:
    """*mehrere* may have been read as the first adjective."""
    words = [word for word, _ in mention.phrase.adjectives if word.text in word_class("plural_words")]
    return words[0].end + 1 if words else mention.phrase.start


def find_one_of_them(mentions: Sequence[Mention]) -> Iterator[tuple[Variants, Cell]]:
    """Shortly after a plural or two singulars among `mentions`: *Jeder von ihnen vertritt den Verein*."""
    for match in _ONE_OF_THEM.finditer(mentions[0].passage.text) if mentions else ():
        passage, group = mentions[0].passage, next(name for name in ("of", "whom", "each") if match[name])
        number = passage.number_at(match.start())
        first = passage.sentences[number - (group != "whom" and passage.continues(number))][0]
        near = [one for one in mentions if first <= one.start < match.start()]
        is_alone = (
            group != "each"
            or match["next"] in verb_forms()
            or match["next"].endswith(("t", "allein", "einzeln"))
        )
        is_close = group != "whom" or (
            near and not re.search("[A-ZÄÖÜ]", passage.text[near[-1].end : match.start()])
        )
        if is_alone and is_close and (len(near) > 1 or (near and near[0].number == "pl")):
            for word in _declined(match, group, "jeder"):
                yield word._replace(origin=word.start), ("nom" if match[group].endswith("r") else "acc", "sg")


def _declined(match: re.Match[str], group: int | str, paradigm: str) -> Iterator[Variants]:
    if word_before(match.string, match.start(group)).text in word_class("alternatives"):  # jede oder jeder
        return
    word = match[group].lower()
    stem = word if word == "ein" else word[:-2]
    cells: list[Cell] = [
        (case, "sg") for case in CASES if inflect(stem, paradigm, "male", (case, "sg")) == word
    ]
    for cell in cells[-1:]:
        yield Variants(*match.span(group), by_gender(stem, paradigm, cell), "indefinite pronoun")


def find_somebody_else(passage: Passage) -> Iterator[list[Variants]]:
    """*Wer einem anderen schadet*; but in *von einem Ort zu einem anderen* a noun is left out."""
    for match in _SOMEBODY_ELSE.finditer(passage.text):
        before = passage.text[passage.sentences[passage.number_at(match.start())][0] : match.start()].split()
        after = passage.clause_after(match.end())
        is_pair = "".join(before[-2:-1]).lower() in ("andere", "anderen", "eine", "einer")  # eine andere oder
        if (
            is_pair
            or before[-1:] == ["wie"]
            or _has_own_noun(after)
            or any(map(_may_be_left_out, pairwise(before)))
        ):
            continue
        stem = "kein" if match[1][0] in "kK" else "ein"
        for case in CASES:
            forms = by_gender(stem, "kein", (case, "sg")), by_gender(match[2][:-2], "mixed", (case, "sg"))
            if [one["male"] for one in forms] == [match[1].lower(), match[2]]:
                yield [Variants(*match.span(at), one, "pronoun") for at, one in enumerate(forms, 1)]


def _has_own_noun(words: list[str]) -> bool:
    """*eines anderen vom Verein betreuten Heims*, *einen anderen als den gelieferten Kernel*"""
    adjectives = (word for word, noun in pairwise(words) if word.islower() and not noun.islower())
    is_next = bool(words) and not words[0].islower()
    return is_next or any(read_adjective(word) and not read_determiner(word) for word in adjectives)


def _may_be_left_out(words: tuple[str, str]) -> bool:
    """A masculine or neuter noun for a thing, with an article or a participle that singles it out."""
    before, noun = words[0].lower(), bare(words[1])
    is_thing = noun[:1].isupper() and noun_genders(noun) != {"f"} and not load_lexicon().lookup(noun)
    return is_thing and (
        before.startswith("ein") or before in ("den", "dem", "vom") or before.endswith("ten")
    )
