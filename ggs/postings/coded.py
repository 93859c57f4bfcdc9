"""Words that readers link with men (agentic) or with women (communal), after Gaucher et al. (2011)."""

import re
from collections.abc import Iterator
from functools import cache

from ggs.german.nouns import capitalized
from ggs.io.wordlists import lexicon_rows

_WORD = re.compile(r"[^\W\d_]{4,}")
_ADJECTIVE_ENDINGS = ("", "e", "em", "en", "er", "es")
_VERB_ENDINGS = ("e", "st", "t", "en")


def find_coded(text: str) -> Iterator[tuple[int, int, str]]:
    """Each with its milder word, in the same form where there is one."""
    for match in _WORD.finditer(text):
        word = match[0].lower().replace("ß", "ss")
        is_noun, milder = _forms().get(word, (False, ""))
        if milder and (match[0][0].isupper() or not is_noun):
            yield *match.span(), capitalized(milder) if match[0][0].isupper() else milder


@cache
def _forms() -> dict[str, tuple[bool, str]]:
    forms = {}
    for lemma, part, _, milder in lexicon_rows("coded-wording.tsv"):
        for form, own in _inflected(lemma, part, milder):
            forms[form.lower().replace("ß", "ss")] = part == "noun", own
    return forms


def _inflected(lemma: str, part: str, milder: str) -> Iterator[tuple[str, str]]:
    if part == "adjective":
        for degree in ("er", "st", "est", ""):
            yield from ((_with(lemma, degree + end), _with(milder, end)) for end in _ADJECTIVE_ENDINGS)
    elif part == "verb":
        yield from ((_conjugated(lemma, end), _conjugated(milder, end)) for end in _VERB_ENDINGS)
    else:
        yield from ((lemma + end, milder) for end in ("s", "es", "n", "en", "e", "in", "innen", ""))


def _with(adjective: str, ending: str) -> str:
    """*sensibel*, *sensible*"""
    return (re.sub(r"(?<=[ai]b)el$", "l", adjective) if ending.startswith("e") else adjective) + ending


def _conjugated(verb: str, ending: str) -> str:
    stem = verb.removesuffix("n").removesuffix("e")
    if ending == "en":
        return verb
    return stem + ("e" + ending if stem.endswith(("t", "d")) and ending != "e" else ending)
