"""Which mentions `--scope generic` leaves: those of particular persons, and feminine forms."""

import re

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import SINGULAR, read_adjective, read_determiner
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.neighbours import OPENERS, bare, line_after, line_before, word_before, words_after
from ggs.german.nouns import name_kinds, noun_genders
from ggs.german.roles import Cell
from ggs.german.syntax import Sentence, Token
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.mentions import Mention

PARTICULAR = "particular person"
ORGANISATION = "organisation"

_NAME_AFTER = re.compile(r"(?: [^,.;:!?()]{1,60})?(?:,|:| \(| [-–]) ?(?P<name>\S+)(?P<more>(?: \S+){0,3})")
_SECOND_PERSON = frozenset({"du", "Du", "dich", "Dich", "dir", "Dir", "Sie", "Ihnen"})


def reason_by_words(text: str, mention: Mention, neighbours: list[Mention]) -> str | None:
    """Why the words around `mention` say that it stays. `neighbours` are the mentions of its sentence."""
    if mention.form == "inclusive" or _is_advertised(text, mention):
        return None
    if mention.form == "feminine" and not _is_job_title(text, mention):
        return "feminine form"
    if _is_contrasted(mention, neighbours):
        return "men are meant"
    if _follows_name(text, mention) or _precedes_name(text, mention):
        return PARTICULAR
    return None


def reason_by_parse(
    text: str, mention: Mention, cell: Cell, sentence: Sentence, after_generic: bool
) -> str | None:
    """Why the parse says that `mention` stays. After a generic noun, *er* is nobody in particular."""
    token = sentence.at(mention.start)
    if token is None or mention.form == "inclusive" or _is_advertised(text, mention):
        return None
    if cell[1] == "sg" and _holds_office(mention):
        return PARTICULAR
    if cell[1] == "sg" and _is_title_of_next(text, mention, sentence, token):
        return PARTICULAR
    for other in _equated(mention, cell, sentence, token):
        written = text[other.start : other.end]
        if written in word_class("kin") or written in word_class("addresses"):
            return PARTICULAR
        if cell[1] == "pl":
            continue
        if written.lower() in ("ich", "mich") or (written.lower() in ("er", "ihn") and not after_generic):
            return PARTICULAR
        if other.tag == "NE" and written not in word_class("title_parts"):
            return PARTICULAR if looks_like_name(written) else ORGANISATION
        if written.lower() in ("wir", "uns") or _is_organisation(written):
            return ORGANISATION
    return None


def _is_advertised(text: str, mention: Mention) -> bool:
    """A gender tag or a doubled determiner says that anybody is meant."""
    determiner = mention.phrase.determiner
    if determiner and determiner.doubled:
        return True
    is_attribute = (
        determiner and not determiner.preposition and mention.cells <= {("gen", "sg"), ("dat", "sg")}
    )
    return not is_attribute and has_tag(text, mention.end)


def _is_job_title(text: str, mention: Mention) -> bool:
    """A title, but no salutation (*Liebe Kollegin*), and none beside a name (*Anna Roth - Leiterin*)."""
    is_greeting = any(adjective.stem in word_class("greetings") for _, adjective in mention.phrase.adjectives)
    line = f"{line_before(text, mention.start)} {line_after(text, mention.end)}".split()
    has_name = any(is_first_name(bare(word)) or word in word_class("addresses") for word in line)
    return not is_greeting and not has_name and is_title(text, mention.phrase, mention.end)


def _is_contrasted(mention: Mention, neighbours: list[Mention]) -> bool:
    """*männliche Bewerber*, *mehr Lehrerinnen als Lehrer*, *der König und die Königin*."""
    if any(adjective.stem in ("männlich", "weiblich") for _, adjective in mention.phrase.adjectives):
        return True
    return any(
        other.role == mention.role and {other.form, mention.form} == {"masculine", "feminine"}
        for other in neighbours
    )


def _follows_name(text: str, mention: Mention) -> bool:
    """*Herr Kollege*, *Anna Roth, Leiterin*, *mein Bruder, ein Lehrer*; a signature's second line."""
    before = mention.phrase.before
    written = before.text.lstrip(OPENERS)
    if written in word_class("addresses"):
        return True
    if mention.cells.isdisjoint(SINGULAR):
        return False
    is_set_off = (
        written.endswith(",")
        or before.wrapped
        or text[mention.phrase.start - 1 : mention.phrase.start] == "("
    )
    if not before.text:
        before = word_before(text, mention.phrase.start - 1) if is_set_off else before
    if not is_set_off or not _ends_like_apposition(text, mention):
        return False
    name, earlier = bare(before.text), word_before(text, before.start).text.lstrip(OPENERS)
    if name in word_class("kin"):
        return not before.wrapped and bool(mention.phrase.determiner)
    is_full_name = is_first_name(earlier) or earlier in word_class("addresses")
    return name[:1].isupper() and (is_full_name or (is_known_name(name) and not noun_genders(name)))


def _ends_like_apposition(text: str, mention: Mention) -> bool:
    after = words_after(text, mention.end)
    first = bare(after[0]) if after else ""
    return _belongs_to_attribute(first)


def _belongs_to_attribute(word: str) -> bool:
    """Whether `word` may stand in what follows a title: *Leiter des Amts für Sport und Kultur*."""
    is_joining = word in table("prepositions") or word in word_class("conjunctions")
    return not word.islower() or is_joining or bool(read_determiner(word))


def _precedes_name(text: str, mention: Mention) -> bool:
    """*Minister Habeck*, *der Kollege von der AfD, Peter Roth*, *die Kollegen Roth und Merz*."""
    after = words_after(text, mention.end)
    if after and after[0] == "von" and len(after) > 1 and mention.phrase.is_bare:
        return is_known_name(bare(after[1])) and not noun_genders(bare(after[1]))
    if after and _opens_name(text, mention, after[0]):
        return True
    match = _NAME_AFTER.match(line_after(text, mention.end))
    if not match or mention.cells.isdisjoint(SINGULAR):
        return False
    gap = text[mention.end : mention.end + match.start("name")].split()
    is_attribute = all(_belongs_to_attribute(bare(word)) or read_adjective(word) for word in gap)
    name, more = match["name"], match["more"].split()
    is_full_name = name in word_class("addresses") or (is_first_name(name) and more and more[0][0].isupper())
    return is_attribute and bool(is_full_name)


def _opens_name(text: str, mention: Mention, written: str) -> bool:
    word = bare(written)
    if written in word_class("addresses") or is_first_name(written):
        return True
    if mention.cells.isdisjoint(SINGULAR):
        return is_known_name(word) and not noun_genders(word)
    is_job = mention.phrase.before.text.lower() == "als" or is_title(text, mention.phrase, mention.end)
    is_indefinite = mention.phrase.determiner and mention.phrase.determiner.stem in ("ein", "kein", "jed")
    if is_job or is_indefinite:  # als Manager Payroll
        return is_known_name(word) and not (noun_genders(word) and mention.phrase.before.text)
    return looks_like_name(word) and not (noun_genders(word) and mention.number == "pl")


def _is_title_of_next(text: str, mention: Mention, sentence: Sentence, token: Token) -> bool:
    """A name that the dictionary has as a noun or a place: *Minister Heil*, *der Kollege Brandenburg*."""
    following = sentence.beside(token, 1)
    if not following or not following.text.istitle() or is_title(text, mention.phrase, mention.end):
        return False
    if mention.phrase.before.text.lower() == "als" or following.text in word_class("title_parts"):
        return False
    is_genitive_place = "place" in name_kinds(following.text.removesuffix("s")) and following.text.endswith(
        "s"
    )
    return following.tag == "NE" and not is_genitive_place


def _holds_office(mention: Mention) -> bool:
    """*Der Bundeskanzler* is whoever holds the office, whereas *ein Minister* is anybody."""
    determiner = mention.phrase.determiner
    is_definite = determiner and determiner.stem in ("", "unser", "dies", "ihr", "sein")
    return bool(is_definite) and mention.role.masculine.lower().endswith(affixes("offices"))


def _equated(mention: Mention, cell: Cell, sentence: Sentence, token: Token) -> list[Token]:
    """The words that may name the same person: *Mein Bruder ist Lehrer*, *Sie wählten ihn zum Leiter*."""
    segment = sentence.segment(token)
    words = [other.text.lower() for other in segment]
    head = mention.partner or mention
    if head.phrase.before.text.lower() == "als":
        if not _SECOND_PERSON.isdisjoint(other.text for other in segment[1:] if other.label != "da"):
            return []
    elif head.phrase.determiner and head.phrase.determiner.preposition == "zu":
        if not any(word.startswith(affixes("appointing_verbs")) for word in words):
            return []
    elif cell[0] != "nom" or not _has_copula(segment):
        return []
    others = [other for other in segment if other is not token and sentence.is_argument(other)]
    opening = segment[0]
    if opening.tag.startswith("PREL") and opening.number > 1:  # der Mann, der Lehrer ist
        others.append(sentence.tokens[opening.number - 2])
    return [other for other in others if not mention.phrase.start <= other.start <= mention.end + 1]


def _has_copula(segment: list[Token]) -> bool:
    """Whether *sein*, *werden* or *bleiben* is the clause's own verb, and no auxiliary."""
    copulas = table("copulas")
    verbs = [token for token in segment if token.tag.startswith(("VA", "VV"))]
    return bool(verbs) and all(verb.text.lower() in copulas for verb in verbs)


def _is_organisation(word: str) -> bool:
    lower = word.lower()
    return word[0].isupper() and any(
        lower == ending or (len(ending) > 3 and lower.endswith(ending)) for ending in affixes("organisations")
    )
