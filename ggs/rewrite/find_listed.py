"""The finder of `--paper`: the listed forms and a determiner right before them, whatever the context."""

import re
from functools import lru_cache

from ggs.german.inflection import SINGULAR, read_determiner
from ggs.german.lexicon import Lexicon
from ggs.german.marks import MARKED_ENDINGS, UPPER
from ggs.german.neighbours import OPENERS, Word, word_before
from ggs.german.phrases import Phrase
from ggs.german.roles import Reading
from ggs.german.technical import is_technical
from ggs.rewrite.mentions import Mention

_WORD = re.compile(rf"[{UPPER}](?<![\w-].)[\w-]*+{MARKED_ENDINGS}")


def find_listed(text: str, lexicon: Lexicon) -> list[Mention]:
    """Each word that is a role's masculine or feminine as the list has it (Wagner and Zarrieß 2022)."""
    listed = _listed_forms(lexicon)
    return [
        Mention(
            *match.span(),
            reading,
            "masculine" if reading.gender == "male" else "feminine",
            _phrase(text, match.start()),
        )
        for match in _WORD.finditer(text)
        if (reading := listed.get(match[0])) and not is_technical(text, *match.span())
    ]


@lru_cache(maxsize=4)
def _listed_forms(lexicon: Lexicon) -> dict[str, Reading]:
    forms: dict[str, Reading] = {}
    for role in lexicon.roles():
        forms.setdefault(role.masculine, Reading(role, "male", SINGULAR))
        forms.setdefault(role.feminine, Reading(role, "female", SINGULAR))
    return forms


def _phrase(text: str, start: int) -> Phrase:
    before = word_before(text, start)
    written = before.text.lstrip(OPENERS)
    determiner = read_determiner(written)
    if not determiner:
        return Phrase(start, SINGULAR, before)
    word = Word(before.end - len(written), before.end, written)
    return Phrase(word.start, SINGULAR, word_before(text, word.start), (), determiner, word)
