"""Telling a reviewer's wording from ours. The table keeps no copy, so only the words show it."""

import re
from collections.abc import Iterable, Iterator

from ggs.german.marks import MARKED_ENDINGS, SIGNS
from ggs.german.roles import NUMBERS
from ggs.german.terms import DOTS
from ggs.german.wordings import neutral_wordings, term_for

_TOKEN = re.compile(r"\[[A-Z]+\]")
_MARK = re.compile(rf"(?<=\w)[{SIGNS}](?=\w)")
_WORD = re.compile(r"[^\W_]{2,}")
_ENDINGS = re.compile(r"^d(?:ie|as|e[nmrs])(?=jenig|selb)|(?<=.)(?:in|frau|mann|leut|[emnrs])+$")
_NO_UMLAUTS = str.maketrans("äöü", "aou")
# What a style may bring in, as a word or after a mark.
_SMALL_WORDS = "der die das er sie ihr ihm sein von zu bei an in und oder bzw sowie frau mann leute"


def is_by_hand(before: str, wording: str, others: Iterable[str]) -> bool:
    """Whether no built-in style makes `wording` of `before`, beside the `others` of its phrase."""
    wording = _TOKEN.sub("", wording)
    marks = {mark for other in others for mark in _MARK.findall(other)}
    if marks and marks.isdisjoint(_MARK.findall(wording)) and not before.startswith(wording.strip()):
        return True  # "eine*n Lehrkraft", but not "des*der Engineer"
    known = " ".join([_SMALL_WORDS, before, *_neutral_words(before)])
    for last_part in re.findall(rf"{DOTS}(\w+)", known):  # Fachkraft für …management
        wording = re.sub(rf"(?i)[\w-]*{last_part}\b", "", wording)
    return not _stems(wording) <= _stems(known)


def _stems(text: str) -> set[str]:
    return {_ENDINGS.sub("", word) for word in _WORD.findall(text.lower().translate(_NO_UMLAUTS))}


def _neutral_words(before: str) -> Iterator[str]:
    """The role is not known, so each that the words may be a form of is looked up."""
    words = re.findall(r"[^\W_][\w-]*", re.sub(MARKED_ENDINGS, "", before))
    nouns = [word for word in words if word[0].isupper()]
    for word in {*words, *("-".join(nouns[at:end]) for end in range(len(nouns) + 1) for at in range(end))}:
        for spelling in word, word.translate(_NO_UMLAUTS | str.maketrans("ÄÖÜ", "AOU")):
            base = re.sub("in(?:nen)?$", "", spelling, flags=re.IGNORECASE) or spelling
            roles = {base, f"{base}e", f"{base}r", f"{base[:-1]}r", *(base[:-cut] for cut in (1, 2, 3))} - {
                ""
            }
            terms = (
                term_for([neutral_wordings()], role, number, True) for role in roles for number in NUMBERS
            )
            yield from (term.form("nom", "weak") for term in terms if term)
