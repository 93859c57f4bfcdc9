"""Plain text as every method sees it: `\\n` line ends, composed letters, nothing invisible inside words."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ggs.editing.chunks import LINE_END, whole_lines
from ggs.editing.views import TextSpan, View

# Markup formats put this where the printed line or page ends inside a paragraph. XML cannot contain it.
PRINT_BREAK = "\0"

# The soft hyphen, zero-width space, ligature breaker, word joiner, the byte order mark of a file that was
# appended, and the marks of writing direction that come along with text copied from Wikipedia or a PDF.
_INVISIBLE = "\xad\u200b\u200c\u2060\ufeff\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

# Halves of a letter: an emoji cut in two in JSON, or a byte that --skip-bad let through.
SURROGATE = re.compile("[\ud800-\udfff]")

# What may compose with the letter before it. Composing is quadratic in a run of marks, hence the bound.
_COMPOSABLE = r"[\u0300-\u200a\u2070-\ud7ff\ue000-\ufefe\U00010000-\U0010ffff]"
# Starting with one class of characters lets the search skip ahead.
_NOTATION = re.compile(
    rf"[\r{_INVISIBLE}\u0300-\u200a\u2070-\U0010ffff](?:"
    r"(?P<line_end>(?<=\r)\n?)"
    rf"|(?P<invisible>(?<=[{_INVISIBLE}])(?!(?<=\xad)[\r\n]))"  # a soft hyphen at a line end is visible
    rf"|(?P<half>(?<={SURROGATE.pattern}))"
    rf"|(?<={_COMPOSABLE}){_COMPOSABLE}{{0,60}})"
)
_ESCAPE = re.compile(r"\\(?<=[^\W_].)([*_-])(?=[^\W_])")
_ASCII = bytes(range(128))
_READINGS = {"line_end": "\n", "invisible": "", "half": "\ufffd"}


def plain_text(text: str) -> str:
    """`plain_view(text).text`, but quicker."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if _has_plain_letters(text) else plain_view(text).text


def plain_view(text: str) -> View:
    line_end = LINE_END.search(text) if "\r" in text else None
    if not _has_plain_letters(text):
        spans = list(_spans(text))
    else:
        spans = [TextSpan(*found.span(), "\n") for found in re.finditer("\r\n?", text)] if line_end else []
    return View(text, spans, (lambda new: new.replace("\n", line_end[0])) if line_end else str)


def escapes_view(text: str) -> View:
    """Without the backslashes that Markdown puts inside words: before a gender mark or a hyphen."""
    return View(text, (TextSpan(*found.span(), found[1]) for found in _ESCAPE.finditer(text)))


def has_surrogates(text: str) -> bool:
    try:
        text.encode("utf-32")  # far quicker than a search
    except UnicodeEncodeError:
        return True
    return False


def _has_plain_letters(text: str) -> bool:
    if text.isascii():
        return True
    try:
        rare = text.encode().translate(None, _ASCII).decode()  # a search through all of it takes longer
    except UnicodeEncodeError:
        return False
    if not _NOTATION.search(rare):
        return True
    return not any(sign in rare for sign in _INVISIBLE) and unicodedata.is_normalized("NFC", text)


def _spans(text: str) -> Iterator[TextSpan]:
    done = 0
    for found in _NOTATION.finditer(text):
        start, end = found.span()
        if found.lastgroup:
            yield TextSpan(start, end, _READINGS[found.lastgroup])
        else:
            start = max(done, start - 1)
            if (composed := unicodedata.normalize("NFC", text[start:end])) != text[start:end]:
                yield TextSpan(start, end, composed)
        done = end


def paragraphs(pieces: Iterable[str]) -> Iterator[str]:
    """Text from markup, where a run of white space is one space, and no paragraph is empty."""
    for chunk in whole_lines(pieces):
        *lines, unfinished = (" ".join(line.split()) for line in chunk.split("\n"))
        text = "".join(f"{kept}\n" for line in lines if (kept := line.strip(f" {PRINT_BREAK}")))
        yield text + unfinished + (" " if unfinished and chunk[-1] == " " else "")
