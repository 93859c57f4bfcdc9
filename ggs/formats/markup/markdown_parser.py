"""markdown-it, set up for what people write, and to tell where its inline rules match."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Literal

from ggs.io import limits

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

Dialect = Literal["field", "file", "mdx"]

_GENDER_STAR = re.compile(r"(?<=[^\W\d_])\*(?=[^\W\d_])")
# The first line of a box. MkDocs indents what its boxes and tabs hold, and the others close them with a line.
_INDENTING = re.compile(r"""(?:!!!|\?\?\?\+?) ?[\w-]++[\w -]*+(?:"(.*)")?[^"]*+|===[!+]{0,2} ++"(.*)"\s*+""")
_FENCING = re.compile(
    r":::++ *+(?:[\w.-]++(?:\[(.*)\]| ++(.++))?)?.*+|///++(?: ++[\w-]++ *+(?:\| *+(.++))?)? *+"
)


def markdown_shape(text: str) -> list[str]:
    """The blocks, links, emphasis and tags of `text`. What is indented may be part of a list, and no code."""
    blocks = _whole_parser().parse(_GENDER_STAR.sub("", text))
    kinds = (token.type for block in blocks for token in (block, *(block.children or ())))
    return [kind for kind in kinds if kind not in ("text", "softbreak", "hardbreak")]


@cache
def _whole_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


@cache
def noting_parser(dialect: Dialect) -> "MarkdownIt":
    """One that parses blocks only, and whose inline rules note in `env["marks"]` what they take."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"maxNesting": limits.NESTING + 4, "strikethrough_single_tilde": True})
    parser.enable(["table", "strikethrough"])
    parser.disable(["inline", "fragments_join", *([] if dialect == "file" else ["code", "html_block"])])
    if dialect != "field":
        parser.use(deflist_plugin)
        parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
        parser.use(
            dollarmath_plugin,
            allow_space=False,
            allow_digits=False,
            allow_blank_lines=False,
            double_inline=True,
        )
        parser.block.ruler.before("table", "box", _box, {"alt": ["paragraph", "reference", "blockquote"]})
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name != "text":
            ruler.at(name, partial(_noting, name, rule))
    return parser


def _box(state: "StateBlock", row: int, end: int, silent: bool) -> bool:
    """A box's title is a paragraph. The plugin for boxes knows no tabs, and ends a box at two blank lines."""
    place = state.src, state.bMarks[row] + state.tShift[row], state.eMarks[row]
    found = _INDENTING.fullmatch(*place) or _FENCING.fullmatch(*place)
    if not found or state.is_code_block(row):
        return False
    if silent:
        return True
    state.push("box_open", "div", 1)
    if title := found.lastindex and found[found.lastindex].strip():
        state.push("paragraph_open", "p", 1)
        state.push("inline", "", 0).content = title
        state.tokens[-1].map = [row, row + 1]
        state.push("paragraph_close", "p", -1)
    state.line = row + 1
    if found.re is _INDENTING:
        outer, state.blkIndent = state.blkIndent, state.sCount[row] + 4
        state.md.block.tokenize(state, row + 1, end)
        state.blkIndent = outer
    state.push("box_close", "div", -1)
    return True


def _noting(
    name: str, rule: "Callable[[StateInline, bool], bool]", state: "StateInline", silent: bool
) -> bool:
    start, source = state.pos, state.src
    if name == "emphasis" and _GENDER_STAR.match(source, start):  # as meant, though it may not be shown so
        return False
    marks = state.env["marks"]
    count = len(marks)
    if not rule(state, silent):
        return False
    if silent:
        return True
    end, tokens = state.pos, state.tokens
    if name in ("emphasis", "strikethrough"):  # whether they are text is settled later
        width = 1 if name == "emphasis" else end - start
        own = tokens[len(tokens) - (end - start) // width :]
        first = end - width * len(own)
        marks += (
            (at, at + width, "emphasis", one) for at, one in zip(range(first, end, width), own, strict=True)
        )
    elif name == "link":
        from markdown_it.helpers import parseLinkLabel

        marks += [(start, start + 1, name, None), (parseLinkLabel(state, start, True), end, "target", None)]
    elif name == "newline":
        while source[start - 1 : start] == " ":
            start -= 1
        marks.append((start, end, name, None))
    elif name != "backticks" or source[start:end].strip("`"):
        del marks[count:]  # of a picture's description
        marks.append((start, end, name, tokens[-1] if tokens else None))
    return True
