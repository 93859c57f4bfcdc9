"""All rules, in the order in which they apply. The first whose test holds gives the verdict.

To add a rule, write its test and put a row here. The tests run each example; brackets mark its noun.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ggs.german.roles import Doubt
from ggs.mentions.judge import neighbours, nouns, sentence
from ggs.mentions.judge.context import InContext
from ggs.mentions.judge.stray import has_stray_word
from ggs.mentions.judge.verdict import Kind
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.names import is_title_of_name

Tested = TypeVar("Tested", bound=Mention, contravariant=True)


class Rule(NamedTuple, Generic[Tested]):
    id: str
    kind: Kind | None  # with None, kind and reason are those of the mention before
    reason: str
    test: Callable[[Tested], object]
    example: str
    needs_parse: bool = False
    doubts: tuple[Doubt, ...] = ()  # if any, it is only for words of which the lexicon has one of them
    bare: bool = False  # it is only for nouns without determiner and adjectives


PERSON, FIRM, TERM, TITLE = sentence.PERSON, "organisation", "part of a term", "first part of a title"
WOMEN, MEN = ONE_GENDER = "feminine form", "men are meant"  # particular, though they point to nobody

# fmt: off
NOUN_RULES: tuple[Rule[Mention], ...] = (
    Rule("title-part", "other", TITLE, nouns.opens_longer_title, "Das ist ein Job im [Partner] Management."),
    Rule("legal-form", "other", TITLE, nouns.precedes_legal_form, "bei Roth [Berater] GmbH", bare=True),
    Rule("lone-star", "other", "star without an ending", nouns.has_lone_star, "Wir suchen einen [Berater]*."),
    Rule("name", "other", "name", nouns.is_name, "Guten Tag, Frau [Richter].", bare=True),
    Rule("surname", "other", "surname", nouns.is_surname, "[Fischer] kam.", doubts=("surname",), bare=True),
    Rule("adjective", "other", "adjective", nouns.is_adjective, "Das ist [Berliner] Luft.",
         doubts=("place", "adjective")),
    Rule("verb", "other", "verb", nouns.is_verb, "[Boten] sie mehr?", doubts=("verb",), bare=True),
    Rule("thing", "other", "thing", nouns.is_thing, "Der [Drucker] ist kaputt.", doubts=("thing", "noun")),
)
FOREIGN = Rule[Mention]("foreign", "other", "not German", nouns.is_foreign, "You will be our [Manager].")
DISAGREEMENT = Rule[InContext]("disagreement", "other", "determiner does not agree", neighbours.disagrees,
                              "Wir gestalten die [Student] Journey.")
WORD_RULES: tuple[Rule[InContext], ...] = (
    Rule("neutral", "generic", "", neighbours.is_neutral, "Die [Studierenden] streiken."),
    Rule("marked", "generic", "", neighbours.is_marked, "Die [Lehrer:innen] streiken."),
    Rule("tagged", "generic", "", neighbours.is_tagged, "Wir suchen eine [Köchin] (m/w/d)."),
    Rule("proper-name", "other", TERM, neighbours.is_in_proper_name, "Der Bund der [Steuerzahler] klagt."),
    Rule("longer-term", "other", TERM, neighbours.is_in_longer_term, "Sie ist im [Berater] Team."),
    Rule("kind-of-firm", "organisation", FIRM, neighbours.is_kind_of_firm, "Der [IT-Dienstleister] haftet."),
    Rule("after-name", "particular", PERSON, neighbours.follows_name, "Peter Roth, [Leiter] des Amts"),
    Rule("before-name", "particular", PERSON, is_title_of_name, "Das weiß [Minister] Habeck."),
    Rule("name-in-apposition", "particular", PERSON, neighbours.has_name_in_apposition,
         "Das sagt der [Sprecher] der Stadt, Peter Roth."),
    Rule("speaker", "particular", PERSON, neighbours.is_speaker, "Das leuchtet mir als [Volkswirt] ein."),
    Rule("singled-out", "particular", PERSON, neighbours.is_singled_out, "Der damalige [Chef] schwieg."),
    Rule("beside-men", "particular", WOMEN, neighbours.is_contrasted_feminine,
         "Es gibt mehr [Ärztinnen] als Ärzte."),
    Rule("women", "particular", WOMEN, neighbours.is_group_of_women, "Die [Ärztinnen] haben frei."),
    Rule("feminine", "particular", WOMEN, neighbours.is_feminine, "Die [Ärztin] hat frei."),
    Rule("contrast", "particular", MEN, neighbours.is_contrasted, "Es gibt mehr Lehrerinnen als [Lehrer]."),
)
SENTENCE_RULES: tuple[Rule[InContext], ...] = (
    Rule("kin", "particular", PERSON, sentence.is_kin, "Mein Bruder ist [Lehrer].", True),
    Rule("office", "particular", PERSON, sentence.holds_office, "Der [Bundeskanzler] reist ab.", True),
    Rule("title-of-name", "particular", PERSON, is_title_of_name, "Da ist [Professor] Heil.", True),
    Rule("said-of-person", "particular", PERSON, sentence.is_said_of_person, "Ich bin [Lehrer].", True),
    Rule("said-of-firm", "organisation", FIRM, sentence.is_said_of_firm, "Wir sind ein [Arbeitgeber].", True),
    Rule("firm", "organisation", FIRM, sentence.is_firm, "Ein führender [Anbieter] stellt ein.", True),
    Rule("listed-with", None, "", sentence.is_listed_with_left, "Der damalige Chef und [Gründer] schwieg."),
    Rule("named-before", "particular", PERSON, sentence.was_named, "Lehrer Roth kommt. Der [Lehrer] lacht."),
)
STRAY = Rule[InContext]("stray-word", "other", "the whole phrase cannot change", has_stray_word,
                       "Wir suchen einen (gern erfahrenen) [Arzt].")
ANYBODY = Rule[Mention]("anybody", "generic", "", bool, "Die [Lehrer] streiken.")
# fmt: on

FINAL = frozenset(
    {"lone-star", "foreign", "disagreement", "marked", "beside-men", "women", "contrast", "stray-word"}
)
"""These are facts of the text, not guesses, so the learned judge does not overrule them."""

RULES: tuple[Rule[InContext], ...] = (
    *NOUN_RULES,
    FOREIGN,
    DISAGREEMENT,
    *WORD_RULES,
    *SENTENCE_RULES,
    STRAY,
    ANYBODY,
)
