"""Tests of who is meant that go by the parse, or by earlier verdicts: *Mein Bruder ist Lehrer*."""

from collections.abc import Iterator
from itertools import pairwise

from ggs.german.grammar import affixes, table, title_parts, word_class
from ggs.german.names import is_first_name, looks_like_name
from ggs.mentions.judge.verdict import Judged, Kind, Situated
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.tree import Sentence, Token

_SHORTEST_HEAD = 4  # letters; "AG" is an organisation, "Vertrag" is none
_NAME_REACH = 5  # sentences
PERSON = "particular person"


def is_kin(mention: Situated) -> bool:
    return any(one.text in word_class("kin", "addresses") for one in _equated(mention))


def holds_office(mention: Mention) -> bool:
    """*Der Bundeskanzler* is whoever holds the office, whereas *ein Minister* is anybody."""
    is_the_one = mention.number == "sg" and not mention.phrase.is_indefinite
    return is_the_one and mention.ends_in("offices") and not mention.is_title


def is_said_of_person(mention: Situated) -> bool:
    return _said_of(mention) == "particular"


def is_said_of_firm(mention: Situated) -> bool:
    return _said_of(mention) == "organisation"


def _said_of(mention: Situated) -> Kind:
    """By the first word that it is equated with. After a generic noun, *er* is nobody in particular."""
    if mention.number == "pl":
        return "generic"
    is_after_generic = any(one.is_generic and one.number == "sg" for one in _within(mention, 1))
    for other in _equated(mention):
        written = mention.passage.text[other.start : other.end]
        if written.lower() in ("ich", "mich") or (written.lower() in ("er", "ihn") and not is_after_generic):
            return "particular"
        if written.lower() in ("wir", "uns") or _is_organisation(written):
            return "organisation"
        if _is_name(other):
            return "particular" if looks_like_name(written) else "organisation"
    return "generic"


def _is_name(token: Token) -> bool:
    return (token.tag == "NE" or is_first_name(token.text)) and token.text not in title_parts()


def _is_organisation(word: str) -> bool:
    heads = affixes("organisations")
    long_heads = tuple(head for head in heads if len(head) >= _SHORTEST_HEAD)
    return word[0].isupper() and (word.lower() in heads or word.lower().endswith(long_heads))


def is_firm(mention: Mention) -> bool:
    """*ein führender Anbieter*, *dein neuer Arbeitgeber*; but *der Arbeitgeber* of a law is anybody."""
    phrase, (sentence, _) = mention.phrase, mention.parse
    if mention.number == "pl":
        return False
    if not mention.ends_in("client_roles"):
        return mention.ends_in("firm_roles") and bool(phrase.adjectives)
    is_ours = phrase.has_determiner("unser", "mein")
    nouns, firms = [token.text for token in sentence.tokens if token.tag == "NN"], affixes("firm_roles")
    speaks_of_firms = any(_is_organisation(noun) or noun.lower().endswith(firms) for noun in nouns)
    is_agency = any(token.text in word_class("agency_words") for token in sentence.tokens)
    return phrase.has_adjective("firm_adjectives") or (is_ours and (speaks_of_firms or is_agency))


def _equated(mention: Situated) -> list[Token]:
    """The words that may name the same person."""
    sentence, token = mention.parse
    segment = sentence.segment(token)
    phrase = (mention.partner or mention).phrase
    if phrase.after == "als":
        others = _described_by_als(sentence, segment, phrase.before.start)
    elif phrase.determiner and phrase.determiner.preposition == "zu":  # Sie wählten ihn zum Leiter.
        is_appointed = any(other.text.lower().startswith(affixes("appointing_verbs")) for other in segment)
        others = _arguments(sentence, segment) if is_appointed else []
    elif mention.case == "nom" and sentence.has_copula(token):
        others = _arguments(sentence, segment)
    else:
        others = _beside(mention, sentence, token) if mention.number == "sg" else []
    return [other for other in others if not mention.phrase.start <= other.start <= mention.end + 1]


def _arguments(sentence: Sentence, segment: list[Token]) -> list[Token]:
    arguments = [token for token in segment if sentence.is_argument(token)]
    if segment[0].text in table("relative_pronouns") and segment[-1].is_finite and segment[0].number > 1:
        arguments.append(sentence.tokens[segment[0].number - 2])  # der Mann, der Lehrer ist
    return arguments


def _described_by_als(sentence: Sentence, segment: list[Token], position: int) -> list[Token]:
    """*Er arbeitet als Lehrer*; but *Wir suchen dich als Lehrer* speaks to anybody."""
    addressed = [token for token in segment[1:] if token.text.capitalize() in word_class("reader_pronouns")]
    if any(token.text != "sie" for token in addressed):
        return []
    subjects = [one for one in segment if "sb" in (one.label, sentence.tokens[one.head].label)]
    arguments = _arguments(sentence, segment)
    return [one for one in arguments if one.start < position or one.tag == "PPER" or one in subjects]


def _beside(mention: Mention, sentence: Sentence, token: Token) -> list[Token]:
    """Those that the noun describes without a copula."""
    segment = sentence.segment(token)
    words = [other.text.lower() for other in segment]
    if any(word.startswith(affixes("naming_verbs")) for word in words) and mention.phrase.is_bare:
        return _arguments(sentence, segment)  # Er nennt sich Jurist.
    if sentence.finite_verb(token) is None and segment[0].number > 1 and _opens(mention, segment):
        earlier = sentence.segment(sentence.tokens[segment[0].number - 2])
        if earlier and sentence.has_copula(earlier[0]):  # Er ist unser Halt, unser Berater.
            return _arguments(sentence, earlier)
        return [other for other in earlier[-1:] if _is_name(other) and looks_like_name(other.text)]
    after_mit = (second for first, second in pairwise(segment) if first.text.lower() == "mit")
    names = [one for one in after_mit if is_first_name(one.text) or one.text in word_class("addresses")]
    is_introduced = names and mention.phrase.adjectives and names[0].start < mention.start
    return names if is_introduced else _apposed(sentence, segment) if segment[-1] is token else []


def _opens(mention: Mention, segment: list[Token]) -> bool:
    """Whether no more than particles stand before the phrase: *aber auch Ethnologe*."""
    return all(token.tag in ("KON", "ADV") for token in segment if token.start < mention.phrase.start)


def _apposed(sentence: Sentence, segment: list[Token]) -> list[Token]:
    """What an apposition after the clause names: *unser Kunde, ein Unternehmen*."""
    start = segment[-1].number + 2
    if start >= len(sentence.tokens) or sentence.tokens[start - 1].text != ",":
        return []
    first = sentence.tokens[start]
    following = sentence.segment(first)
    if sentence.finite_verb(first) or not following:
        return []
    if len(following) in (2, 3) and all(map(_is_name, following)):
        return following
    noun = next((token for token in following if token.tag == "NN"), first)
    return [noun] if first.text.startswith("ein") and _is_organisation(noun.text) else []


def _within(mention: Situated, sentences: int) -> Iterator[Judged]:
    """The earlier mentions of its paragraph that are at most so many sentences back, the nearest first."""
    first = own = mention.sentence_number
    while own - first < sentences and mention.passage.continues(first):
        first -= 1
    for one in reversed(mention.earlier):
        if one.mention.sentence_number < first:
            break
        yield one


def is_listed_with_left(mention: Situated) -> bool:
    if not mention.partner or mention.phrase.determiner or not mention.may_be_singular:
        return False
    first = mention.earlier[-1]
    is_left = first.verdict.kind != "generic" and first.verdict.is_role_noun
    return is_left and first.number == "sg" and first.mention.form == mention.form


def was_named(mention: Situated) -> bool:
    determiner = mention.phrase.determiner
    if not determiner or determiner.stem or mention.number == "pl":
        return False
    named = (one for one, verdict in _within(mention, _NAME_REACH) if verdict.reason == PERSON)
    return next((one.role for one in named if one.form == mention.form), None) == mention.role
