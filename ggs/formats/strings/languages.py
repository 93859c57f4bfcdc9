"""Which language a translation file, or a tree in it, is in. *Administrator* is a word in many."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import PurePath

from ggs.formats.base.source import Source
from ggs.io.notes import Note
from ggs.io.wordlists import lexicon_rows

GERMAN = "de"
FOREIGN_STRINGS = Note("left {} in another language than German", "string")

_LOCALE = re.compile(r"([a-z]{2,3}|[A-Z]{2})(?:[-_@+](?:r?[A-Za-z]{2}|\d{3}|[A-Za-z]{4,8})){0,3}")
_IN_NAME = re.compile(r"(?:^|[._-])([a-z]{2,3}(?:[-_][A-Za-z]{2,4})??)(?=\.\w+(?:\.\w{2,3})?$)")
_TRANSLATIONS = re.compile(r"(?i)_?locales?|i18n|l10n|lang(?:uage)?s?|translations?|messages")
_SAMPLE = 5000  # words
_GERMAN_SHARE = 0.06  # of the words. The listed ones make about a fifth of a German interface.


def language_code(name: str, is_sure: bool = False) -> str:
    """ "fr" for "fr_CH", and nothing for any other word. `is_sure` leaves out such as "id", "it" and "hr"."""
    found = _LOCALE.fullmatch(name)
    code = found[1].lower() if found else ""
    if code not in _codes():
        return ""
    # "de-informal" and "it_CH" are locales, but "no_access" is none.
    return code if not _codes()[code] or (not is_sure and re.fullmatch(r"..(?:.r?[A-Z]{2})?", name)) else ""


def named_language(source: Source) -> str:
    """By fr.json, messages.fr.yaml, locales/fr/common.json, fr/LC_MESSAGES/ or values-fr/strings.xml."""
    path = PurePath(source.name)
    names = _IN_NAME.findall(path.name)
    folders = ["", *path.parent.parts[-3:], ""]
    for outer, folder, inner in reversed(list(zip(folders, folders[1:], folders[2:], strict=False))):
        if folder.startswith("values-"):
            names += re.split("[-+]", folder)[1:3]
        elif _TRANSLATIONS.fullmatch(outer) or inner == "LC_MESSAGES" or language_code(folder, is_sure=True):
            names.append(folder)
    return next(filter(None, map(language_code, names)), "")


def is_german(code: str, texts: Iterable[str]) -> bool:
    """Where the file does not say, or says it by a code that is also a word, the small words decide."""
    if code and not _codes().get(code):
        return code == GERMAN
    words = list(islice((word for text in texts for word in text.lower().split()[:200]), _SAMPLE))
    votes = Counter(map(_small_words().get, words))
    del votes[None]
    if code:
        return votes[GERMAN] > _GERMAN_SHARE * len(words) and votes[GERMAN] == max(votes.values())
    return votes[GERMAN] > _GERMAN_SHARE * len(words) or max(votes.values(), default=0) <= votes[GERMAN]


@cache
def _codes() -> dict[str, bool]:
    """And whether each is also a word or an abbreviation."""
    return {code: bool(mark) for code, *mark in lexicon_rows("strings/locales.tsv")}


@cache
def _small_words() -> dict[str, str]:
    return {word: language for language, word, *_ in lexicon_rows("languages.tsv")}
