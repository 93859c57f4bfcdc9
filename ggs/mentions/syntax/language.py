"""Telling German from the other languages that batches of postings mix it with.

General language identifiers take *Product Manager (m/w/d)* for English. Here only function words and endings
count, so a bare title shows no language, and text that shows none is German.
"""

import re
from functools import cache, lru_cache

from ggs.editing.chunks import PASSAGE_END
from ggs.german.tags import TAG
from ggs.io.wordlists import lexicon_rows

# Not in an address, nor in a placeholder: {from}, %(to)s
_WORD = re.compile(r"(?<![\w/@.'’{}-])[^\W\d_]{1,40}(?:['’](?:ll|re))?(?![\w/@{}-]|\.\w|\)[sd]\b)")
_SENTENCE_END = re.compile(r"[.!?:;]\s|[\n„“”«»\"•]")
_SENTENCE_REACH = 200
_PASSAGE_REACH = 600
_SAMPLE = 20_000
_GERMAN_LETTERS = frozenset("äöüß")
_ENDING_SIZES = range(2, 8)


def language_of(text: str) -> str:
    """The code of the language that most of `text` is in: de, en, fr, it, es or nl."""
    return _verdict(text[:_SAMPLE]) or "de"


def is_foreign_at(text: str, position: int, default: bool = False) -> bool:
    """Whether the sentence at `position` is in another language.

    A sentence that shows none, such as a heading, goes by its passage, and failing that by `default`.
    """
    language = _verdict(_around(text, position, _SENTENCE_END, _SENTENCE_REACH))
    if language is None and not default:
        language = _verdict(_around(text, position, PASSAGE_END, _PASSAGE_REACH))
    return default if language is None else language != "de"


def _around(text: str, position: int, boundary: re.Pattern[str], reach: int) -> str:
    start = max(0, position - reach)
    if before := _up_to_last(boundary.pattern).match(text, start, position):
        start = before.end()
    after = boundary.search(text, position, position + reach)
    return text[start : after.start() + 1 if after else position + reach]


@cache
def _up_to_last(boundary: str) -> re.Pattern[str]:
    return re.compile(rf"(?s:.*)(?:{boundary})")


def _verdict(text: str) -> str | None:
    votes = [vote for sentence in _SENTENCE_END.split(text) for vote in _votes(sentence)]
    return max(dict.fromkeys(votes), key=lambda one: (votes.count(one), one == "de"), default=None)


def _votes(sentence: str) -> list[str]:
    words = _WORD.findall(TAG.sub("", sentence) if "gender" in sentence else sentence)  # (all genders)
    # Where capitals tell nothing, a listed word counts, but no ending: MARKETING MANAGER is a title.
    for index in range(len(words)) if sentence.isupper() else range(min(1, len(words))):
        if words[index].lower() in _signs():
            words[index] = words[index].lower()
    signs = list(filter(None, map(_sign, words)))
    sure = [language for language, in_titles in signs if not in_titles]
    if set(sure) == {"de"} or not signs:
        return sure
    is_title = not sure and sum(word.islower() and len(word) > 1 for word in words) <= len(signs) + 1
    return [] if is_title else [language for language, _ in signs]


@lru_cache(maxsize=1 << 14)
def _sign(word: str) -> tuple[str, bool] | None:
    """The language that `word` points to, and whether it is found in titles too."""
    signs = _signs()
    if sign := signs.get(word.replace("’", "'")):
        return sign
    if word.islower() and not _GERMAN_LETTERS.isdisjoint(word):
        return "de", False
    for size in _ENDING_SIZES if word.endswith(_endings()) else ():
        sign = signs.get("-" + word[-size:]) if len(word) > size + 2 else None
        # Capitalised, a foreign word may be a loan: Marketing, Management.
        if sign and (word.islower() or sign[0] == "de"):
            return sign
    return None


@cache
def _endings() -> tuple[str, ...]:
    return tuple(sign[1:] for sign in _signs() if sign.startswith("-"))


@cache
def _signs() -> dict[str, tuple[str, bool]]:
    return {word: (language, bool(mark)) for language, word, *mark in lexicon_rows("languages.tsv")}
