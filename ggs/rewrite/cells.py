"""Choosing one case and number where a phrase's forms allow several."""

from ggs.german.grammar import affixes, closed_words, table, word_class
from ggs.german.inflection import CELLS, PLURAL, SINGULAR, read_determiner
from ggs.german.names import looks_like_name
from ggs.german.neighbours import bare, clause_after, clause_before, words_after
from ggs.german.nouns import noun_genders
from ggs.german.roles import CASES, Case, Cell, Number
from ggs.german.syntax import Sentence, Token
from ggs.german.titles import has_tag
from ggs.rewrite.mentions import Mention

_CASE_OF_LABEL: dict[str, Case] = {"sb": "nom", "pd": "nom", "oa": "acc", "da": "dat", "ag": "gen"}
_SUBJECT_PRONOUNS = frozenset({"ich", "du", "er", "wir", "man", "wer"})


def likely_cell(text: str, mention: Mention) -> Cell:
    """The cell by word order alone."""
    cells = mention.cells
    if ("gen", "pl") in cells and mention.phrase.determiner and follows_noun(mention):
        return "gen", "pl"  # die Zahl der Lehrer
    number = "pl" if _is_likely_dative_plural(text, mention) else mention.number
    return _first_allowed(mention, number, _cases_by_word_order(text, mention))


def parsed_cell(text: str, mention: Mention, sentence: Sentence) -> Cell:
    """The cell by the parse, as far as the forms allow it."""
    token = sentence.at(mention.start)
    if token is None or len(mention.cells) == 1:
        return likely_cell(text, mention)
    number = _parsed_number(text, mention, sentence, token)
    cases = [_CASE_OF_LABEL.get(token.label), _determiner_case(mention, sentence), token.case]
    return _first_allowed(
        mention, number, [*_sure_cases(text, mention), *cases, *_cases_by_word_order(text, mention)]
    )


def follows_noun(mention: Mention) -> bool:
    before = mention.phrase.before.text
    return before[:1].isupper() and before[-1].isalpha() and before.lower() not in closed_words()


def _first_allowed(mention: Mention, number: Number, cases: list[str | None]) -> Cell:
    allowed = mention.cells & CELLS[number] or mention.cells
    ranks = [*cases, *CASES]
    return min(allowed, key=lambda cell: (ranks.index(cell[0]), cell[1]))


def _is_likely_dative_plural(text: str, mention: Mention) -> bool:
    """*Wir danken den Kunden.*"""
    return (
        ("dat", "pl") in mention.cells
        and ("nom", "sg") not in mention.cells
        and _has_dative_verb(text, mention)
    )


def _has_dative_verb(text: str, mention: Mention) -> bool:
    if mention.phrase.before.text.lower() in table("prepositions"):
        return False
    clause = clause_before(text, mention.phrase.start) + clause_after(text, mention.end)
    return any(word.islower() and word.startswith(affixes("dative_verbs")) for word in clause)


def _sure_cases(text: str, mention: Mention) -> list[str | None]:
    """What word order shows better than the parser does."""
    before = [word.lower() for word in clause_before(text, mention.phrase.start)]
    if before and before[-1] in table("prepositions"):
        return list(table("prepositions")[before[-1]][0].split(",")) if mention.form == "inclusive" else []
    if _SUBJECT_PRONOUNS.isdisjoint(before) or follows_noun(mention) or before[-1] == "als":
        return []
    if any(word in table("copulas") for word in before + clause_after(text, mention.end)):
        return []
    return ["dat", "acc"] if _has_dative_verb(text, mention) else ["acc", "dat"]


def _cases_by_word_order(text: str, mention: Mention) -> list[str | None]:
    before = clause_before(text, mention.phrase.start)
    last = before[-1].lower() if before else ""
    if last in table("prepositions"):
        return list(table("prepositions")[last][0].split(","))
    clause = before + clause_after(text, mention.end)
    is_predicate = last == "als" or any(word in table("copulas") for word in clause)
    first: list[str | None] = ["gen"] if follows_noun(mention) and not mention.phrase.is_bare else []
    if not is_predicate and _has_subject(before):
        return [*first, *(["dat"] if _has_dative_verb(text, mention) else []), "acc", "dat"]
    return [*first, "nom", "dat"]


def _has_subject(words: list[str]) -> bool:
    """Whether the words before a phrase hold the subject: a pronoun, or a noun that opens the clause."""
    lower = [word.lower() for word in words]
    if not _SUBJECT_PRONOUNS.isdisjoint(lower) or "sie" in lower:
        return True
    if lower and lower[0] in word_class("subjunctions"):
        words, lower = words[1:], lower[1:]
    determiner = read_determiner(lower[0]) if lower else None
    if determiner:
        return not determiner.preposition and any(case == "nom" for case, _ in determiner.cells["both"])
    return (
        len(words) > 1
        and (looks_like_name(words[0]) or bool(noun_genders(words[0])))
        and lower[0] not in closed_words()
    )


def _determiner_case(mention: Mention, sentence: Sentence) -> str | None:
    token = sentence.at(mention.phrase.determiner_word.start) if mention.phrase.determiner else None
    return token.case if token else None


def _parsed_number(text: str, mention: Mention, sentence: Sentence, token: Token) -> Number:
    if mention.cells.isdisjoint(PLURAL) or mention.cells.isdisjoint(SINGULAR) or has_tag(text, mention.end):
        return mention.number
    after = words_after(text, mention.end)
    following = sentence.beside(token, 1)
    if after and following and following.tag == "NE" and looks_like_name(bare(after[0])):  # Minister Habeck
        listed = after[1:3] if after[0][-1].isalpha() else []
        return "pl" if "und" in listed and ("nom", "sg") not in mention.cells else "sg"
    if not mention.phrase.determiner:
        return _bare_number(mention, sentence, token)
    if ("nom", "sg") in mention.cells:
        return "pl" if _is_genitive(mention, sentence, token) else "sg"
    is_dative = token.label == "da" or _determiner_case(mention, sentence) == "dat"
    return "pl" if is_dative or _is_likely_dative_plural(text, mention) else "sg"


def _is_genitive(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*der Lehrer* after a noun is a genitive plural, unless the clause has no other subject."""
    before = mention.phrase.before.text
    if mention.partner:
        return mention.partner.number == "pl" and ("gen", "pl") in mention.partner.cells
    if not follows_noun(mention):
        return token.label == "ag" and before[-1:] not in ("", ",", ".", ":")
    segment = sentence.segment(token)
    has_other_subject = any(other.label in ("sb", "ep") and other is not token for other in segment)
    verb = next((other for other in segment if other.is_finite), None)
    return token.label not in ("sb", "pd") or has_other_subject or verb is None or is_plural_verb(verb)


def _bare_number(mention: Mention, sentence: Sentence, token: Token) -> Number:
    phrase = mention.phrase
    if mention.partner and phrase.is_bare:
        return mention.partner.number
    segment = sentence.segment(token)
    subject = next((other for other in segment if other.label == "sb" and other is not token), None)
    if phrase.before.text.lower() == "als" and phrase.is_bare:
        first = sentence.at(phrase.before.start)
        owner = sentence.beside(first, -1) if first else None
        owner = owner if owner and owner.tag in ("NN", "PPER") and owner.text != "sich" else subject
        is_plural = owner and owner.is_plural and owner.text not in ("Sie", "Ihnen") and owner.tag != "NE"
        return "pl" if is_plural else "sg"
    if phrase.adjectives and mention.number == "sg" and token.label == "ag":
        return "pl"
    return "sg" if mention.number == "sg" or _is_apposition(mention, sentence, token) else "pl"


def _is_apposition(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*Manfred Schneider, Leiter des Werks*"""
    before = mention.phrase.before.text
    name = sentence.at(mention.phrase.before.start)
    is_after_name = (
        before.endswith(",") and name is not None and name.tag == "NE" and looks_like_name(bare(before))
    )
    return is_after_name and not any(other.is_finite for other in sentence.segment(token))


def is_plural_verb(verb: Token) -> bool:
    """By its ending, which is surer than the parser: *zahlen*, *sind*; but *kann*, *schien*."""
    return verb.text.lower().endswith(("en", "ern", "eln", "sind", "tun")) and not verb.text.endswith(
        "schien"
    )
