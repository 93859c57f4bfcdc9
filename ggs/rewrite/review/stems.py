"""What is left of words in any style, so that a text is known again after it was rewritten."""

import re
from collections.abc import Iterator
from itertools import product

from ggs.german.marks import MARKED_ENDINGS
from ggs.german.nouns import NO_UMLAUTS
from ggs.german.roles import NUMBERS
from ggs.german.wordings import neutral_wordings, term_for

_WORD = re.compile(r"[^\W_]{2,}")
_ENDINGS = re.compile(r"^d(?:ie|as|e[nmrs])(?=jenig|selb)|(?<=.)(?:in|frau|mann|leut|[emnrs])+$")
# What a style may bring in, as a word or after a mark.
SMALL_WORDS = "der die das er sie ihr ihm sein von zu bei an in und oder bzw sowie frau mann leute"


def stems(text: str) -> set[str]:
    return {_ENDINGS.sub("", word) for word in _WORD.findall(text.lower().translate(NO_UMLAUTS))}


def neutral_words(before: str) -> Iterator[str]:
    """The role is not known, so each that the words may be a form of is looked up."""
    words = re.findall(r"[^\W_][\w-]*", re.sub(MARKED_ENDINGS, "", before))
    if re.fullmatch(r"(?i)(?:jed|kein)e[mnr]|de[mnr]jenigen?", before):  # jede Person, die …
        yield "Person"
    nouns = [word for word in words if word[0].isupper()]
    for word in {*words, *("-".join(nouns[at:end]) for end in range(len(nouns) + 1) for at in range(end))}:
        for spelling in word, word.translate(NO_UMLAUTS):
            base = re.sub("in(?:nen)?$", "", spelling, flags=re.IGNORECASE) or spelling
            roles = {base, f"{base}e", f"{base}r", f"{base[:-1]}r", *(base[:-cut] for cut in (1, 2, 3))}
            for role, number, is_title in product(roles - {""}, NUMBERS, (True, False)):
                if term := term_for([neutral_wordings()], role, number, is_title):
                    yield term.form("nom", "weak")
