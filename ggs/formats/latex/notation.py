"""How LaTeX spells letters and signs: reading them, and writing new ones as the file does."""

import re
import unicodedata
from collections import Counter
from functools import cache, partial
from typing import Any, NamedTuple

from ggs.editing.paragraphs import Escape
from ggs.formats.latex.commands import SIGNS

# What a reference or a formula reads as for a rewriter: a number, and one that nobody types.
NO_WORD = "\uff10"

_ACCENTS = dict(
    zip(
        "\"'`^~=.cvuHrk",
        "\u0308\u0301\u0300\u0302\u0303\u0304\u0307\u0327\u030c\u0306\u030b\u030a\u0328",
        strict=True,
    )
)
_ACCENTED = r"""\\(?:["'`^~=.] ?|[cvuHrk](?: |(?=\{)))(?:[A-Za-z]|\{\\?[A-Za-z]\})"""
LETTER = rf"\{{(?:{_ACCENTED}|\\ss ?)\}}|{_ACCENTED}"
LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", ",,": "„", "~": "\xa0"}
# Those of babel's German.
SHORTHANDS = {
    **{f'"{plain}': letter for plain, letter in zip("aouAOUsz`'<>=~", "äöüÄÖÜßß„“«»--", strict=True)},
    **dict.fromkeys(('"-', '""', '"|'), ""),
}
_GERMAN = re.compile(r"""\\(?:usepackage|documentclass)[^%]{0,200}?german|[A-Za-z]"[aous][a-z]|"`""")
_SPELLINGS = {'{\\"%s}': r'\{\\"[aou]\}', '\\"{%s}': r'\\"\{[aou]\}', '\\"%s': r'(?<!\{)\\"[aou]'}
_OTHER_ENCODING = re.compile(r"\[(?!utf8)\w++\]\{inputenc\}")
_SPECIAL = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]"},  # or they may open or close an optional argument
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "\xa0": "~",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "\n": " ",
    "\r": " ",
    NO_WORD: NO_WORD,
}


class LatexNotation(NamedTuple):
    has_shorthands: bool
    escape: Escape
    preamble_escape: Escape  # the shorthands do not work there yet
    no_word: str  # what a reference or a formula reads as


def notation_of(text: str, no_word: str) -> LatexNotation:
    """A chapter in a file of its own has no preamble to tell by, so the text counts too."""
    has_shorthands = _GERMAN.search(text) is not None
    return LatexNotation(has_shorthands, _escape(text, has_shorthands), _escape(text, False), no_word)


def letter_of(written: str) -> str:
    """For a match of `LETTER`."""
    bare = re.sub(r"[{}\\ ]", "", written)
    return "ß" if bare == "ss" else unicodedata.normalize("NFC", bare[1] + _ACCENTS[bare[0]])


def sign_of(command: str) -> str | None:
    """What a command without arguments prints, such as "§" or "ß"."""
    if command in SIGNS:
        return SIGNS[command]
    text = getattr(_known_signs().get_macro_spec(command), "simplify_repl", None)
    return text if isinstance(text, str) and len(text) == 1 else None


@cache
def _known_signs() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


def _escape(text: str, has_shorthands: bool) -> Escape:
    """New umlauts are spelled as most of the file's are."""
    spellings = {"": "[äöü]", **_SPELLINGS, **({'"%s': r'(?<!\\)"[aou]'} if has_shorthands else {})}
    counts = Counter({name: len(re.findall(pattern, text)) for name, pattern in spellings.items()})
    [(usual, count)] = counts.most_common(1)
    return partial(_escaped, '\\"%s' if not count and _OTHER_ENCODING.search(text) else usual)


def _escaped(umlaut: str, text: str) -> str:
    """A star and a colon need no escape."""
    from pylatexenc.latexencode import unicode_to_latex

    def spelled(sign: str) -> str:
        if sign.isascii() or not umlaut:
            return sign
        if sign in "äöüÄÖÜ":
            return umlaut % unicodedata.normalize("NFD", sign)[0]
        return (
            '"s'
            if sign == "ß" and umlaut == '"%s'
            else str(unicode_to_latex(sign, unknown_char_warning=False))
        )

    return "".join(_SPECIAL.get(sign) or spelled(sign) for sign in text)
