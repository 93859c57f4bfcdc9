"""Telling prose from the identifiers, enum values, paths and addresses that stand beside it."""

import re
from collections.abc import Sequence
from functools import cache

from ggs.formats.records.fields import folded
from ggs.io.notes import Note
from ggs.io.wordlists import lexicon_rows

NOT_PROSE = Note("passed over {} such as an identifier, a path or an address", "value")

# Of one word. "Lehrer/Schüler", "Lehrer_innen" and "LehrerIn" are prose.
_TECHNICAL = re.compile(
    r"^(?:[/~.:$#^]|@\w+/|\?\w)|://|\w@\w|::|\\|\w\.[a-z]\w{1,4}$|^[a-z0-9][\w-]*+[/:=]\w|^[a-z]\w*+\.\w"
    r"|^\w++(?:\.\w{2,}+)++$|/$|^\w*?[^\W_]_(?![iI]n(?:nen)?$|e?[nmr]?$)\w++$"
)
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def is_prose(text: str, keys: Sequence[str] = (), is_translation: bool = True) -> bool:
    """Several words are. One is, unless its shape or its key says otherwise.

    Only a translation file has labels under such keys as "user" and "owner".
    """
    words = text.split(maxsplit=1)
    if not any(map(str.isalpha, text)) or re.match(r"(?:\.{0,2}/|[A-Z]:\\|\w++://)\S.*\.\w++$", text[:300]):
        return False
    if len(words) > 1:
        return True
    word = words[0][:300]
    if _TECHNICAL.search(word) and not re.match(r"[#$~]\S*[ #)}]|~[A-Z]", word):  # but #VAR1#, ~Benutzer
        return False
    key = folded(_CAMEL.sub(" ", keys[-1])) if keys else ""
    where = _technical_keys().get(key) or _technical_keys().get("* " + key.rpartition(" ")[2])
    is_constant = bool(keys) and word.isupper() and word.isascii() and word.isalpha()
    return not (is_constant or where == "always" or (where and not is_translation))


@cache
def _technical_keys() -> dict[str, str]:
    return dict(lexicon_rows("strings/technical-keys.tsv"))
