"""Readings that only text for readers gets. The training modes keep theirs, on which the results rest."""

import re

from ggs.german.grammar import table, title_parts, verb_forms, word_class
from ggs.german.inflection import PLURAL, SINGULAR, may_be_plural_verb
from ggs.german.nouns import noun_genders
from ggs.mentions.syntax.find.pairs import with_feminine_words
from ggs.mentions.syntax.find.relatives import as_relative_clause
from ggs.mentions.syntax.mention import Mention, Phrase
from ggs.mentions.syntax.words import word_before

_DEFINED_AS_ONE = re.compile(
    r"(?::| [–-]) (?:[Jj]ede[rs]?|[Ww]er|[Dd]erjenige"
    r"|(?:[Ee]ine|[Dd]ie(?:jenige)?)(?: [a-zß-ÿ]+){0,4} P(?:erson|artei))\b"
)


def for_readers(mention: Mention) -> Mention:
    mention = _without_other_article(as_relative_clause(with_feminine_words(mention)))
    if not mention.has_open_number or mention.phrase.determiner:
        return mention
    if _is_defined_as_one(mention) or _is_owned_singular(mention):
        return mention.narrowed(SINGULAR)
    return mention.narrowed(PLURAL) if _is_said_of_some(mention) else mention


def _without_other_article(mention: Mention) -> Mention:
    """*bei der Caritas Berater\\*in*: a marked noun agrees with any article, but this one is taken."""
    phrase, text = mention.phrase, mention.passage.text
    if mention.form != "inclusive" or not phrase.determiner or phrase.determiner.doubled or phrase.adjectives:
        return mention
    before = word_before(text, mention.start)
    is_noun = before.start > phrase.start and before.text.isalpha() and before.text not in title_parts()
    is_governed = phrase.determiner_word.text.endswith("er") and phrase.after in table("prepositions")
    if is_noun and is_governed and noun_genders(before.text) != {"m"}:
        return mention._replace(phrase=Phrase(mention.start, mention.reading.cells, before))
    return mention


def _is_defined_as_one(mention: Mention) -> bool:
    """*Lizenznehmer: Jede Person, die …*"""
    text = mention.passage.text
    opens_line = not any(word.isalpha() for word in mention.clause_before)
    return opens_line and mention.phrase.is_bare and _DEFINED_AS_ONE.match(text, mention.end) is not None


def _is_owned_singular(mention: Mention) -> bool:
    """*ein Paket, dessen früherer Betreuer*, *deren Betreuer nicht antwortet*"""
    phrase, verb = mention.phrase, "".join(mention.clause_after[-1:])
    if phrase.after not in ("dessen", "deren") or ("nom", "sg") not in mention.cells:
        return False
    has_subject = any(
        word[0].isupper() or word in word_class("subject_pronouns") for word in mention.clause_after
    )
    is_singular = verb.endswith("t") or (verb in verb_forms() and not verb.endswith(("n", "sind")))
    is_first = len(mention.clause_before) == 1 and word_before(
        mention.passage.text, phrase.before.start
    ).text.endswith(",")
    return bool(phrase.adjectives) or (is_first and is_singular and not has_subject)


def _is_said_of_some(mention: Mention) -> bool:
    """*Manche Benutzer dürfen als Verwalter handeln*"""
    opener, noun, verb, *rest = *mention.clause_before, "", "", ""
    is_several = opener.lower() in word_class("plural_words") or opener.lower() == "manche"
    is_subject = is_several and noun[:1].isupper() and may_be_plural_verb(verb)
    return is_subject and [word for word in rest if word and word not in word_class("grading_adverbs")] == [
        "als"
    ]
