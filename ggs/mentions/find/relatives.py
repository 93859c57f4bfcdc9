"""Telling a relative pronoun from the article that it looks like."""

from ggs.german.grammar import function_words, table, verb_forms, word_class
from ggs.german.inflection import PLURAL, Cells, read_determiner
from ggs.german.names import looks_like_name
from ggs.german.nouns import noun_genders
from ggs.mentions.phrase import Phrase
from ggs.mentions.words import bare, clause_after, word_before


def is_relative_pronoun(text: str, phrase: Phrase, end: int, cells: Cells) -> bool:
    """Whether the phrase's determiner opens a relative clause instead: *der Mann, der Lehrer ist*.

    `cells` are those that the noun's own form allows.
    """
    before = phrase.before
    if before.text in table("prepositions"):  # die Schule, an der Lehrer fehlen
        before = word_before(text, before.start)
    if not before.text.endswith(",") or phrase.determiner_word.text not in table("relative_pronouns"):
        return False
    antecedent, rest = bare(before.text), clause_after(text, end)
    if not rest:
        return False
    is_noun = antecedent[:1].isupper() or read_determiner(antecedent)
    if ("acc", "pl") in cells and not phrase.cells <= PLURAL and _opens_with_bare_plural(phrase, rest):
        # Far from its noun, only "die Angestellte" is taken so: "der Leiter des Amts kam" is a main clause.
        is_far = phrase.determiner_word.text == "die" and len(rest) > 1
        if is_far or (is_noun and _agrees(phrase, antecedent)):
            return True
    if not is_noun:
        return False
    if not word_class("copulas").isdisjoint(rest) and verb_forms().issuperset(rest):
        return True
    return _has_verb_last(rest) and _may_stand_bare(phrase, rest) and _agrees(phrase, antecedent)


def has_plural_relative(text: str, end: int) -> bool:
    """*den Kunden, die einen Termin haben*; but *den Kunden, die Rechnung zu zahlen*."""
    words = clause_after(text, end + 1) if text.startswith(", ", end) else []
    if "denen" in words[:2]:
        return True
    if len(words) < 2 or words[0] != "die" or _ends_in_infinitive(words):
        return False
    is_list = not word_class("conjunctions").isdisjoint(words[2:3]) and words[1][0].isupper()
    return (
        words[-1].islower()
        and words[-1] not in function_words()
        and not is_list
        and (words[-1].endswith(("n", "sind")) or words[1].lower() in word_class("personal_pronouns"))
    )


def _opens_with_bare_plural(phrase: Phrase, rest: list[str]) -> bool:
    """*ein Betrieb, der Angestellte entlässt*, *ein Kurs, den junge Lehrer mögen*."""
    if any(adjective.ending != "e" for _, adjective in phrase.adjectives) or _ends_in_infinitive(rest):
        return False
    if rest[-1] in word_class("particles") or read_determiner(rest[-1]):  # Er trat bei dem Fürsten ein.
        return False
    is_subject = phrase.determiner_word.text in ("den", "dem")
    is_list = len(rest) > 2 and rest[0] in word_class("conjunctions") and not read_determiner(rest[1])
    is_last = rest[-1] in word_class("auxiliaries") or _has_verb_last(rest[2:] if is_list else rest)
    return is_last and (rest[-1].endswith("n") or not is_subject)


def _ends_in_infinitive(words: list[str]) -> bool:
    return "zu" in words[-2:] or "zu" in words[-1][2:-4]


def _has_verb_last(words: list[str]) -> bool:
    """*die Entwickler dringend suchen* is a subordinate clause, *die Entwickler suchen Arbeit* is none."""
    first, last = words[0], words[-1]
    has_verb_second = len(words) > 1 and first.islower() and first not in function_words()
    is_verb = last.islower() and last not in function_words()
    return is_verb and not has_verb_second and first not in word_class("conjunctions")


def _may_stand_bare(phrase: Phrase, rest: list[str]) -> bool:
    """Only a plural needs no article, or a title before its name: *der Graf Ottos Mantel trug*."""
    return not phrase.cells.isdisjoint(PLURAL) or looks_like_name(rest[0])


def _agrees(phrase: Phrase, antecedent: str) -> bool:
    genders = table("relative_pronouns")[phrase.determiner_word.text][0]
    if phrase.after in table("prepositions") and phrase.determiner_word.text == "der":
        genders = "f"
    may_be_plural = antecedent.endswith(("e", "n", "er", "s"))
    return ("p" in genders and may_be_plural) or not noun_genders(antecedent).isdisjoint(genders)
