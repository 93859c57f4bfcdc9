"""Where a wording would be wrong or clumsy among the words around it, and so the fallback is written."""

import re
from collections.abc import Collection, Mapping

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import read_determiner
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import is_lemma, noun_genders
from ggs.german.roles import Number
from ggs.german.wordings import Term
from ggs.mentions.judge.accounts import is_managed_account
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.find.open_compounds import start_of_open_compound
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.titles import opens_sentence
from ggs.mentions.syntax.words import bare, bare_words
from ggs.rewrite.styles.style import Wording

_NEAR = 4  # words
_MASCULINE = re.compile(
    r"(?<![*:/_])(?<!oder )\b(?:([Ee]r|[Ii]h[nm])|[Ss]ein(?:e[mnrs]?|(?= \w*[A-ZÄÖÜ])))\b"
    r"(?![*:/_]\w|/-| oder (?:sie|ihr))"
)
_PARTICIPLE = re.compile(r"(\w{3,}?)(?:e|(?<=e[lr]))nd$")


def fits(mention: Mention, number: Number, term: Term) -> bool:
    if term.adjectives and not _has_room_for_adjective(mention, number):
        return False
    is_participle = bool(term.adjectives and term.gender and term.adjectives[-1].endswith("nd"))
    if is_participle and mention.phrase.has_determiner("mein", "dein", "sein", "ihr", "unser"):
        return False  # a pupil is somebody's, but nobody says ihre lernende Person
    is_governed = mention.phrase.is_bare and mention.phrase.after in table("prepositions")
    if is_participle and is_governed and mention.phrase.after not in word_class("singular_words"):
        return False  # nach absendender Person
    if is_participle and (_has_genitive_object(mention) or is_managed_account(mention)):
        return False
    if _repeats(mention, term) or _takes_in_others(mention, term):
        return False
    return not (number == "sg" and _lends_determiner(mention, term))


def _has_room_for_adjective(mention: Mention, number: Number) -> bool:
    """*Projekt Verantwortlicher* has none, and *Du bist verantwortliche Person* lacks its article.

    Nor is a post called *mitarbeitende Person (m/w/d)* or *wissenschaftliche mitarbeitende Person*.
    """
    text, phrase = mention.passage.text, mention.phrase
    own_end = max([phrase.start, phrase.determiner_word.end, *(word.end for word, _ in phrase.adjectives)])
    if text[own_end : mention.start].strip() or start_of_open_compound(mention, number) < mention.start:
        return False
    if number == "pl":
        return True
    is_ranked = any(one.stem.endswith(affixes("classifying_adjectives")) for _, one in phrase.adjectives[-1:])
    if is_ranked or mention.has_tag or (mention.is_title and mention.words_after):
        return False
    is_bare_noun = phrase.after in ("als", *table("prepositions")) or opens_sentence(text, phrase.start)
    is_listed = mention.partner is not None and mention.partner.number == "sg"
    return is_bare_noun or is_listed or bool(phrase.determiner)


def _has_genitive_object(mention: Mention) -> bool:
    """*der Absender der Einladung* is not *die absendende Person der Einladung*."""
    words = mention.clause_after
    determiner = read_determiner(words[0]) if words else None
    noun = next((word for word in words[1:4] if word[0].isupper()), "")
    if not determiner or determiner.preposition or not noun:
        return False
    is_feminine = words[0].endswith("er") and not load_lexicon().lookup(noun) and "f" in noun_genders(noun)
    return is_feminine or determiner.cells["male"] == {("gen", "sg")}


def _repeats(mention: Mention, term: Term) -> bool:
    """*Dort forschen Forschende*, *Lehrkräfte und andere Lehrkräfte*"""
    before = mention.passage.clause_before(mention.start)
    near = bare_words([*before[-_NEAR:], *mention.clause_after[:_NEAR]])
    own = (term.adjectives[-1].split()[-1] if term.adjectives else term.noun).lower()
    if verb := _PARTICIPLE.fullmatch(own):
        forms = re.compile(rf"(?:ge)?{re.escape(verb[1])}(?:e?n|e?te?n?|end(?:e[mnrs]?)?)")
        if any(forms.fullmatch(word) for word in near):
            return True
    noun = re.compile(rf"{re.escape(term.noun.removesuffix('en'))}e?[nr]?")
    return not term.adjectives and any(noun.fullmatch(word) for word in near)


def _takes_in_others(mention: Mention, term: Term) -> bool:
    """*Schüler und Studenten zahlen weniger* names two groups, and both are *Lernende*."""
    others = table("wider_wordings").get((term.adjectives or (term.noun,))[-1].lower(), ())
    sentence = mention.passage.text_of(mention.sentence_number).lower()
    return any(other in sentence for other in others)


def _lends_determiner(mention: Mention, term: Term) -> bool:
    """In *ein Lehrer oder Vormund*, the second noun needs the first one's *ein*."""
    joint, noun, *_ = (*mention.words_after, "", "")
    if not mention.phrase.determiner or joint not in word_class("conjunctions") or not noun[:1].isupper():
        return False
    is_role = bool(load_lexicon().lookup(bare(noun)))  # then `without_mismatches` decides
    return (
        not is_role and is_lemma(bare(noun)) and noun_genders(bare(noun)) == {"m"} and term.gender != "male"
    )


def sure_wordings(
    chosen: list[Judged], wordings: Mapping[int, Wording], found: Collection[int]
) -> dict[int, Wording]:
    """Less those that a masculine pronoun may mean, other than the pronouns that were `found` to change."""
    unsure = {
        one.mention.start
        for one in chosen
        if one.number == "sg" and one.mention.start in wordings and _has_loose_pronoun(one, found)
    }
    return without_mismatches(chosen, {start: wordings[start] for start in wordings if start not in unsure})


def _has_loose_pronoun(judged: Judged, found: Collection[int]) -> bool:
    """After *die mietende Person*, an *er* that stays would seem to be somebody else.

    A pronoun in the next sentence is likely to mean the noun only if that is the subject.
    """
    mention, passage = judged.mention, judged.mention.passage
    is_subject, number = (
        bool(judged.verdict.cell and judged.verdict.cell[0] == "nom"),
        mention.sentence_number,
    )
    end = passage.sentences[number][1]
    reach = passage.sentences[number + 1][1] if is_subject and passage.continues(number + 1) else end
    loose = (one for one in _MASCULINE.finditer(passage.text, mention.end, reach) if one.start() not in found)
    return any(one[1] or one.start() < end for one in loose)


def without_mismatches(chosen: list[Judged], wordings: Mapping[int, Wording]) -> dict[int, Wording]:
    """Singulars that share a determiner are all worded in one gender, or none is."""
    kept = dict(wordings)
    groups: dict[int, list[int]] = {}
    for mention in (one.mention for one in chosen if one.number == "sg"):
        if mention.phrase.determiner:
            groups[mention.start] = [mention.start]
        elif mention.partner and mention.partner.start in groups:
            groups[mention.start] = groups[mention.partner.start]
            groups[mention.start].append(mention.start)
    for group in groups.values():
        if len({wordings[start].genders if start in wordings else None for start in group}) > 1:
            for start in group:
                kept.pop(start, None)
    return kept
