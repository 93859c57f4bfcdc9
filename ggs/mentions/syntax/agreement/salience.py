"""How likely each earlier noun is what a pronoun refers to, after Lappin and Leass (1994).

People count more than things, subjects more than objects, and near more than far. What a clause names by a
noun, it does not name by a pronoun too: in *Der Mieter sieht ihn*, *ihn* is somebody else.
"""

from collections.abc import Iterator

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import is_participle, read_adjective, read_determiner
from ggs.german.lexicon import load_lexicon
from ggs.mentions.syntax.agreement.pronouns import Pronoun, follows_place_preposition
from ggs.mentions.syntax.agreement.referents import Function, Nature, Referent
from ggs.mentions.syntax.tree import Sentence, Token

_NATURES: dict[Nature, int] = {"changed": 3, "person": 3, "body": 3, "name": 2, "thing": 0}
_FUNCTIONS: dict[Function, int] = {"subject": 4, "object": 2, "governed": 1, "attribute": 0, "predicate": 0}
_NEARNESS = 3, 0, -4  # by the age
_OWN_SUBJECT = 5
_CONJUNCT = 10  # der Vorsitzende und sein Vertreter
_PERSONAL = 8  # what a thing loses where the clause speaks of a person
_UNFIT = 5  # what a person loses where it speaks of a thing or a body
_DEPENDS = 3  # what a noun loses that the pronoun's own clause names


def weighed(
    pronoun: Pronoun, sentence: Sentence, earlier: list[Referent], later: list[Referent]
) -> list[tuple[int, Referent]]:
    """The referents that are possible, with their weights. The `later` ones follow it in its sentence."""
    token = pronoun.token
    clause = _clause(sentence, token)
    own = [one for one in (*earlier, *later) if one.token in clause]
    subject = _subject(sentence, token, earlier, later)
    is_owner = pronoun.kind == "possessive" or _is_in_attribute(sentence, token)
    matching = [
        one for one in earlier if one.genders & pronoun.genders and (one.entity != "es" or one is subject)
    ]
    if pronoun.kind == "personal":  # man is never taken up by er
        matching = [one for one in matching if one.entity != "man"]
    if is_owner and subject and subject in later:  # Nach seiner Ankunft zahlt der Gast.
        if subject.kind != "thing" and subject.genders & pronoun.genders:
            matching.append(subject)
        if any(one.kind != "thing" and not one.age and one.entity != subject.entity for one in matching):
            subject = None
    if pronoun.kind == "demonstrative":
        conjunct = _conjunct(sentence, token, matching) if token.text == "dessen" else None
        weights = _by_nearness(matching, conjunct)
    elif pronoun.kind == "possessive":
        weights = _of_owners(sentence, token, matching, subject)
    elif is_owner:
        weights = (_weight(one) + 2 * (one in own) + (one.function == "object") for one in matching)
    else:
        weights = _of_arguments(sentence, token, matching)
    found = list(zip(weights, matching, strict=True))
    if not is_owner and token.text.lower() not in ("dessen", "deren"):
        if token.text.lower() == "er":  # then what seems another subject is that of another clause
            own, subject = [one for one in own if one.function != "subject"], None
        found = list(_without_own(found, own, subject))
    unfit, loss = _unfit(sentence, token, is_owner)
    return [(weight - loss * (one.kind == unfit), one) for weight, one in found]


def _unfit(sentence: Sentence, token: Token, is_owner: bool) -> tuple[Nature, int]:
    """The kind that what the clause says does not fit, and how much it loses."""
    if not is_owner and _speaks_of_thing(sentence, token):
        return "changed", _PERSONAL
    loss = _UNFIT if token.text.lower() in ("ihm", "diesem") else _PERSONAL
    return "thing", loss * _speaks_of_person(sentence, token, is_owner)


def _weight(referent: Referent) -> int:
    nearness = _NEARNESS[referent.age]
    return _NATURES[referent.kind] + _FUNCTIONS[referent.function] + nearness


def _of_owners(
    sentence: Sentence, token: Token, matching: list[Referent], subject: Referent | None
) -> Iterator[int]:
    conjunct, owned = _conjunct(sentence, token, matching), _owned(sentence, token)
    verb = sentence.finite_verb(token)
    is_of_thing = owned.endswith(affixes("parts_of_things"))
    is_of_body = owned.endswith(affixes("parts_of_bodies"))
    for one in matching:
        weight, is_thing = _weight(one), one.kind == "thing"
        if (
            verb
            and verb.is_plural_verb
            and one.function == "subject"
            and one.token in sentence.segment(token)
        ):
            weight += _OWN_SUBJECT if "p" in one.genders else -_DEPENDS  # a singular is one of several
        else:
            weight += _OWN_SUBJECT * (one is subject and not is_thing)
        is_agent = one.function == "attribute" and not one.age and one.token.number == token.number - 2
        weight += _OWN_SUBJECT * (is_agent and not is_thing)  # ein Verstoß des Mieters gegen seine Pflichten
        weight += (one is conjunct) * (3 if is_thing else _CONJUNCT)
        if one.token in sentence.segment(token):
            weight += (
                2
                + 5 * (one.is_dative and one.function == "object" and not is_thing)
                + 3 * (one.token.tag == "PPOSAT")
            )
        weight += _OWN_SUBJECT * _is_given_his_own(sentence, token, one)
        weight += 2 * (one.age == 1 and one.is_indefinite and one.function == "object")  # just introduced
        yield weight + _UNFIT * (is_of_thing and is_thing) + _PERSONAL * (is_of_body and one.kind == "body")


def _is_given_his_own(sentence: Sentence, token: Token, referent: Referent) -> bool:
    """*Es weist jedem Benutzer seine Gruppe zu*"""
    words = [one.text for one in sentence.tokens[max(0, token.number - 3) : token.number]]
    return referent.token == sentence.beside(token, -1) and referent.kind != "thing" and "jedem" in words


def _of_arguments(sentence: Sentence, token: Token, matching: list[Referent]) -> Iterator[int]:
    segment = sentence.segment(token)
    is_active = token.text.lower() == "er" and not any(one.text in table("copulas") for one in segment)
    previous = [one.tag for one in sentence.tokens[max(0, token.number - 2) : token.number]]
    is_repeated = previous == ["KON", "KOUS"] and token.text == "er"  # ob der Hebel steht und ob er hält
    is_passive = any(one.text in table("copulas") for one in sentence.tokens[: token.number])
    is_means = token.text == "er" and segment[0].text == "indem" and not is_passive  # of the one who acts
    subjects = [one for one in matching if one.function == "subject" and one.age == 0]
    for one in matching:
        weight = _weight(one) + _parallel(sentence, token, one) - 2 * (is_active and one.kind == "thing")
        if sentence.is_subordinate(token):  # dem Antragsteller, wenn er kein Mitglied ist, …
            weight += 3 * (sentence.holds(one.token) and _is_inserted_after(sentence, one, segment))
        elif one.is_subordinate:
            weight -= 2
        if token.text.lower() == "er" and one.age and one.function in ("governed", "attribute"):
            weight -= 3  # a new sentence seldom goes on with what the last one named by the way
        weight += _OWN_SUBJECT * (is_means and [one] == subjects[-1:])
        yield weight + 7 * (is_repeated and [one] == subjects[-1:])


def _parallel(sentence: Sentence, token: Token, referent: Referent) -> int:
    """An object stays one. And what is described or acted on is as likely the object before."""
    word, segment = token.text.lower(), sentence.segment(token)
    if referent.function != "object":
        return 0
    if word != "er":
        return 4 * (word in ("ihm", "ihn") and referent.is_dative == (word == "ihm"))
    if not any(one.text in table("copulas") for one in segment):
        return 0
    if referent.is_dative and not _speaks_of_person(sentence, token, is_owner=False):
        return 0
    return 4 if referent.kind == "thing" or any(one.tag in ("VVPP", "VVIZU") for one in segment) else 2


def _is_inserted_after(sentence: Sentence, referent: Referent, segment: list[Token]) -> bool:
    goes_on = any(one.text == "," for one in sentence.tokens[segment[-1].number + 1 :][:1])
    return goes_on and referent.kind != "thing" and referent.token.number == segment[0].number - 2


def _by_nearness(matching: list[Referent], conjunct: Referent | None) -> Iterator[int]:
    """*dieser* means a late noun, not a salient one; but seldom one that only explains another."""
    asides = [one.function in ("attribute", "governed") for one in matching]
    for at, one in enumerate(matching):
        later = sum(
            not is_aside or other.kind != "thing"
            for other, is_aside in zip(matching[at:], asides[at:], strict=True)
        )
        weight = _NATURES[one.kind] // 3 - 3 * max(later, 1) - (3 + 2 * (one.kind == "thing")) * asides[at]
        weight -= _PERSONAL * (one.function == "predicate")  # als Betreuer des Pakets für dessen Pflege
        yield weight + _CONJUNCT * (one is conjunct)


def _without_own(
    found: list[tuple[int, Referent]], own: list[Referent], subject: Referent | None
) -> Iterator[tuple[int, Referent]]:
    arguments = [one for one in own if one.function in ("subject", "object") or one.token.tag == "PRELS"]
    entities = {one.entity for one in arguments if not one.is_indefinite}
    others = {one.entity for one in own if one.function != "predicate"}
    for weight, one in found:
        if one not in arguments and one.entity not in entities:
            is_named = (one.entity in others and one not in own) or (subject and one.entity == subject.entity)
            yield weight - _DEPENDS * bool(is_named), one


def _clause(sentence: Sentence, token: Token) -> list[Token]:
    """Its segment, cut at each conjunction that follows a verb or precedes the pronoun."""
    clause: list[Token] = []
    has_verb = False
    for one in sentence.segment(token):
        if one.tag in ("KON", "KOUS") and (has_verb or 0 < token.number - one.number <= 2):
            if one.number > token.number:
                break
            clause, has_verb = [], False
        clause.append(one)
        has_verb = has_verb or one.tag.startswith("V")
    return clause


def _subject(
    sentence: Sentence, token: Token, earlier: list[Referent], later: list[Referent]
) -> Referent | None:
    """That of its clause, which may be one that it shares with the clause before."""
    clause, segment, verb = _clause(sentence, token), sentence.segment(token), sentence.verb_of(token)
    before = [one for one in reversed(earlier) if one.function == "subject" and sentence.holds(one.token)]
    after = [one for one in later if one.function == "subject"]
    if own := [one for one in (*before, *after) if one.token in clause]:
        return own[0]
    if any(one.text.lower() in word_class("subject_pronouns") or one.text == "Sie" for one in clause):
        return None
    shared = [one for one in before if one.token in segment or sentence.verb_of(one.token) == verb]
    is_infinitive = any(one.tag in ("VVIZU", "PTKZU") for one in segment)
    return next(iter(shared or (before if is_infinitive else ())), None)


def _conjunct(sentence: Sentence, token: Token, matching: list[Referent]) -> Referent | None:
    """The person whom the phrase is listed with, if it names people: *der Chef des Amts, seine Vertreter*."""
    previous = sentence.beside(token, -1)
    if not previous or not (previous.text == "," or previous.text in word_class("conjunctions")):
        return None
    attribute = None
    for one in reversed([one for one in matching if one.token.start < token.start]):
        between = sentence.tokens[one.token.number + 1 : token.number]
        if not sentence.holds(one.token) or any(
            other.tag[0] == "V" and other.text.islower() for other in between
        ):
            break
        if one.function != "attribute":
            return one if one.kind != "thing" or not attribute else attribute
        attribute = attribute or one
    return attribute


def _is_in_attribute(sentence: Sentence, token: Token) -> bool:
    """*die von ihm genannten Gründe*, *der ihm erteilte Auftrag*: there it may be the clause's subject."""
    previous = sentence.beside(token, -1)
    if not previous or token.text not in ("ihm", "ihn"):
        return False
    if read_determiner(previous.text) or previous.text == "das":
        return previous.number == 0 or sentence.tokens[previous.number - 1].text != ","
    if previous.text.lower() not in table("prepositions"):
        return False
    noun, article = sentence.beside(token, 1), sentence.beside(previous, -1)
    if noun and article and noun.text.istitle() and read_determiner(article.text):  # ein von ihm Beauftragter
        return is_participle(noun.text.lower().rstrip("nr").removesuffix("e"))
    for one, following in zip(sentence.segment(token), sentence.segment(token)[1:], strict=False):
        if one.number > token.number and following.text[0].isupper():
            adjective = read_adjective(one.text)
            is_first = (
                read_determiner(sentence.tokens[previous.number - 1].text) or one.number < token.number + 3
            )
            return bool(adjective and is_first and (is_participle(adjective.stem) or adjective.certain))
    return False


def _owned(sentence: Sentence, token: Token) -> str:
    """The next noun, in lower case."""
    return next(
        (one.text.lower() for one in sentence.tokens[token.number + 1 :] if one.text[0].isupper()), ""
    )


def _speaks_of_thing(sentence: Sentence, token: Token) -> bool:
    """Or of a body: *Er enthält alle Dateien*, *Er ist beschlussfähig*."""
    words = {one.text for one in sentence.segment(token)} - word_class("copulas")
    if token.text.lower() in ("ihm", "diesem"):
        is_place = follows_place_preposition(sentence, token)
        return is_place or not words.isdisjoint(word_class("verbs_of_attaching"))
    is_subject = token.text.lower() in ("er", "dieser") and words.isdisjoint(word_class("said_of_people"))
    return is_subject and not words.isdisjoint(word_class("verbs_of_things", "said_of_bodies"))


def _speaks_of_person(sentence: Sentence, token: Token, is_owner: bool) -> bool:
    word, segment = token.text.lower(), sentence.segment(token)
    if word.startswith(("sein", "ihr", "dessen", "deren")):
        owned = _owned(sentence, token)
        is_person = bool(load_lexicon().lookup(owned.title())) or owned.title() in word_class("kin")
        return (
            is_person
            or owned.endswith(affixes("belongings"))
            or owned.title() in word_class("personal_nouns")
        )
    if word in ("ihm", "diesem") or is_owner:
        return True
    is_active = word != "ihn" and not any(one.text in table("copulas") for one in segment)
    words = word_class("said_of_people", "speech_verbs") if is_active else word_class("said_of_people")
    return any(one.text in words for one in segment)
