"""What sites and notes add to Markdown, masked like a template's tags: MDX, wiki links and more."""

import re
from functools import cache, reduce
from typing import Any

import regex

from ggs.formats.markup.masks import (
    NOTE_MARK,
    TEMPLATES,
    Filler,
    masked,
    masked_comment,
    masked_template,
    stands_among_words,
    until,
)

_REST_OF_BLOCK = r"[^\r\n]*+(?:(?:\r\n?|\n)[ \t]*+\S[^\r\n]*+)*+"
_LINE_START = r"(?<![^\r\n])"
_MAY_START = r"(?:(?=[^\w\s,.])|(?<![^\r\n(^]))"  # only for speed
_MARGIN = r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+"
_CODE = (
    rf"{_LINE_START}{_MARGIN}(?P<fence>```++(?![^\r\n]*`)|~~~++)"
    r".*?(?:[\r\n][ \t>]*+(?P=fence)[`~]*+[ \t]*+(?![^\r\n])|\Z)"
    r"|(?P<ticks>`++)(?:(?:[^`\n]|\n(?!\s*?\n|[ \t>]*+```)|(?!(?P=ticks)(?!`))`++){1,2000}+(?P=ticks))?"
)
_QUOTED = r""""[^"\r\n]*+"|'[^'\r\n]*+'"""
# With what they hold, ten levels deep.
_BRACES = reduce(lambda inner, _: rf"\{{(?:{_QUOTED}|[^{{}}]|{inner})*+\}}", range(10), "(?!)")
_MODULE = (
    rf"""{_LINE_START}(?:import\s++(?:["'{{*]|\w++(?:,|\s++from\s++["']))"""
    r"|export\s++(?:const|let|var|function|default|class|async|\{))"
)
_FORMULA = r"(?=[^\r\n]{0,200}?(?:[=^_<>]|\\[a-z]| [/+] ))"

# In order: where two start at one place, the first counts.
_MASKS = {
    rf"{_MODULE}{_REST_OF_BLOCK}": Filler.BREAK,
    # An abbreviation, a snippet, mkdocstrings' object, MyST's label, and the kind of a GitHub alert.
    rf"{_LINE_START}[ \t]*+\K(?:\*\[[^\]\r\n]++\]:|-++8<-++ |\([^()\r\n]++\)=)[^\r\n]*+": Filler.BREAK,
    r"(?<=> ?)\[![\w-]++\][+-]?": Filler.BREAK,
    # An element whose content is Markdown.
    r"<[a-z]++\s(?:[^<>]*?\s)?markdown(?:=[^<>]*+|\s[^<>]*+)?>": Filler.BREAK,
    r"!?\[\[[^\[\]\r\n]++\]\](?!\()": Filler.VALUE,
    r"(?<=\[\^)[^\[\]\r\n]++(?=\])": Filler.NOTHING,  # a footnote's label may have spaces
    r"(?<=[^\\]\]\()[^()<>\r\n]++(?=\))": Filler.NOTHING,  # and so may a link's target, in MkDocs
    NOTE_MARK: Filler.NOTHING,
    r"\{(?::|\s*+[.#](?!\s)|\s*+[\w-]++=)[^{}\r\n]*+(?<!#)\}": Filler.NOTHING,  # attributes
    r"\$\$(?<=[\r\n][ \t]*\$\$|\A..)(?=[ \t]*+[\r\n])[^$]++(?<=[\r\n][ \t]*)\$\$": Filler.VALUE,
    # Without its signs, `\(m/w/d\)` is no formula, but brackets that were escaped.
    rf"\\\((?!\\){_FORMULA}[^\r\n]{{1,2000}}?\\\)|\\\[(?=\s)[^\0]{{1,2000}}?\s\\\]": Filler.VALUE,
    r"\\\[(?=[^\]\r\n]{0,200}?(?:[=^]|\\[a-z]))[^\r\n]{1,2000}?\\\]": Filler.VALUE,
    r"(?<![\d$] ?)\$ (?=[^$\r\n]*?[=^_\\])[^$`\r\n]++(?<=\D )\$": Filler.VALUE,
    r"\\begin(?P<latex>\{[a-zA-Z]++\*?\})(?:(?!\\(?:begin|end)(?P=latex)).)*+\\end(?P=latex)": Filler.VALUE,
    r"(?<![\w+])\+\+[\w\"][^\s]{0,80}?\+\+": Filler.VALUE,  # keys
    r"(?<![\w=^])(?:==|\^\^)(?=[\w*_\[])": Filler.OPEN,  # marked and inserted text
    r"(?<=[\w*_.!?)])(?:==|\^\^)(?![\w=^])": Filler.CLOSE,
}
# It may be defined in another file, or by a plugin.
_LABEL = r"(?P<label>(?<=[^\s\\]\])(?<!\[\^[^\[\]]{1,80}\])\[(?!\^)[^\[\]\r\n]++\](?![(:]))"
_COMMENT = (
    until(r"\{\s*+/\*", r"\*/\s*+\}") + r"|(?<!\S)%%(?:(?!%%).)*+%%"
    rf"|{_LINE_START}\[(?://|comment)\]: *+(?:#|<>) *+[^\r\n]*+"
)
_COMPONENT = rf"""<(?:/?>|/?[A-Z][\w.]*+(?=[\s/>])(?:"[^"]*+"|'[^']*+'|{_BRACES}|[^<>{{"'])*+>)"""
_LISTING = (
    r"<(?P<listing>Code|CodeBlock|style|script)\b[^<>]*+(?<!/)>(?:(?!</?(?P=listing)\b).)*+</(?P=listing)>"
)


def is_mdx(text: str) -> bool:
    """Docusaurus takes `.md` files for MDX, too. They show it by an import."""
    if "import" not in text:
        return False
    return any(found["module"] for found in regex.finditer(f"(?s){_CODE}|(?P<module>{_MODULE})", text))


def masked_markdown(text: str, is_mdx: bool) -> str:
    return str(_pattern(is_mdx).sub(_masked, text))


@cache
def _pattern(is_mdx: bool) -> "regex.Pattern[str]":
    own = [f"(?P<mask{number}>{pattern})" for number, pattern in enumerate(_MASKS)]
    parts = [_CODE, f"(?P<own_comment>{_COMMENT})", *own, r"\\.", _LABEL]
    html_comment = until("<!--", "-->")
    if is_mdx:  # it has no blocks of HTML, and braces hold JavaScript
        parts += [
            f"(?P<own_comment>{html_comment})",
            f"(?P<value>{_LISTING}|{_BRACES})",
            f"(?P<tag>{_COMPONENT})",
        ]
    else:
        parts += [html_comment, TEMPLATES, r"(?P<value>\{[^{}\r\n]{1,200}+\})"]
    return regex.compile(f"{_MAY_START}(?:{'|'.join(parts)})", regex.DOTALL)


def _masked(found: Any) -> str:
    written, kind = found[0], found.lastgroup or ""
    if kind.startswith("mask"):
        return masked(written, list(_MASKS.values())[int(kind.removeprefix("mask"))])
    if kind == "own_comment":
        return masked_comment(written)
    if kind == "value":
        return masked(written, Filler.VALUE)
    if kind == "label":
        return f"({masked(written[2:], Filler.NOTHING)})"
    if kind == "tag":
        return masked(written, _filler_of_component(found))
    return masked_template(found) if kind in ("comment", "template") else written


def _filler_of_component(found: re.Match[str]) -> Filler:
    tag, text, (start, end) = found[0], found.string, found.span()
    if tag.endswith("/>") and tag != "</>":
        return Filler.VALUE if stands_among_words(found) else Filler.BREAK
    before, after = (
        text[max(0, start - 80) : start].rstrip(" \t")[-1:],
        text[end : end + 80].lstrip(" \t")[:1],
    )
    if (before in "\r\n>" and after in "\r\n<") or text.startswith("><", end - 1):
        return Filler.BREAK
    return Filler.CLOSE if tag.startswith("</") else Filler.OPEN
