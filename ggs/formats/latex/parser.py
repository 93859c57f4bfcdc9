"""The paragraphs of a LaTeX file. Nothing is expanded, so each letter keeps its place."""

import re
from functools import cached_property

from ggs.editing.paragraphs import Paragraph
from ggs.formats.latex.arguments import ArgumentReader
from ggs.formats.latex.commands import NO_PROSE, SPACING
from ggs.formats.latex.definitions import DEFINER
from ggs.formats.latex.notation import LETTER, LIGATURES, SHORTHANDS, letter_of, sign_of
from ggs.formats.latex.scanner import LINE_END, REST_OF_LINE, SPACE, LatexScanner
from ggs.io import limits

_TOKEN = re.compile(
    rf"(?P<end>{LINE_END}[ \t]*+{LINE_END}|&)|(?P<comment>%[^\r\n]*+){REST_OF_LINE}|(?P<letter>{LETTER})"
    r"|(?P<formula>\$\$?|\\[(\[])|\\(?P<command>[a-zA-Z]++|(?s:.))"
    r"""|(?P<sign>---?|``|''|,,|~|"[aouAOUsz`'<>=~"|-])|[{}\]]"""
)
_FORMULA_ENDS = {"$": "$", "$$": "$$", "\\(": "\\)", "\\[": "\\]"}
_MARK = r"\s*+[\d*†,()\s]*+[a-z]?\)?\s*+"  # of a note, or the number of a sentence


class LatexReader(ArgumentReader):
    _depth = 0
    _is_definition = False  # its text is the body of one

    def paragraphs(self) -> list[Paragraph]:
        self._read()
        self._collector.end()
        return sorted([*self._collector.taken(), *self._notes], key=lambda one: one.runs[0].start)

    def _read(self, closer: str = "") -> None:
        """Up to the `closer`, or else to the end."""
        scanner, start = self._scanner, self._scanner.at
        self._depth += 1
        if self._depth > limits.LATEX_NESTING:
            limits.check(
                self._depth,
                limits.LATEX_NESTING,
                scanner.place,
                "the braces are more than {} levels deep",
                "Check that they are closed.",
            )
        while found := _TOKEN.search(scanner.text, scanner.at):
            self._words(scanner.at, found.start())
            scanner.at = found.end()
            if found[0] == closer:
                self._depth -= 1
                return
            self._token(found)
        if closer:
            raise scanner.never_closed(start, closer)
        self._words(scanner.at, len(scanner.text))

    def _token(self, found: re.Match[str]) -> None:
        kind, written = found.lastgroup, found[0]
        if kind == "command":
            self._command(found[kind], found.start())
        elif kind == "comment":
            self._collector.comment(written)
        elif not self._is_in_preamble:
            self._printed(found)
        elif written == "{":
            self._scanner.closed_by("}")

    def _printed(self, found: re.Match[str]) -> None:
        kind, written = found.lastgroup, found[0]
        if kind == "end":
            self._collector.end()
        elif kind == "formula":
            is_raised = self._scanner.closed_by(_FORMULA_ENDS[written]).startswith(("^", "{}^"))
            self._collector.gap("" if is_raised and self._is_mark() else self._notation.no_word)
        elif kind == "letter":
            self._unit(found.start(), letter_of(written))
        elif written in LIGATURES or (self._notation.has_shorthands and written in SHORTHANDS):
            self._unit(found.start(), LIGATURES.get(written) or SHORTHANDS[written])
        elif written == "{":
            self._flowing()
        elif written != "}":
            self._words(*found.span())

    def _is_mark(self) -> bool:
        """Whether what was raised here marks a note. In a word, it is a gender star."""
        return not self._scanner.sees("[a-z]")

    def _raised(self, start: int) -> None:
        if not self._scanner.take(rf"\{{{_MARK}\}}"):
            self._arguments("t")
        elif not self._is_mark():
            self._unit(start, "*", is_frozen=True)

    def _command(self, name: str, start: int) -> None:
        scanner, known = self._scanner, self._known
        if DEFINER.fullmatch(name):
            known.read(name, scanner, None if self._is_definition else self._definition)
        elif name in ("begin", "end"):
            self._environment(name == "begin", (scanner.argument() or "").strip())
        elif self._passed_over(name) or (self._is_in_preamble and name not in ("title", "subtitle")):
            return
        elif name in known.commands:
            self._is_in_preamble, was_in_preamble = False, self._is_in_preamble
            if was_in_preamble:
                self._collector.escape = self._notation.preamble_escape
            self._arguments(known.commands[name], name)
            self._is_in_preamble = was_in_preamble or (name == "documentclass" and self._has_body)
        elif name in SPACING:
            self._collector.gap(SPACING[name][0])
            self._arguments(SPACING[name][1], name)
        elif text := known.texts.get(name) or sign_of(name):
            self._sign(name, start, text)
        elif name in ("textsuperscript", "textsubscript"):
            self._raised(start)
        else:
            self._unknown(name, scanner.text[start - 1 : start].isalpha())

    @cached_property
    def _has_body(self) -> bool:
        return "{document}" in self._scanner.text

    def _passed_over(self, name: str) -> bool:
        """Go past code, and what is switched off."""
        scanner = self._scanner
        if name in ("verb", "Verb", "lstinline", "mintinline", "mint"):
            scanner.take(r"\*?(?:\[[^\]\r\n]{0,999}+\])?" + r"(?:\{\w++\})?" * name.startswith("mint"))
            opener = scanner.take("(?s:.)")
            if opener == "{":
                scanner.closed_by("}", has_comments=False)
            else:
                scanner.verbatim_to(opener)
            self._collector.gap(self._notation.no_word)
        elif name == "iffalse":
            scanner.past_condition()
        elif name == "makeatletter":
            scanner.take(r"(?:[^\\]++|\\(?!makeat|begin\{document))*+\\makeatother")
        else:
            return False
        return True

    def _sign(self, name: str, start: int, text: str) -> None:
        """TeX drops the space after a command's name, but an author who left one between words means it."""
        scanner, is_defined = self._scanner, name in self._known.texts
        is_in_word = scanner.text[start - 1 : start].isalpha() and (is_defined or text in "*_/·")
        ending = r"\{\}" + f"|{SPACE}" * (is_in_word or (len(text) == 1 and text.isalpha()))
        is_open = name.isalpha() and not scanner.take(ending)  # a new letter would join its name
        self._unit(start, text, is_frozen=is_defined or is_open)

    def _environment(self, begins: bool, name: str) -> None:
        scanner, collector = self._scanner, self._collector
        if begins and (NO_PROSE.fullmatch(name) or name in self._known.without_prose):
            scanner.verbatim_to(f"\\end{{{name}}}", rf"\\end\s*+\{{{re.escape(name)}\}}")
        elif name == "document":
            self._is_in_preamble, collector.escape = False, self._notation.escape
            scanner.at = scanner.at if begins or self._depth > 1 else len(scanner.text)
        collector.end()
        if begins and not self._is_in_preamble and not NO_PROSE.fullmatch(name):
            kinds = self._known.environments.get(name, self._known.environments.get(name.rstrip("*")))
            self._unknown_arguments("p") if kinds is None else self._arguments(kinds)
            collector.end()

    def _definition(self, body: str) -> list[Paragraph]:
        scanner = LatexScanner(body, self._scanner.file)
        reader = LatexReader(scanner, self._known, self._notation)
        reader._is_definition, reader._depth = True, self._depth
        return reader.paragraphs()
