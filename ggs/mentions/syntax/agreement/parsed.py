"""Case and number by the parse, checked against the phrase's forms and the word order."""

from ggs.german.grammar import table, word_class
from ggs.german.names import looks_like_name
from ggs.german.roles import Cell, Number
from ggs.mentions.syntax.agreement.plurals import is_second_subject, plural_shape
from ggs.mentions.syntax.agreement.word_order import (
    cases_by_word_order,
    first_allowed,
    has_copula,
    has_dative_verb,
    is_dative_plural,
    likely_cell,
)
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.names import is_title_of_name
from ggs.mentions.syntax.tree import Sentence, Token
from ggs.mentions.syntax.words import bare

_CASE_OF_LABEL = {"sb": "nom", "pd": "nom", "oa": "acc", "da": "dat", "ag": "gen"}
_BEFORE_ELLIPSIS = ("sondern", "und", "oder", "sowie", "als", "auch")


def cell_of(mention: Mention, partner_cell: Cell | None = None) -> Cell:
    """By word order alone where its sentence is not parsed. `partner_cell` is that of its partner."""
    if mention.phrase.is_bare and ("nom", "pl") in mention.cells and is_second_subject(mention):
        return "nom", "pl"
    if mention.cells and not mention.may_be_singular:
        mention = mention.narrowed(plural_shape(mention)[0])
    if len(mention.cells) == 1 or not mention.is_parsed:
        return likely_cell(mention)
    sentence, token = mention.parse
    verbs_after = (one.is_finite for one in sentence.segment(token)[:-1] if one.start > token.start)
    if partner_cell and partner_cell in mention.cells and (mention.phrase.is_bare or not any(verbs_after)):
        return partner_cell
    if not mention.may_be_singular and mention.phrase.is_bare and not _may_be_dative(mention, token):
        mention = mention.narrowed(mention.cells - {("dat", "pl")})
    determiner = sentence.at(mention.phrase.start) or token
    parsed = _CASE_OF_LABEL.get(token.label, ""), determiner.case, token.case
    cases = *_sure_cases(mention, sentence, token), *parsed, *cases_by_word_order(mention)
    return first_allowed(mention, _number(mention, sentence, token), cases)


def _may_be_dative(mention: Mention, token: Token) -> bool:
    """The parser takes the case of a bare plural from any preposition near it."""
    is_joined = mention.phrase.after in word_class("conjunctions", "prepositions")
    is_listed = mention.phrase.before.text.endswith(",")
    return is_joined or is_listed or token.label == "da" or has_dative_verb(mention)


def _sure_cases(mention: Mention, sentence: Sentence, token: Token) -> list[str]:
    """What word order shows better than the parser does."""
    after = mention.phrase.after
    if after in table("prepositions"):  # A marked noun has lost the ending that told the parser.
        return cases_by_word_order(mention) if mention.form == "inclusive" else []
    if mention.phrase.is_bare and mention.form == "inclusive" and not mention.may_be_plural:
        return ["nom"]  # Social Media Designer*in
    if after == "als" and not mention.phrase.determiner and ("nom", "sg") not in mention.cells:
        return ["acc"]  # Wir suchen Sie als neuen Kollegen.
    if after == "als" or mention.follows_noun:
        return []
    if has_copula(mention):
        verbs = [one for one in sentence.segment(token) if one.tag.startswith("V")]
        return [] if any(verb.tag.endswith(("INF", "IZU")) for verb in verbs) else ["nom"]
    before = [word.lower() for word in mention.clause_before]
    if word_class("subject_pronouns").isdisjoint(before):
        return []
    return ["dat", "acc"] if has_dative_verb(mention) else ["acc", "dat"]


def _number(mention: Mention, sentence: Sentence, token: Token) -> Number:
    if not mention.has_open_number or mention.has_tag:
        return mention.number
    are_several = mention.words_after[1:2] == ["und"] and ("nom", "sg") not in mention.cells
    if mention.next_word[:1].isupper() and is_title_of_name(mention) and not are_several:
        return "sg"  # but not in "den Kollegen Roth und Merz"
    if not mention.phrase.determiner:
        return _number_without_determiner(mention, sentence, token)
    if mention.words_after[:2] in (["und", "dessen"], ["oder", "dessen"]):
        return "sg"
    if ("nom", "sg") in mention.cells:
        return "pl" if _is_genitive(mention, sentence, token) else "sg"
    return "pl" if is_dative_plural(mention) or _is_dative(mention, sentence, token) else "sg"


def _is_dative(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*den Kunden* is a dative plural beside another object, and after most prepositions of two cases."""
    determiner = sentence.at(mention.phrase.start) or token
    if mention.phrase.after in table("prepositions"):
        return determiner.case == "dat" or mention.phrase.after not in word_class("accusative_prepositions")
    return bool(sentence.others(token, "oa")) and (token.label != "oa" or determiner.case == "dat")


def _is_genitive(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*der Lehrer* after a noun is a genitive plural, unless the clause has no other subject."""
    verb = sentence.finite_verb(token)
    if not mention.follows_noun:  # keine Pflicht des Amts, sondern der Mieter
        has_genitive = any(one.label == "ag" for one in sentence.tokens[: token.number])
        is_attribute = token.label == "ag" and mention.phrase.before.text[-1:].isalnum()
        return not verb and (is_attribute or (has_genitive and mention.phrase.after in _BEFORE_ELLIPSIS))
    has_other_subject = bool(sentence.others(token, "sb", "ep"))
    return token.label not in ("sb", "pd") or has_other_subject or verb is None or verb.is_plural_verb


def _number_without_determiner(mention: Mention, sentence: Sentence, token: Token) -> Number:
    phrase = mention.phrase
    if phrase.after == "als":
        return "pl" if phrase.is_bare and _is_said_of_several(mention, sentence, token) else "sg"
    if phrase.adjectives and token.label == "ag":
        return "pl"
    is_one = _is_apposition(mention, sentence, token) or _is_said_of_reader(sentence, token)
    return "sg" if is_one else mention.number


def _is_said_of_several(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*Viele Frauen arbeiten als Lehrer*, *wir als Politiker*; not *Erfahrungen als Lehrer*."""
    als = sentence.at(mention.phrase.before.end - 1)
    owner = sentence.beside(als, -1) if als else None
    if owner and (owner.tag == "NN" or owner.text in ("Sie", "dich", "Dich")):
        return False
    verb, subjects = sentence.finite_verb(token), sentence.others(token, "sb")
    is_polite = any(one.text == "Sie" for one in sentence.segment(token))
    is_firm = mention.ends_in("firm_roles") and any(one.text.lower() == "wir" for one in subjects)
    return bool(verb and verb.is_plural_verb and subjects) and not is_polite and not is_firm


def _is_said_of_reader(sentence: Sentence, token: Token) -> bool:
    """*Bei uns sind Sie Ansprechpartner*: the polite form takes a plural verb for one person."""
    segment = sentence.segment(token)
    words = [one.text for one in segment]
    is_polite = "Sie" in words[1:] or (words[0] == "Sie" and segment[0].number > 0)
    return is_polite and sentence.has_copula(token) and sentence.is_argument(token)


def _is_apposition(mention: Mention, sentence: Sentence, token: Token) -> bool:
    """*Peter Roth, Leiter des Werks*"""
    before = mention.phrase.before
    name = sentence.at(before.start)
    is_name = name is not None and name.tag == "NE" and looks_like_name(bare(before.text))
    return is_name and before.text.endswith(",") and sentence.finite_verb(token) is None
