"""Indefinite pronouns for a person: *einer der Lehrer*, *jeder*, *keiner*."""

import re
from collections.abc import Iterator

from ggs.german.grammar import table, word_class
from ggs.german.inflection import governed_cells, inflect, is_participle, sure_adjective
from ggs.german.lexicon import load_lexicon
from ggs.german.names import is_first_name, is_only_a_name, looks_like_name
from ggs.german.nouns import is_lemma, noun_genders
from ggs.german.roles import Cell, Gender
from ggs.mentions.syntax.agreement.variants import Variants, by_gender
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.tree import Sentence, Token
from ggs.mentions.syntax.words import Word, bare, unquoted, word_before

_INDEFINITE = re.compile(r"(ein|kein|jed)e[mnr]?", re.IGNORECASE)
_APPOSITION = re.compile(r"(?: [^,.;:()\n]{1,40})?(?:, |: | \()(\S+) [A-ZÄÖÜ]")
_WITH_RELATIVE = re.compile(
    r"\b([Jj]ede[mnr]|[Kk]eine[mnr]|[Dd]erjenige|[Dd]e[mn]jenigen)((?: [a-zß-ÿ]+){0,3})"
    r", (?:(?:an|auf|bei|durch|für|gegen|mit|von|zu) de[mn]|de[mnr]|dessen) "
)
_OPENING = re.compile(r"\bJeder(?= ([a-zß-ÿ]+)\b)")
_NEAR = 6  # words
_CELLS: tuple[Cell, ...] = ("nom", "sg"), ("dat", "sg"), ("acc", "sg")


def find_partitive(mention: Mention, everybody: bool) -> Iterator[Variants]:
    """*einer* in *einer der Lehrer*; but for a particular person only with `everybody`."""
    phrase = mention.phrase
    if ("gen", "pl") not in mention.cells or not phrase.determiner or mention.form == "inclusive":
        return
    word = unquoted(phrase.before)
    if not _INDEFINITE.fullmatch(word.text):
        return
    previous = word_before(mention.passage.text, word.start)
    before, other = previous.text, word_before(mention.passage.text, previous.start).text
    if before in word_class("alternatives") and _INDEFINITE.fullmatch(other):  # eine oder einer
        return
    if everybody or not _is_somebody(mention, word, before):
        gender = "male" if mention.form == "neutral" else mention.reading.gender
        yield from _variants(word, gender, before.lower())


def find_indefinite(sentence: Sentence) -> Iterator[Variants]:
    """*jeder* and *keiner* where they stand alone."""
    for token in sentence.tokens:
        if token.text.lower().startswith(("jede", "keine")) and _stands_for_people(sentence, token):
            gender: Gender = "female" if token.text.endswith("e") else "male"
            previous = sentence.beside(token, -1)
            word = Word(token.start, token.end, token.text)
            yield from _variants(word, gender, previous.text.lower() if previous else "")


def find_anybody(passage: Passage) -> Iterator[tuple[Variants, Cell]]:
    """The pronouns that stand for anybody, though no noun says so."""
    yield from _with_relative(passage)
    for match in _OPENING.finditer(passage.text):
        is_rule = match[1] in word_class("verbs_of_rules") and not _WITH_RELATIVE.match(
            passage.text, match.start()
        )
        is_past = match[1] == "hat" and any(map(is_participle, passage.clause_after(match.end())[-1:]))
        if is_rule and not is_past and not _follows_group(passage, match.start()):
            forms = by_gender("jed", "jeder", _CELLS[0])
            yield Variants(*match.span(), forms, "indefinite pronoun", False, match.start()), _CELLS[0]


def has_relative(text: str, word: Variants) -> bool:
    return _WITH_RELATIVE.match(text, word.start) is not None


def _follows_group(passage: Passage, start: int) -> bool:
    """*Jeder hat das Recht* is anybody, but not after *Es gibt drei Server* or *die beiden Brüder*."""
    number = passage.number_at(start)
    earlier = passage.text[passage.sentences[number - passage.is_joined(number)][0] : start]
    return any(
        word[:1].isupper()
        and noun_genders(word) == {"m"}
        and (word.endswith(("e", "er", "el", "en")) or not is_lemma(word))
        and word != "Jeder"
        for word in map(bare, earlier.split())
    )


def _with_relative(passage: Passage) -> Iterator[tuple[Variants, Cell]]:
    """*Jeder, der …*, *Mitglied kann jeder werden, der …*; but not *von den Anträgen jeder, der …*."""
    for match in _WITH_RELATIVE.finditer(passage.text):
        before = passage.text[passage.sentences[passage.number_at(match.start())][0] : match.start()].split()
        is_of_things = any(_is_masculine_plural(bare(word)) for word in before[-_NEAR:])
        previous, word = "".join(before[-1:]).lower(), match[1].lower()
        is_article = match[2] and any(map(sure_adjective, match[2].split()[:1]))
        clause = [*passage.clause_before(match.start()), *match[2].split()]
        is_one = not word_class("copulas").isdisjoint(clause) and any(map(_names_somebody, clause))
        if word.endswith("jenige") and not word_class("copulas").isdisjoint(clause):
            is_of_things = is_of_things or _has_thing_as_subject(clause)
        if (
            is_one
            or is_of_things
            or is_article
            or previous in word_class("conjunctions")
            or previous == "ein"
        ):
            continue
        stem, paradigm = ("", "derjenige") if word.endswith(("jenige", "jenigen")) else (word[:-2], "jeder")
        for cell in (one for one in _CELLS if inflect(stem, paradigm, "male", one) == word):
            forms = by_gender(stem, paradigm, cell)
            yield Variants(*match.span(1), forms, "indefinite pronoun", not stem, match.start()), cell


def _names_somebody(word: str) -> bool:
    """*Peter war derjenige, der …*"""
    return word.lower() in ("ich", "du", "er", "war") or is_first_name(word) or is_only_a_name(word)


def _has_thing_as_subject(clause: list[str]) -> bool:
    """*Der gewählte Bildschirm ist derjenige, der …*"""
    noun = next((word for word in clause[1:] if word[0].isupper()), "")
    is_thing = noun_genders(noun) == {"m"} and not load_lexicon().lookup(noun)
    return (
        clause[0].lower() in ("der", "ein") and is_thing and noun not in word_class("kin", "personal_heads")
    )


def _is_masculine_plural(word: str) -> bool:
    """Of a noun for things."""
    if load_lexicon().lookup(word):
        return False
    return (
        word[:1].isupper()
        and noun_genders(word) == {"m"}
        and word.endswith(("e", "n"))
        and not is_lemma(word)
    )


def _is_somebody(mention: Mention, word: Word, before: str) -> bool:
    is_predicate = mention.clause_after[-2:] == ["zu", "sein"]
    is_agent = before in ("von", "durch")  # Sie wird von einem der Leiter einberufen.
    clause = mention.passage.clause_before(word.start)
    if word.text.endswith("n") and before != "als":  # an accusative is no predicate
        clause = [one for one in clause if one not in word_class("copulas")]
    elif before == "zu" and not mention.phrase.adjectives and {"ihn", "mich", "sich"}.isdisjoint(clause):
        clause = clause[:-1]  # Kontakt zu einem der Entwickler
    if is_predicate or (not is_agent and any(map(_points_to_somebody, clause))):
        return True
    return word.text.lower().startswith("ein") and _is_reported(mention, before)


def _points_to_somebody(word: str) -> bool:
    """*Er ist einer der besten Lehrer*, *Anna gilt als eine der besten*."""
    return word in word_class("copulas", "kin") or word in ("als", "zu") or is_first_name(word)


def _is_reported(mention: Mention, before: str) -> bool:
    """*Das sagt einer der Betreiber*, *Anna Roth, eine der Gründerinnen*."""
    is_governed = before.lower() in table("prepositions")
    text = mention.passage.text_of(mention.sentence_number)
    words = {
        bare(one).lower()
        for one in (mention.clause_before + mention.clause_after if is_governed else text.split())
    }
    is_apposition = before.endswith(",") and looks_like_name(bare(before))
    return (
        is_apposition
        or _has_name_after(mention)
        or not words.isdisjoint(word_class("speech_verbs", "reporting_verbs"))
    )


def _has_name_after(mention: Mention) -> bool:
    """*einer der Forscher, Dr. Roth*"""
    match = _APPOSITION.match(mention.passage.text, mention.end)
    return match is not None and (match[1] in word_class("addresses") or is_first_name(match[1]))


def _stands_for_people(sentence: Sentence, token: Token) -> bool:
    previous, following = sentence.beside(token, -1), sentence.beside(token, 1)
    is_half = any(other and other.text in word_class("alternatives") for other in (previous, following))
    if is_half or token.end - token.start != len(token.text):
        return False
    is_partitive = following and following.text in ("der", "des", "dieser", "von", "davon")  # keiner der Züge
    if is_partitive or token.tag not in ("PIS", "PIAT"):
        return False
    is_alone = token.tag == "PIS" or bool(following and (following.is_finite or following.tag == "ART"))
    if not token.text.endswith("e"):
        return is_alone
    verb = sentence.finite_verb(token)
    return is_alone and not sentence.follows_subject(token) and verb is not None and not verb.is_plural_verb


def _variants(word: Word, gender: Gender, before: str) -> Iterator[Variants]:
    match = _INDEFINITE.fullmatch(word.text)
    if not match:
        return
    stem = match[1].lower()
    cells = [cell for cell in _CELLS if inflect(stem, "jeder", gender, cell) == word.text.lower()]
    if before in table("prepositions"):
        cells = [cell for cell in cells if cell in governed_cells(before)]
    for cell in cells[:1]:
        yield Variants(word.start, word.end, by_gender(stem, "jeder", cell), "indefinite pronoun")
