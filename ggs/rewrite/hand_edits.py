"""Telling a reviewer's wording from ours. The table keeps no copy, so only the words show it."""

import re
from collections.abc import Iterable, Iterator

from ggs.german.marks import SIGNS
from ggs.german.roles import NUMBERS
from ggs.german.wordings import neutral_wordings, term_for

_TOKEN = re.compile(r"\[[A-Z]+\]")
_MARK = re.compile(rf"(?<=\w)[{SIGNS}](?=\w)")
_WORD = re.compile(r"[^\W_]+")
_ENDINGS = re.compile(r"^d(?:ie|as|e[nmrs])(?=jenig|selb)|(?:in|frau|mann|leut|[emnrs])+$")
_NO_UMLAUTS = str.maketrans("äöü", "aou")
_SMALL_WORDS = "der die das sie ihr ihm von zu bei an und oder bzw sowie"  # that a style may bring in


def is_by_hand(before: str, wording: str, others: Iterable[str]) -> bool:
    """Whether no built-in style makes `wording` of `before`, beside the `others` of its phrase."""
    wording = _TOKEN.sub("", wording)
    marks = {mark for other in others for mark in _MARK.findall(other)}
    if marks and wording.strip() and marks.isdisjoint(_MARK.findall(wording)):  # eine*n Lehrkraft
        return True
    return not _stems(wording) <= _stems(" ".join([_SMALL_WORDS, before, *_neutral_words(before)])) | {""}


def _stems(text: str) -> set[str]:
    return {_ENDINGS.sub("", word) for word in _WORD.findall(text.lower().translate(_NO_UMLAUTS))}


def _neutral_words(before: str) -> Iterator[str]:
    for word in re.findall(r"[^\W_][\w-]*", before):
        for spelling in word, word.translate(_NO_UMLAUTS | str.maketrans("ÄÖÜ", "AOU")):
            base = re.sub("in(?:nen)?$", "", spelling, flags=re.IGNORECASE) or spelling
            roles = {base, f"{base}e", f"{base}r", *(base[:-cut] for cut in (1, 2, 3))} - {""}
            terms = (
                term_for([neutral_wordings()], role, number, True) for role in roles for number in NUMBERS
            )
            yield from (term.form("nom", "weak") for term in terms if term)
