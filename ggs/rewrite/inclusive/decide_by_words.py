"""What `--scope generic` leaves on the evidence of the neighbouring words."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import read_adjective, read_determiner
from ggs.german.modifiers import is_title_part
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.neighbours import (
    OPENERS,
    bare,
    clause_after,
    line_after,
    line_before,
    word_before,
    words_after,
)
from ggs.german.nouns import noun_genders
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.mentions import Mention

PARTICULAR = "particular person"
ORGANISATION = "organisation"

_APPOSITION = re.compile(
    r"(?P<attribute> [^,.;:!?()]{1,60}?)?(?:,|:| \(| [-–]) ?(?P<first>\S+) (?P<second>\S+)"
)


def reason_by_words(text: str, mention: Mention, neighbours: Sequence[Mention]) -> str | None:
    """Why `mention` stays, or None. `neighbours` are the mentions around it."""
    if is_open_to_all(text, mention):
        return None
    if mention.form == "feminine" and not _is_job_title(text, mention):
        return "feminine form"
    if _is_in_proper_name(text, mention) or _is_in_longer_term(text, mention):
        return "part of a term"
    if _is_contrasted(mention, neighbours):
        return "men are meant"
    if _is_kind_of_firm(mention) and not is_title(text, mention.phrase, mention.end):
        return ORGANISATION
    is_named = _follows_name(text, mention) or _precedes_name(text, mention)
    return PARTICULAR if is_named or _is_singled_out(text, mention) else None


def is_open_to_all(text: str, mention: Mention) -> bool:
    """A gender mark or tag says that anybody is meant; but not in *Assistenz der Leiterin (m/w/d)*."""
    determiner = mention.phrase.determiner
    if mention.form == "inclusive" or (determiner and determiner.doubled):
        return True
    is_attribute = (
        determiner and not determiner.preposition and mention.cells <= {("gen", "sg"), ("dat", "sg")}
    )
    return not is_attribute and has_tag(text, mention.end)


def _is_job_title(text: str, mention: Mention) -> bool:
    """A title, but no salutation (*Liebe Kollegin*), and none beside a name (*Anna Roth - Leiterin*)."""
    if mention.phrase.has_adjective("greetings") or not is_title(text, mention.phrase, mention.end):
        return False
    line = f"{line_before(text, mention.start)} {line_after(text, mention.end)}".split()
    return not any(is_first_name(bare(word)) or word in word_class("addresses") for word in line)


def _is_in_proper_name(text: str, mention: Mention) -> bool:
    """*Bund der Steuerzahler*, *Ärzte ohne Grenzen*."""
    return any(
        name in text[max(0, mention.end - len(name)) : mention.start + len(name)]
        for name in word_class("proper_names")
    )


def _is_kind_of_firm(mention: Mention) -> bool:
    """*Netzbetreiber*, *IT-Dienstleister*, *bei einem Hersteller*; but a plain *Anbieter* may be anybody."""
    if not mention.ends_in("firm_roles"):
        return mention.ends_in("firm_nouns")
    is_compound = mention.role.masculine.lower() not in affixes("firm_roles")
    return is_compound or (mention.phrase.after == "bei" and mention.number == "sg")


def _is_singled_out(text: str, mention: Mention) -> bool:
    """*mir als Volkswirt*, *der Kollege hat gesagt*, *der damalige Chef*, *der russische Präsident*."""
    phrase = mention.phrase
    if phrase.after == "als":
        return word_before(text, phrase.before.start).text.lower() in ("mich", "mir")
    if not _is_definite_singular(mention):
        return False
    has_spoken = not word_class("speech_participles").isdisjoint(clause_after(text, mention.end))
    if has_spoken and mention.ends_in("speakers") and ("nom", "sg") in mention.cells:
        return True
    return any(
        adjective.stem.endswith(affixes("particular_adjectives"))
        or (adjective.stem.endswith("isch") and mention.ends_in("heads_of_state"))
        for _, adjective in phrase.adjectives
    )


def _is_definite_singular(mention: Mention) -> bool:
    determiner = mention.phrase.determiner
    return determiner is not None and determiner.is_article and mention.number == "sg"


def _is_in_longer_term(text: str, mention: Mention) -> bool:
    """*im Influencer Marketing*, *mit System Center Operations Manager*."""
    phrase = mention.phrase
    following = "".join(words_after(text, mention.end)[:1])
    if phrase.determiner:
        return phrase.determiner.preposition in ("in", "an") and following[:1].isupper()
    if mention.number == "sg" or not mention.may_be_singular or mention.partner:
        return False
    is_last_part = mention.follows_noun and not phrase.before.wrapped and phrase.is_bare
    return bare(following) in word_class("title_parts") or (
        is_last_part and (phrase.start < mention.start or is_title_part(phrase.before.text))
    )


def _is_contrasted(mention: Mention, neighbours: Sequence[Mention]) -> bool:
    """*männliche Bewerber*, *mehr Lehrerinnen als Lehrer*, *der König und die Königin*."""
    return mention.phrase.has_adjective("gender_adjectives") or any(
        other.role == mention.role and {other.form, mention.form} == {"masculine", "feminine"}
        for other in neighbours
    )


def _follows_name(text: str, mention: Mention) -> bool:
    """*Herr Kollege*, *Anna Roth, Leiterin*, *mein Bruder, ein Lehrer*; a signature's second line."""
    phrase = mention.phrase
    before = phrase.before
    if before.text.lstrip(OPENERS) in word_class("addresses"):
        return True
    if before.text in word_class("kin") and phrase.is_bare and not clause_after(text, mention.end):
        return mention.may_be_singular  # Meine Tante ist Ärztin, mein Onkel Lehrer.
    if before.text == "(":
        before = word_before(text, before.start)
    elif not (before.text.endswith(",") or before.wrapped):
        return False
    if not mention.may_be_singular or not all(map(_belongs_to_attribute, words_after(text, mention.end)[:1])):
        return False
    name, earlier = bare(before.text), word_before(text, before.start).text.lstrip(OPENERS)
    if name in word_class("kin"):
        return not before.wrapped and phrase.determiner is not None
    is_full_name = is_first_name(earlier) or earlier in word_class("addresses")
    return name[:1].isupper() and (is_full_name or _is_only_a_name(name))


def _belongs_to_attribute(written: str) -> bool:
    """Whether the word may stand in what follows a title: *Leiter des Amts für Sport und Kultur*."""
    word = bare(written)
    is_joining = word in table("prepositions") or word in word_class("conjunctions")
    return not word.islower() or is_joining or read_determiner(word) is not None


def _is_only_a_name(word: str) -> bool:
    return is_known_name(word) and not noun_genders(word)


def _precedes_name(text: str, mention: Mention) -> bool:
    """*Minister Habeck*, *Graf von Moltke*, *der Kollege von der AfD, Peter Roth*."""
    first, second, *_ = *words_after(text, mention.end), "", ""
    if first == "von" and mention.phrase.is_bare and _is_only_a_name(bare(second)):
        return True
    if first and _opens_name(text, mention, first):
        return True
    if _attribute_ends_in_name(text, mention):
        return True
    match = _APPOSITION.match(line_after(text, mention.end))
    if not match or not mention.may_be_singular:
        return False
    attribute = (match["attribute"] or "").split()
    is_name = match["first"] in word_class("addresses") or (
        is_first_name(match["first"]) and match["second"][0].isupper()
    )
    return is_name and all(_belongs_to_attribute(word) or read_adjective(word) for word in attribute)


def _attribute_ends_in_name(text: str, mention: Mention) -> bool:
    """*der Chef der Agentur für Arbeit Detlef Scheele*; but *der Anwalt von Peter Roth* is not Peter Roth."""
    if not _is_definite_singular(mention):
        return False
    words = list(takewhile(_belongs_to_attribute, clause_after(text, mention.end)))
    if not words or words[0] not in ("der", "des", "und"):
        return False
    return any(
        noun_genders(noun) and not is_first_name(noun) and is_first_name(first) and looks_like_name(last)
        for noun, first, last in zip(words[1:], words[2:], words[3:], strict=False)
        if noun[0].isupper()
    )


def _opens_name(text: str, mention: Mention, written: str) -> bool:
    word, phrase = bare(written), mention.phrase
    if written in word_class("addresses") or is_first_name(written):
        return mention.may_be_singular or not noun_genders(word)
    if not mention.may_be_singular:  # die Kollegen Roth und Merz
        return _is_only_a_name(word)
    is_indefinite = phrase.determiner and phrase.determiner.stem in word_class("indefinite_determiners")
    if is_indefinite or phrase.after == "als":  # als Manager Payroll
        return _is_only_a_name(word)
    if is_title(text, phrase, mention.end):
        return is_known_name(word)
    return looks_like_name(word) and not (noun_genders(word) and mention.number == "pl")
