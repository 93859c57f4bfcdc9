"""Words that are not the author's own to change: quotations, labels, cited words and the names of laws."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ggs.german.grammar import affixes, table, verb_forms, word_class
from ggs.german.inflection import is_small_word, read_adjective, read_determiner, sure_adjective
from ggs.german.tags import TAG
from ggs.mentions.judge.accounts import names_account
from ggs.mentions.judge.terms import is_defined
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.quotations import quoted_spans
from ggs.mentions.syntax.words import REACH, bare, line_before

QUOTATION, LABEL, LAW = "quotation", "label or cited word", "name of a law"
ACCOUNT = "account on a computer"

_LONGEST_LABEL = 5  # words
_LONGEST_TITLE = 120  # characters
_PATH = r" ?(?:[→⇒➔▸►]|-+>|=>| [>›»] ) ?"
_AFTER_PATH, _BEFORE_PATH = re.compile(rf"\w{_PATH}$"), re.compile(rf"{_PATH}[A-ZÄÖÜ]")
_PRESSING = re.compile(r"\b(?:\w*klick|tipp)\w*\b[^,.;]*\bauf $", re.IGNORECASE)
_TYPING = re.compile(r"(?:\b[Tt]ippen Sie |\bEingabe von |[a-z]-[a-z]+:)$")
_BEFORE_DOTS = re.compile(r" [a-zß-ÿ]+(?:en|ern) (?:\.\.\.|…)(?: klicken| *$)", re.MULTILINE)
_CHOOSING = re.compile(r"\b[Ww]ählen (?:Sie )?(?:dann |danach |anschließend )?$")
_CLOSING = re.compile(r"(?:…|\.\.\.)?\](?![(\[])")  # of no link
_GENITIVE = re.compile(r"e?s$")
_PLURAL_ENDINGS = "e", "n", "en", "er", "ern", "s"
_OPTION = re.compile(r"-[a-zA-Z]|--[a-z][a-z-]+")
_GLOSS = re.compile(r"\s\((?:[\w.]+:? ){0,3}")
_SEEKING = re.compile(r"\b(?:such(?:en|t)|gesucht)\b", re.IGNORECASE)


class Cited(NamedTuple):
    start: int
    end: int
    reason: str


def cited_spans(found: Found) -> Iterator[Cited]:
    """The strings of an interface cite its own labels, which change along with them."""
    return (one for one in _all_cited(found) if not (found.passage.interface and one.reason == LABEL))


def _all_cited(found: Found) -> Iterator[Cited]:
    text = found.passage.text
    for start, end in quoted_spans(text):
        if not _names_role(text, start, end):
            yield Cited(start, end, LABEL if _is_name(text[start:end]) else QUOTATION)
    for mention in found.mentions:
        if reason := LABEL if _is_label(mention) else LAW if _is_in_name_of_law(mention) else None:
            yield Cited(mention.phrase.start, mention.end, reason)
        elif names_account(mention) and not found.passage.interface:
            yield Cited(mention.phrase.start, mention.end, ACCOUNT)
    for first, second in pairwise(found.mentions):
        if _explains(first, second):
            yield Cited(first.phrase.start, second.end, LABEL)


def _explains(first: Mention, second: Mention) -> bool:
    """*Beamte (Beamtinnen und Beamte)* says whom a word means, and would come to say one thing twice."""
    if first.role != second.role or {first.form, second.form} != {"masculine", "inclusive"}:
        return False
    text = first.passage.text
    return bool(_GLOSS.fullmatch(text, first.end, second.phrase.start)) and text.startswith(")", second.end)


def _is_name(quoted: str) -> bool:
    """*„Neuer Benutzer“* names something, whereas *„Wir suchen Lehrer“* says something."""
    words = TAG.sub("", quoted).split()
    if not words or not words[0][0].isupper() or quoted.rstrip().endswith((".", "!", "?")):
        return False
    has_clause = words[0].lower() in word_class("personal_pronouns") or not _is_one_phrase(
        words[:-1], may_run_on=True
    )
    return not has_clause and len(words) <= _LONGEST_LABEL  # a label may end in its verb


def _names_role(text: str, start: int, end: int) -> bool:
    """A job's title, or a term that a contract goes on to use."""
    before, quoted = line_before(text, start), text[start:end]
    if len(quoted) > _LONGEST_TITLE or not _is_one_phrase(TAG.sub("", quoted).split(), may_run_on=True):
        return False
    if TAG.search(text, start, end + 12) or is_defined(text, start):
        return True
    words = before[:-1].lower().rpartition(". ")[2].split()
    is_about_work = _SEEKING.search(before) or any(word.startswith(affixes("work_words")) for word in words)
    return bool(is_about_work) and "".join(words[-1:]).rstrip(":") in ("als", "zum", "zur", "einen", "eine")


def _is_label(mention: Mention) -> bool:
    """*im Menü Benutzer*, *Einstellungen → Benutzer*, *Klicken Sie auf Benutzer hinzufügen*."""
    text, phrase = mention.passage.text, mention.phrase
    if phrase.determiner or mention.has_tag:
        return False
    before, word = line_before(text, phrase.start), phrase.before.text
    if _is_citing(word) and phrase.is_bare and not phrase.before.wrapped:
        return True
    is_listed = mention.partner or mention.next_word in ("und", "oder")
    if phrase.is_bare and is_listed and _is_plural_of_citing(_first_listed(mention).phrase.before.text):
        return True  # die Felder Absender und Empfänger
    if phrase.is_bare and ("nom", "sg") in mention.reading.cells and _is_typed(mention, before):
        return True
    if _is_placeholder(mention) or _is_menu_item(mention) or _is_chosen(mention, before):
        return True
    if phrase.is_bare and _OPTION.fullmatch(word):  # passwd -e Benutzer
        return True
    if phrase.after == "auf" and text[phrase.start].isupper() and "klicken" in mention.clause_after[-1:]:
        return True
    if phrase.after == "unter" and phrase.adjectives and text[phrase.start].isupper():  # unter Andere Nutzer
        return ("dat", "pl") not in mention.reading.cells
    is_in_path = _AFTER_PATH.search(before) or _BEFORE_PATH.match(text, mention.end)
    return bool(is_in_path or (text[phrase.start].isupper() and _PRESSING.search(before)))


def _is_citing(word: str) -> bool:
    """Also in the genitive: *des Dialogs*."""
    return word[:1].isupper() and (_is_citing_noun(word) or _is_citing_noun(_GENITIVE.sub("", word)))


def _is_plural_of_citing(word: str) -> bool:
    return any(word.endswith(end) and _is_citing_noun(word.removesuffix(end)) for end in _PLURAL_ENDINGS)


def _is_citing_noun(word: str) -> bool:
    return word in word_class("citing_words") or word.lower().endswith(affixes("citing_nouns"))


def _first_listed(mention: Mention) -> Mention:
    return _first_listed(mention.partner) if mention.partner else mention


def _is_typed(mention: Mention, before: str) -> bool:
    """*Tippen Sie Benutzer ein*, *user-db:Benutzer*, *wenn der Name Benutzer lautet*."""
    is_name = (
        mention.clause_after in (["lautet"], ["lauten"], ["heißt"], ["heißen"]) and mention.clause_before
    )
    return bool(is_name or _TYPING.search(before))


def _is_menu_item(mention: Mention) -> bool:
    """*Empfänger auswählen …*: dots after a few words open a dialog, unless a sentence trails off."""
    words = [*mention.clause_before, *mention.clause_after]
    if len(words) > _LONGEST_LABEL and "auf" not in words:
        return False
    return _BEFORE_DOTS.match(mention.passage.text, mention.end) is not None and verb_forms().isdisjoint(
        words
    )


def _is_placeholder(mention: Mention) -> bool:
    """*passwd [Benutzer]*, *su BENUTZER*"""
    text, before = mention.passage.text, mention.phrase.before.text
    is_plain = mention.written.lower() == mention.role.masculine.lower()
    if text[mention.start - 1 : mention.start] == "[" and _CLOSING.match(text, mention.end):
        return bool(line_before(text, mention.start)[:-1].strip()) and is_plain
    is_account = is_plain and mention.written.isupper() and mention.ends_in("account_roles")
    return is_account and mention.phrase.is_bare and any(map(str.islower, before + mention.next_word))


def _is_chosen(mention: Mention, before: str) -> bool:
    """*wählen Sie Empfänger löschen*, *wählen Sie Neuer Benutzer*; but not *wählen Sie Empfänger aus*."""
    if not _CHOOSING.search(before):
        return False
    if mention.phrase.adjectives:
        return mention.passage.text[mention.phrase.start].isupper()
    verb, *rest = map(bare, [*mention.clause_after, "", ""])
    is_infinitive = verb.islower() and verb.endswith(("en", "ern")) and not is_small_word(verb)
    return is_infinitive and not sure_adjective(verb) and not rest[0][:1].isupper()


def _is_in_name_of_law(mention: Mention) -> bool:
    """Nothing but nouns and their attributes stands between it and *Gesetz über*."""
    passage = mention.passage
    start = max(passage.sentences[mention.sentence_number][0], mention.start - REACH)
    words = passage.text[start : mention.start].split()
    for at in reversed(range(1, len(words))):
        if _opens_name(words[at - 1], words[at]):
            article = read_determiner(words[at - 2]) if at > 1 else None
            is_any = article and not article.is_article and "entwurf" not in "".join(words[:at]).lower()
            return not is_any and _is_one_phrase([*words[at:], mention.written])
    return False


def _opens_name(noun: str, following: str) -> bool:
    noun, laws = bare(noun), table("laws")
    head = next((head for head in laws if noun.lower().endswith(head)), None)
    is_law = (
        head
        and noun[0].isupper()
        and not noun.endswith(("Ordnung", "Anordnung", "Tagesordnung", "Zuordnung"))
    )
    return bool(head and is_law and following in laws[head][0].split())


def _is_one_phrase(words: list[str], may_run_on: bool = False) -> bool:
    """Without a verb. Unless it `may_run_on`, as a title does, a noun right after a noun begins another."""
    for word, following in pairwise(words):
        is_noun, plain = word[0].isupper(), following.rstrip(",")
        if is_noun and word[-1] not in ",-" and following[0].isupper() and not may_run_on:
            return False
        if word[-1] in ".:;" or (word[-1] == "," and not following[0].isupper()):
            return False
        if plain.islower() and not _is_in_phrase(plain, is_noun):
            return False
    return True


def _is_in_phrase(word: str, follows_noun: bool) -> bool:
    if word in word_class("conjunctions", "prepositions", "contractions"):
        return True
    if read_determiner(word):  # after a noun, only a genitive goes on
        return not follows_noun or word in ("der", "des", "eines", "einer")
    return not follows_noun and word not in verb_forms() and read_adjective(word) is not None
