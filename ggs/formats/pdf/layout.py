"""From the printed lines of a PDF back to paragraphs, so that a phrase is found across a line's end."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ggs.editing.plain import SURROGATE
from ggs.formats.pdf.pages import BROKEN_WORD, PrintedLine

_ITEM = re.compile(r"[•◦▪■●○‣·*\ue000-\uf8ff]|(?:[–-]|\(?(?:\d{1,2}|[a-z])\))\s")
_PAGE_NUMBER = re.compile(r"[\s–-]*+(?:Seite )?\d{1,4}(?: ?(?:von|/) ?\d{1,4})?[\s–-]*+")
_SENTENCE_END = re.compile(r"[.!?:][»«“”\"')]*+\Z")
_SHARED_END = re.compile(r"(?:und|oder|bzw|sowie)\b")  # Arbeits- und Sozialrecht
_UNPRINTED = re.compile(rf"[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]|{SURROGATE.pattern}")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def running_text(pages: Iterable[list[PrintedLine]]) -> Iterator[str]:
    """A paragraph a line. A page's number is left out, since a sentence may go on after it."""
    last, edge = None, 0.0
    for lines in pages:
        lines = [
            one
            for at, one in enumerate(lines)
            if 0 < at < len(lines) - 1 or not _PAGE_NUMBER.fullmatch(one.text)
        ]
        for index, line in enumerate(lines):
            if last:
                yield (
                    _ended(last.text, line.text)
                    if _goes_on(last, line, edge, bool(index))
                    else _clean(f"{last.text}\n")
                )
            near = lines[max(0, index - 8) : index + 9]
            last, edge = line, max(one.right for one in near if one.left <= line.right or one is line)
    yield _clean(f"{last.text}\n") if last else ""


def _goes_on(last: PrintedLine, line: PrintedLine, edge: float, is_same_page: bool) -> bool:
    """`edge` is how far to the right the lines around the `last` one reach."""
    if _ITEM.match(line.text) or abs(last.height - line.height) > 0.15 * last.height:
        return False
    drop = last.base - line.base
    if last.text.endswith(BROKEN_WORD):
        return True
    if not is_same_page or drop < 0:  # a new page or column
        if _SENTENCE_END.search(last.text):
            return False
    elif drop > 2.2 * last.height or (drop > 1.5 * last.height and _SENTENCE_END.search(last.text)):
        return False
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    return last.right + 1.3 * next_word + last.height > edge


def _ended(text: str, following: str) -> str:
    """A line, with what joins it to the following one."""
    if not re.search(rf"\w[{BROKEN_WORD}\xad-]\Z", text[-2:]):
        return _clean(f"{text} ")
    return _clean(text[:-1]) + (
        "- " if _SHARED_END.match(following) else "" if following[0].islower() else "-"
    )


def _clean(text: str) -> str:
    text = text.replace(BROKEN_WORD, "-").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _UNPRINTED.sub(" ", text))
