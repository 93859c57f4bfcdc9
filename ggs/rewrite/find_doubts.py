"""Words that look like role nouns but here may be a thing, a name, an adjective, or not German."""

from ggs.german.grammar import affixes, function_words, table, word_class
from ggs.german.inflection import PLURAL, SINGULAR, read_adjective, read_determiner
from ggs.german.language import is_foreign_at
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.neighbours import OPENERS, bare, clause_after, clause_before, word_before, words_after
from ggs.german.nouns import listed_genders, noun_genders
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.mentions import NOT_GERMAN, Mention


def doubt_about(text: str, mention: Mention, following: Mention | None, is_foreign: bool) -> str | None:
    """Why `mention` may be no German noun for a person, or None."""
    if not _shows_german(mention) and is_foreign_at(text, mention.start, is_foreign):
        return NOT_GERMAN
    if mention.form == "inclusive":
        return None
    if _is_first_part(text, mention):
        return "first part of a title"
    if _is_name(text, mention, following):
        return "surname"
    doubts = mention.reading.doubts
    if doubts & {"place", "adjective"} and _stands_before_noun(text, mention):
        return "adjective"
    if "verb" in doubts and _is_verb(text, mention):
        return "verb"
    if "thing" in doubts or ("noun" in doubts and _is_other_noun(text, mention)):
        return None if _is_person(text, mention, following) else "thing"
    return None


def _shows_german(mention: Mention) -> bool:
    """A cheap proof, which spares most mentions the look at their sentence."""
    phrase = mention.phrase
    word = (phrase.determiner_word.text or phrase.before.text).lower()
    is_german_word = phrase.determiner or word in function_words()
    return bool(is_german_word) and word not in word_class("false_friends") and word.isalpha()


def _is_first_part(text: str, mention: Mention) -> bool:
    """*Senior Software Engineer*, *Partner Management*."""
    if text[mention.start : mention.end] not in word_class("title_parts"):
        return False
    after = words_after(text, mention.end + text.startswith(")", mention.end))
    return bool(after) and after[0][0].isupper() and after[0] not in ("Sie", "Ihnen")


def _is_name(text: str, mention: Mention, following: Mention | None) -> bool:
    if not mention.phrase.is_bare:
        return False
    is_surname = "surname" in mention.reading.doubts
    before = mention.phrase.before
    word = "" if before.wrapped and not is_surname else before.text.lstrip(OPENERS)
    if word in word_class("addresses"):  # Herr Richter, Frau Bäcker; but Herr Kollege
        return is_surname or (mention.form == "masculine" and not _is_form_of_address(mention))
    if is_first_name(word) and mention.form == "masculine" and not mention.cells.isdisjoint(SINGULAR):
        return is_surname or not (noun_genders(word) or _is_predicate_next(text, mention))
    if text[mention.end - 1] == "s" and mention.cells == {("gen", "sg")}:  # Bäckers Haus
        return not (mention.partner or word in ("als", "dessen", "deren") or word.endswith("s"))
    return is_surname and not _is_common_noun(text, mention, following)


def _is_form_of_address(mention: Mention) -> bool:
    """Trades are surnames too, but offices and long compounds are not."""
    masculine = mention.role.masculine
    return mention.role.source == "compound" or masculine.lower().endswith(affixes("forms_of_address"))


def _is_predicate_next(text: str, mention: Mention) -> bool:
    """*weil Peter Lehrer ist*"""
    after = clause_after(text, mention.end)
    return bool(after) and all(word in table("copulas") for word in after)


def _is_common_noun(text: str, mention: Mention, following: Mention | None) -> bool:
    """Whether a bare *Fischer* or *Richter* shows itself to be no name."""
    before = mention.phrase.before.text
    if mention.cells <= PLURAL or before.lower() in word_class("singular_words"):
        return True
    if _is_listed_with_role(mention, following) or has_tag(text, mention.end):
        return True
    after = words_after(text, mention.end)
    if after and (is_known_name(bare(after[0])) or looks_like_name(bare(after[0]))):  # König Ludwig
        return not is_first_name(before)
    if before.isalpha() and before[0].isupper() and not mention.phrase.before.wrapped:  # Minister Fischer
        return before.lower() in function_words() and _has_plural_verb(text, mention)
    is_predicate = mention.number == "sg" and any(
        word in table("copulas") for word in clause_before(text, mention.start)[1:]
    )
    return is_predicate or _has_plural_verb(text, mention) or is_title(text, mention.phrase, mention.end)


def _has_plural_verb(text: str, mention: Mention) -> bool:
    """*Richter entscheiden*, *Wir suchen Richter*: a verb in the plural stands right beside the noun."""
    beside = [mention.phrase.before.text, *clause_after(text, mention.end)[:1]]
    return not mention.cells.isdisjoint(PLURAL) and any(
        word.islower()
        and (word.endswith(("en", "ern", "eln")) or word == "sind")
        and not (word in function_words() or read_determiner(word))
        for word in beside
    )


def _stands_before_noun(text: str, mention: Mention) -> bool:
    """*Berliner Luft*, *die Schweizer politische Kultur*, *Deutsche Bahn*; not *der Abgeordnete Merz*."""
    for word in words_after(text, mention.end)[:3]:
        plain = bare(word)
        if plain[:1].isupper():
            if "adjective" in mention.reading.doubts and _precedes_name(text, mention, plain):
                return False
            return plain.lower() not in function_words() and not read_determiner(plain)
        adjective = read_adjective(word)
        if not (adjective and adjective.certain):
            break
    return False


def _precedes_name(text: str, mention: Mention, word: str) -> bool:
    return word in word_class("addresses") or looks_like_name(word) or has_tag(text, mention.end)


def _is_verb(text: str, mention: Mention) -> bool:
    """*Boten sie mehr?*"""
    after = words_after(text, mention.end)
    opens_clause = mention.phrase.is_bare and not clause_before(text, mention.start)
    return (
        opens_clause and bool(after) and bare(after[0]).lower() in ("sie", "wir", "die", "ihm", "ihr", "sich")
    )


def _is_other_noun(text: str, mention: Mention) -> bool:
    """Whether the words before it fit the noun of the other gender: *die Leiter*, *das Erbe*."""
    word = text[mention.start : mention.end].rpartition("-")[2].capitalize()
    phrase = mention.phrase
    genders = set(listed_genders(word)) or set(noun_genders(word))
    if word != mention.role.masculine.rpartition("-")[2].capitalize():  # Kunden, Zeugen
        return phrase.before.text.lower() in ("das", "beim")
    if not phrase.determiner:
        return bool(read_determiner(phrase.before.text)) or _before_has_determiner(text, mention)
    if "f" in genders and phrase.determiner.cells["female"] & SINGULAR:
        return not _is_nominative_masculine(mention) and not _has_plural_verb(text, mention)
    return "n" in genders and phrase.determiner_word.text.lower() in (
        "ein",
        "sein",
        "ihr",
        "mein",
        "dem",
        "vom",
    )


def _before_has_determiner(text: str, mention: Mention) -> bool:
    """*eine hohe Leiter*, *das reiche Erbe*: a determiner that the role noun did not agree with."""
    before = mention.phrase.before
    return bool(read_adjective(before.text) and read_determiner(word_before(text, before.start).text))


def _is_nominative_masculine(mention: Mention) -> bool:
    """*Der Leiter* is a man unless a preposition or a noun governs it: *auf der Leiter*."""
    before = mention.phrase.before.text
    is_governed = before.lower() in table("prepositions") or (before.isalpha() and bool(noun_genders(before)))
    return ("nom", "sg") in mention.cells and not is_governed


def _is_person(text: str, mention: Mention, following: Mention | None) -> bool:
    """Whether the context shows that a word such as *Drucker* means a person."""
    phrase = mention.phrase
    if has_tag(text, mention.end) or _is_listed_with_role(mention, following):
        return True
    if any(adjective.stem in word_class("personal_adjectives") for _, adjective in phrase.adjectives):
        return True
    if phrase.before.text in word_class("addresses"):
        return True
    after = words_after(text, mention.end)
    if after and (is_first_name(after[0]) or after[0] in word_class("addresses")):
        return True
    return _is_occupation(text, mention)


def _is_occupation(text: str, mention: Mention) -> bool:
    """*Er arbeitet als Drucker*, *eine Ausbildung zum Drucker*, *Er ist Drucker von Beruf*."""
    phrase = mention.phrase
    clause = [word.lower() for word in clause_before(text, phrase.start) + clause_after(text, mention.end)]
    if phrase.before.text.lower() == "als" or phrase.determiner_word.text == "zum":
        return any(word.startswith(affixes("work_words")) for word in clause)
    is_predicate = phrase.is_bare and any(word in table("copulas") for word in clause[:3])
    return is_predicate and ("beruf" in clause or clause[0] in ("ich", "du"))


def _is_listed_with_role(mention: Mention, following: Mention | None) -> bool:
    neighbours = [mention.partner, following if following and following.partner is mention else None]
    return any(other and not other.reading.doubts & {"thing", "surname"} for other in neighbours)
