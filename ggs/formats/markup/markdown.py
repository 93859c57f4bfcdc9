"""The paragraphs of Markdown as markdown-it reads them, with their places, which it does not tell."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ggs.editing.chunks import LINE_END, count_line_ends, line_starts
from ggs.editing.paragraphs import Collector, Escape, Paragraph
from ggs.editing.views import ProtectedSpan, TextSpan, View
from ggs.formats.markup.html_reader import HtmlReader, in_page
from ggs.formats.markup.markdown_masks import masked_markdown
from ggs.formats.markup.markdown_parser import noting_parser
from ggs.formats.markup.masks import MASK
from ggs.io import limits
from ggs.support.errors import quoted

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SIGNS = re.compile(
    r"(?<!\\)\\\\?[*_#+.()\[\]-]|\*\*[^\s*](?:[^*\n]|\*(?!\*)){0,999}+(?<!\s)\*\*|\]\((?:[\w.-]*+[:/#]|www\.)"
)
# "[ART]" may stay, since it is no link.
_SPECIAL = re.compile(
    r"(?P<token>\[[A-Z]++\](?![(\[:]))|[\\*_<|~\[\]]|&(?=#?\w*+(?:;|\Z))|(?<!\w)#|!\Z"
    r"|^(?:[ \t:]*+(?=[>=+-])|[ \t]*+\d*+(?=[.)](?:\s|\Z))).",
    re.MULTILINE,
)
_UNITS = ("backticks", "autolink", "escape", "math_inline")  # which must hold no null
_SINGLE_BACKSLASH = re.compile(r"(?<!\\)(?:\\\\)*+\\")


def is_markdown(value: str) -> bool:
    """Whether a field has Markdown's escapes, strong emphasis or links."""
    return ("\\" in value or "**" in value or "](" in value) and _SIGNS.search(value) is not None


def as_markdown(line_end: str, text: str) -> str:
    """New text may come to stand anywhere in a line, so its start counts as that of a line."""
    text = re.sub(r"[\r\n]\s*+", "\n", text)
    text = _SPECIAL.sub(lambda found: found["token"] or f"{found[0][:-1]}\\{found[0][-1]}", text)
    # Even when they are escaped, a backtick ends code, and a last backslash joins two cells of a table.
    return re.sub(r"\\\\\Z", "&#92;", text).replace("\n", line_end).replace("`", "&#96;")


def markdown_views(value: str) -> list[View]:
    """The layers of a field. Scrapers that save CSV with an `escapechar` double each backslash."""
    if "\\" not in value or _SINGLE_BACKSLASH.search(value):
        return [_view(value)]
    spans = (TextSpan(*found.span(), "\\") for found in re.finditer(r"\\\\", value))
    doubled = View(value, spans, lambda new: new.replace("\\", "\\\\"))
    return [doubled, _view(doubled.text)]


def _view(value: str) -> View:
    """In a field, an indented line is not code, and all new text is escaped in one way."""
    spans, protected = [], list[ProtectedSpan]()
    done, size, gap = 0, 0, ""
    for paragraph in markdown_paragraphs(value, f"the field that starts with {quoted(value)}"):
        shift = size + len(gap)
        protected += (
            one._replace(start=one.start + shift, end=one.end + shift) for one in paragraph.protected
        )
        for run in paragraph.runs:
            if run.is_markup:
                gap = run.text
                continue
            spans += [TextSpan(done, run.start, gap, is_markup=True)] if done < run.start or gap else []
            spans += [run] if value[run.start : run.end] != run.text else []
            done, size, gap = run.end, size + len(gap) + len(run.text), ""
        gap = "\n\n"
    return View(value, [*spans, TextSpan(done, len(value), "", is_markup=True)], _escape_of(value), protected)


class MarkdownFile(NamedTuple):
    """What sets a file apart from a field."""

    start: int  # after the front matter
    is_spared: bool  # from there on
    is_mdx: bool
    html_escape: Escape
    # Takes each heading, and where what is written of it ends. It gives what is to stand for it.
    heading: Callable[[Paragraph, int], Paragraph]


def markdown_paragraphs(text: str, name: str, file: MarkdownFile | None = None) -> Iterator[Paragraph]:
    """A file's or a field's. Attributes such as `alt` come last."""
    from markdown_it.rules_core import StateCore

    limits.check_markdown(count_line_ends(text), limits.MARKDOWN_LINES, name, "it has more than {} lines")
    parser, references = (
        noting_parser("field" if not file else "mdx" if file.is_mdx else "file"),
        dict[str, Any](),
    )
    skipped, escape = file.start if file else 0, _escape_of(text)
    if file:
        text = text[:skipped] + masked_markdown(text[skipped:], file.is_mdx)
        escape = partial(_in_file, escape)
    starts = [*(skipped + start for start in line_starts(text[skipped:])), len(text)]
    collector = Collector(escape)
    collector.spare(bool(file and file.is_spared))
    html, done, parent = HtmlReader(collector, file.html_escape if file else None), 0, ""
    state = StateCore(text[skipped:], parser, references)
    state.tokens = _Blocks(name)
    parser.core.process(state)
    for block in state.tokens:
        limits.check_nesting(block.level, name)  # the parser would drop what lies much deeper
        if block.map and block.type in ("inline", "html_block"):
            row, content = block.map[0], block.content
            content = content.replace("|", "\\|") if parent in ("th_open", "td_open") else content
            lines = _lines(text, content, starts, row, done, ends_line=parent == "paragraph_open")
            done = lines[-1][1] + len(lines[-1][2])
            if block.type == "inline":
                what = "a paragraph has more than {} characters"
                limits.check_markdown(len(content), limits.MARKDOWN_PARAGRAPH, name, what)
                collector.escape, collector.is_heading = escape, parent == "heading_open"
                _Inline(lines, _unindented(text, lines), collector, html).read(parser, references)
            elif file:
                collector.escape, collector.is_heading = file.html_escape, False
                html.read(_unindented(text, lines), lines[0][1])
            collector.end()
            html.end_paragraph()
            for one in collector.taken():
                yield file.heading(one, done) if file and parent == "heading_open" else one
        parent = block.type
    yield from html.attributes


def _in_file(escape: Escape, text: str) -> str:
    """New text must start neither a template's tag nor a formula."""
    return in_page(escape, text).replace("$", "&#36;")


class _Blocks(list["Token"]):
    """The parser holds the tokens of all blocks at once, so they are counted as it adds them."""

    def __init__(self, name: str) -> None:
        self._name, self._count = name, 0

    def append(self, token: "Token") -> None:
        self._count += token.nesting >= 0 and token.type != "inline"
        what = "it has more than {} paragraphs, list items and table cells"
        limits.check_markdown(self._count, limits.MARKDOWN_BLOCKS, self._name, what)
        super().append(token)


def _escape_of(text: str) -> Escape:
    return partial(as_markdown, found[0] if (found := LINE_END.search(text)) else "\n")


_Line = tuple[int, int, str]  # its offset in the block's content, its offset in the file, and its text


def _lines(text: str, content: str, starts: list[int], row: int, done: int, ends_line: bool) -> list[_Line]:
    """Where the lines of a block's content stand, after the marks of quotations, lists and tables."""
    lines, offset = [], 0
    for number, line in enumerate(content.removesuffix("\n").split("\n"), row):
        start = max(done, starts[number])
        written, own = text[start : starts[number + 1]].replace("\0", "\ufffd"), line.lstrip(" \t")
        at = written.rfind(own) if ends_line else written.find(own)
        assert at >= 0
        lines.append((offset, start + at, text[start + at : start + at + len(own)]))  # with its nulls
        offset += len(own) + 1
    return lines


def _unindented(text: str, lines: list[_Line]) -> str:
    """The lines in their places, with spaces for the marks before them."""
    parts, done = [], lines[0][1]
    for _, start, own in lines:
        parts += [re.sub(r"[^\r\n]", " ", text[done:start]), text[start : start + len(own)]]
        done = start + len(own)
    return "".join(parts)


class _Inline:
    """Hands the text of one block to a collector."""

    def __init__(self, lines: list[_Line], placed: str, collector: Collector, html: HtmlReader) -> None:
        self._lines, self._placed, self._collector, self._html = lines, placed, collector, html
        self._content = "\n".join(line for _, _, line in lines)
        self._row = self._done = 0

    def read(self, parser: "MarkdownIt", references: dict[str, Any]) -> None:
        marks: list[tuple[int, int, str, Token | None]] = []
        parser.inline.parse(self._content, parser, {**references, "marks": marks}, [])
        for start, end, rule, token in sorted(marks, key=lambda mark: mark[0]):
            if rule != "emphasis" or (token and (token.type != "text" or not token.content)):
                self._words(start)
                self._mark(start, end, rule, token)
                self._done = end
        self._words(len(self._content))

    def _mark(self, start: int, end: int, rule: str, token: "Token | None") -> None:
        collector, written = self._collector, self._content[start:end]
        if rule == "html_inline":
            first, last, base = self._offset(start), self._offset(end), self._lines[0][1]
            self._html.read(self._placed[first - base : last - base], first)
        elif self._html.code.is_open or ("\0" in written and rule in _UNITS):
            return
        elif rule == "math_inline":
            collector.code(self._offset(start), self._offset(end))
        elif rule in ("backticks", "autolink"):
            shown = f"`{' '.join(written.replace('`', ' ').split())}`" if rule == "backticks" else written
            collector.code(self._offset(start), self._offset(end), MASK.sub("…", shown))
        elif rule in ("escape", "entity", "newline"):
            text = "\n" if "\n" in written else re.sub(r"[\r\n]", " ", token.content if token else written)
            collector.unit(self._offset(start), self._offset(end), text)
        elif rule == "image":
            collector.gap(" ")
        elif rule == "link" or (token and token.nesting > 0):
            collector.open()
        elif rule == "target" or (token and token.nesting < 0):
            collector.close(is_frozen=written in ("]", "][]"))  # the text is the link's label

    def _words(self, end: int) -> None:
        for found in re.finditer(".+", self._content[self._done : end]):
            self._html.words(self._offset(self._done + found.start()), found[0])

    def _offset(self, position: int) -> int:
        """In the file. Positions are asked for in order."""
        while self._row + 1 < len(self._lines) and self._lines[self._row + 1][0] <= position:
            self._row += 1
        start, offset, _ = self._lines[self._row]
        return offset + position - start
