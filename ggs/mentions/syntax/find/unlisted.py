"""Nouns for people that have no pair in the lexicon, but whose phrase shows a gender or a gender mark.

Text for readers needs them: *einen Data Engineer*, *Enkel:innen*, *Krankenschwester*. The study does not,
since they are no pairs to measure, and some are the defining words.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from ggs.german.compounds import ends_in_word, splits
from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import PLURAL, SINGULAR, is_participle
from ggs.german.lexicon import Lexicon
from ggs.german.marks import LETTER, MARKED_ENDINGS, UPPER, split_marked
from ggs.german.names import is_first_name
from ggs.german.nouns import NO_UMLAUTS, is_lemma, listed_genders, name_kinds
from ggs.german.roles import Reading, Role
from ggs.german.unpaired import unlisted_title
from ggs.io.wordlists import lexicon_rows
from ggs.mentions.syntax.find.scan import Candidate, stands_alone
from ggs.mentions.syntax.words import word_before

_PART = rf"[{UPPER}][{LETTER}]{{1,40}}+"
_WORD = re.compile(rf"(?<![\w-])({_PART}(?:-(?:{_PART}|ler)){{0,4}}+)({MARKED_ENDINGS})")
_PARTICIPLE = re.compile(r"(\w{3,}(?:nd|t|ig|en))e[nr]?")
_ONLY_BY_CHANCE = re.compile(r"(?:[^w]?end|tet)e[nr]?")
_THIRD = "Dritt"  # the one ordinal that names anybody
_HALF_REACH = 60  # characters
_RANK = re.compile(r" (?:de[rs]|im|in|aus|von|vom) ")
_ONLY_A_GENDER_MARK = re.compile(r"(?:\*in|(?:[*:_·]|/-)innen|[a-z]Innen)$")  # not LinkedIn, Türen (innen)


def scan_unlisted(text: str, lexicon: Lexicon) -> Iterator[tuple[int, Candidate]]:
    for match in _WORD.finditer(text):
        word = match[0]
        is_marked = match[2] or word.endswith(("In", "Innen"))
        reading = _marked(word) if is_marked else unlisted_title(word) or _made_noun(word)
        if not reading or (word.startswith(_THIRD) and _is_ordinal(match)):
            continue
        if _is_new(reading.role, word, lexicon) and stands_alone(text, *match.span()):
            is_half = not is_marked and reading.role.kind == "adjectival" and _is_half(match, reading.role)
            readings = tuple(reading.role.readings(word)) if is_half else (reading,)
            yield match.start(), Candidate(len(word), readings, marked=bool(is_marked))


def _is_half(match: re.Match[str], role: Role) -> bool:
    """*eine Prüfende oder ein Prüfender*: only in a pair is such a word read as a feminine."""
    noun, start = re.escape(role.feminine), max(0, match.start() - _HALF_REACH)
    pair = re.compile(rf"{noun}[nr]?(?: oder | bzw\. | ?/ ?)(?:[a-zß-ÿ]+ ){{1,4}}{noun}[nr]?\b")
    near = pair.finditer(match.string, start, match.end() + _HALF_REACH)
    return any(one.start() <= match.start() < one.end() for one in near)


def _is_new(role: Role, word: str, lexicon: Lexicon) -> bool:
    """The lexicon takes any *Versenderin* for a person, even where it does not know the masculine."""
    if role.source == "derivation":
        return bool(lexicon.lookup(role.feminine)) and not lexicon.lookup(word)
    return lexicon.lacks(role)


@lru_cache(maxsize=1 << 12)
def _made_noun(word: str) -> Reading | None:
    return _agent(word) or _participle(word) or _third_party(word)


def _third_party(word: str) -> Reading | None:
    """*ein Dritter*"""
    stem = word.rstrip("nr").removesuffix("e")
    role = Role(stem + "er", stem + "e", stem + "en", stem + "e", "unlisted")
    reading = next(role.readings(word), None) if stem == _THIRD else None
    return reading and Reading(role, "male", reading.cells)


def _is_ordinal(match: re.Match[str]) -> bool:
    """*Heinrich der Dritte*, *am Dritten*, *der Dritte der Liga*."""
    before = word_before(match.string, match.start())
    if before.text.lower() in table("contractions") and before.text.lower() != "vom":
        return True
    is_definite = before.text.lower() in ("der", "des", "dem", "den", "vom")
    is_ruler = is_first_name(word_before(match.string, before.start).text.removesuffix("s"))
    return is_definite and bool(is_ruler or _RANK.match(match.string, match.end()))


def _agent(word: str) -> Reading | None:
    """*Versender* comes from a verb with a particle. It is no kind of *Sender*, and no participle."""
    masculine = word[:-1] if word.endswith(("ern", "ers")) else word
    if not masculine.endswith("er") or listed_genders(masculine) or name_kinds(masculine):
        return None
    for first, head in [("", masculine.lower()), *splits(masculine)]:
        match = _after_particle().fullmatch(head.lower())
        plain = match[1].capitalize() if match else ""
        if is_lemma(plain) and listed_genders(plain.removesuffix("er") + "ung"):  # Sender, Sendung
            is_by_chance = first and not listed_genders(first.rstrip("-"))  # Wass-erspender
            if is_by_chance or listed_genders(head.capitalize()):
                return None
            role = Role(masculine, masculine + "in", masculine + "s", masculine, "derivation")
            return Reading(role, "male", next(role.readings(word)).cells, frozenset({"thing"}))
    return None


@cache
def _after_particle() -> re.Pattern[str]:
    particles = (part for part, kind in lexicon_rows("first-parts.tsv") if kind == "particle")
    return re.compile(rf"(?:{'|'.join(particles)})(\w{{3,}}er)")


def _participle(word: str) -> Reading | None:
    """*der Prüfende*, *ein Gewählter*, *der Wartepflichtige*. The finder wants a masculine determiner too."""
    match = _PARTICIPLE.fullmatch(word)
    if not match or name_kinds(word) or _is_other_noun(word):
        return None
    stem = match[1]
    if stem.lower().endswith(affixes("neuter_participles")) or _is_verb_stem(stem):
        return None
    role = Role(stem + "er", stem + "e", stem + "en", stem + "e", "unlisted")
    is_active = stem.endswith(("end", "ernd", "elnd", "pflichtig", "berechtigt"))
    if not is_active and (not is_participle(stem.lower()) or listed_genders(stem)):
        return None
    return Reading(role, "male", next(role.readings(word)).cells, frozenset({"adjective"}))


def _is_verb_stem(stem: str) -> bool:
    """*vor dem Absenden* and *zum Bearbeiten* are infinitives, whose stem only ends as a participle does."""
    match = _after_particle().fullmatch(stem.lower() + "er")
    stems = stem, match[1].removesuffix("er").capitalize() if match else stem
    return stem.endswith(("end", "t")) and any(listed_genders(one + "ung") for one in stems)


def _is_other_noun(word: str) -> bool:
    """*Legende*, *Energie-wende*, *Tages-berichte*; not *Überho-lende*.

    *Vertrags-ende* does no harm, since no masculine article fits it.
    """
    if listed_genders(word):
        return _is_plain_noun(word)
    heads = (head for first, head in splits(word) if len(head) > 3 and ends_in_word(first.lower()))
    return any(_is_plain_noun(head.title()) for head in heads if not _ONLY_BY_CHANCE.fullmatch(head))


def _is_plain_noun(word: str) -> bool:
    """One of the dictionary that does not decline as an adjective."""
    stem = word.rstrip("nr").removesuffix("e")
    is_adjectival = listed_genders(stem + "er") and not any(map(listed_genders, (stem, stem + "ers")))
    return bool(listed_genders(word)) and not is_adjectival


def _marked(word: str) -> Reading | None:
    marked = split_marked(word)
    if not marked or " " in word or not marked.plain_forms[0].endswith("in"):
        return None
    stem = marked.plain_forms[0].removesuffix("in")
    role = _role(stem)
    is_person = role.masculine.lower().endswith(_persons())
    if not is_person and not _ONLY_A_GENDER_MARK.search(word):
        return None
    return Reading(role, "female", PLURAL if marked.plural else SINGULAR)


def _role(stem: str) -> Role:
    """Declined as the dictionary has it: *Enkel*, *Ehegatt(e)*, *Gäst*."""
    last = stem.rpartition("-")[2]
    first = stem.removesuffix(last)
    singulars = last, last + "e", last.translate(NO_UMLAUTS)
    masculine = next((one for one in singulars if is_lemma(one) and "m" in listed_genders(one)), last)
    if masculine in word_class("english_titles"):
        plural = masculine + "s"
    elif masculine.endswith(("er", "el")):
        plural = masculine
    else:
        is_strong = masculine == last.translate(NO_UMLAUTS) != last or "m" in listed_genders(masculine + "s")
        plural = last + ("e" if is_strong else "en")
    genitive = plural if plural.endswith("en") else masculine + "s"
    return Role(first + masculine, stem + "in", first + genitive, first + plural, "unlisted")


@cache
def _persons() -> tuple[str, ...]:
    others = (word for word, kind in lexicon_rows("non-roles.tsv") if kind in ("defining", "kin", "unpaired"))
    return tuple(word.lower() for word in (*others, *affixes("english_titles")))
