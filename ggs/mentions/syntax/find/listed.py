"""The finder of `--paper`: the listed forms and a determiner right before them, whatever the context."""

import re
from functools import lru_cache

from ggs.german.inflection import SINGULAR, read_determiner
from ggs.german.lexicon import Lexicon
from ggs.german.marks import MARKED_ENDINGS, UPPER
from ggs.german.roles import Reading
from ggs.mentions.syntax.find.technical import is_technical
from ggs.mentions.syntax.mention import FORM_OF, Found, Mention
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.phrase import Phrase
from ggs.mentions.syntax.words import unquoted, word_before

_WORD = re.compile(rf"[{UPPER}](?<![\w-].)[\w-]*+{MARKED_ENDINGS}")


def find_listed(passage: Passage, lexicon: Lexicon) -> Found:
    """Each word that is a role's masculine or feminine as the list has it (Wagner and Zarrieß 2022)."""
    text, listed = passage.text, _listed_forms(lexicon)
    mentions = [
        Mention(passage, *match.span(), reading, FORM_OF[reading.gender], _phrase(text, match.start()))
        for match in _WORD.finditer(text)
        if (reading := listed.get(match[0])) and not is_technical(text, *match.span())
    ]
    return Found(passage, mentions)


@lru_cache(maxsize=4)
def _listed_forms(lexicon: Lexicon) -> dict[str, Reading]:
    forms: dict[str, Reading] = {}
    for role in lexicon.roles():
        forms.setdefault(role.masculine, Reading(role, "male", SINGULAR))
        forms.setdefault(role.feminine, Reading(role, "female", SINGULAR))
    return forms


def _phrase(text: str, start: int) -> Phrase:
    before = word_before(text, start)
    word = unquoted(before)
    determiner = read_determiner(word.text)
    if not determiner:
        return Phrase(start, SINGULAR, before)
    return Phrase(word.start, SINGULAR, word_before(text, word.start), (), determiner, word)
