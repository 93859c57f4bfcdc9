"""The user's own lists of words and of pairs."""

import json
import re
import unicodedata
from collections.abc import Iterator

from ggs.corpus.tables import load_text
from ggs.io.cells import split
from ggs.io.files import StrPath, display_name
from ggs.support.errors import GgsError, quoted

_COMMENT = re.compile(r"(?:^|\s)#.*")
_JSON_LIST = re.compile(r'\s*\[\s*["\[\]]')  # but "[ART]" is a word
_AS_TABS = str.maketrans(";,", "\t\t")  # No word holds one, so all count, and none has to be guessed.


def read_words(path: StrPath) -> list[str]:
    """The words of a file with a word a line, or of a JSON list: in order, each once."""
    return parse_words(load_text(path), display_name(path))


def parse_words(text: str, name: str) -> list[str]:
    words = []
    for place, cells in entries(text, name):
        if len(cells) != 1:
            raise GgsError(f"{place}: expected one word, found {quoted(' '.join(cells))}. Put a word a line.")
        words.append(cells[0])
    return list(dict.fromkeys(words))


def read_pairs(path: StrPath) -> list[tuple[str, str]]:
    """The (female, male) pairs of a file with two words a line, or of a JSON list: in order, each once."""
    pairs = []
    for place, cells in entries(load_text(path), display_name(path)):
        words = cells[0].split() if len(cells) == 1 else cells
        if len(words) != 2:
            raise GgsError(f"{place}: expected two words, the female first, found {quoted(' '.join(cells))}.")
        pairs.append((words[0], words[1]))
    return list(dict.fromkeys(pairs))


def entries(text: str, name: str, keep_gaps: bool = False) -> Iterator[tuple[str, list[str]]]:
    """Each entry's place and cells. A spreadsheet adds separators and quotation marks to a plain list."""
    if _JSON_LIST.match(text):
        yield from _json_entries(text, name)
        return
    for number, line in enumerate(text.split("\n"), 1):
        cells = split(_COMMENT.sub("", line).translate(_AS_TABS), "\t")
        if any(cells):
            last = max(index for index, cell in enumerate(cells) if cell)
            yield f"{name}, line {number}", [cell for cell in cells[: last + 1] if cell or keep_gaps]


def _json_entries(text: str, name: str) -> Iterator[tuple[str, list[str]]]:
    try:
        items = json.loads(text)
    except json.JSONDecodeError as error:
        raise GgsError(f"{name}, line {error.lineno}: broken JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise GgsError(f"{name}: expected a JSON list of words, or of pairs of words.") from None
    for number, item in enumerate(items, 1):
        cells = item if isinstance(item, list) else [item]
        if not all(isinstance(cell, str) for cell in cells):
            raise GgsError(f"{name}, item {number}: expected words, found {quoted(json.dumps(item))}.")
        yield f"{name}, item {number}", [unicodedata.normalize("NFC", cell.strip()) for cell in cells]
