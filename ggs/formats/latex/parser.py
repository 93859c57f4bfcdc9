"""The paragraphs of a LaTeX file. Nothing is expanded, so each letter keeps its place."""

import re

from ggs.editing.paragraphs import Collector, Paragraph
from ggs.formats.latex.commands import NO_PROSE, SPACING, TAKES_KEYS
from ggs.formats.latex.definitions import DEFINER, Definitions
from ggs.formats.latex.notation import LETTER, LIGATURES, SHORTHANDS, LatexNotation, letter_of, sign_of
from ggs.formats.latex.scanner import LINE_END, REST_OF_LINE, SPACE, LatexScanner
from ggs.io import limits

_TOKEN = re.compile(
    rf"(?P<end>{LINE_END}[ \t]*+{LINE_END}|&)|(?P<comment>%[^\r\n]*+){REST_OF_LINE}|(?P<letter>{LETTER})"
    r"|(?P<formula>\$\$?|\\[(\[])|\\(?P<command>[a-zA-Z]++|(?s:.))"
    r"""|(?P<sign>---?|``|''|,,|~|"[aouAOUsz`'<>=~"|-])|[{}\]]"""
)
_FORMULA_ENDS = {"$": "$", "$$": "$$", "\\(": "\\)", "\\[": "\\]"}
_MARK = r"\s*+[\d*†,()\s]*+[a-z]?\)?\s*+"  # of a note, or the number of a sentence
# In an argument of which nothing is known.
_WORD = r"""[^\W\d_](?:[\w"\\{}*:/-]){0,80}+"""
_RUNNING_TEXT = re.compile(rf"(?<![\w\\]){_WORD}(?:[,.;]?[\s~]++[^\s=]{{1,80}}+){{2}}|{_WORD} {_WORD}[.!?]")
_SETTINGS = re.compile(r"\s*+[\w ,-]++=")
_TITLE_SETTING = re.compile(r"\b(?:title|caption)\s*+=\s*+(?:\{|([^,=\\%{}$]++)(?=,|\Z))")
_SHORT_TEXT = re.compile(r"""(?:[^\W\d_]|[\s"\\{}~.,*-]|#\d)++""")


class LatexReader:
    def __init__(self, scanner: LatexScanner, known: Definitions, notation: LatexNotation) -> None:
        self._scanner, self._known, self._notation = scanner, known, notation
        self._collector, self._notes = Collector(notation.escape), list[Paragraph]()
        self._depth = 0
        self._command_end = -1  # where a letter would become part of a command's name
        self._is_frozen = self._is_in_preamble = self._is_definition = False

    def paragraphs(self) -> list[Paragraph]:
        self._read()
        self._collector.end()
        return sorted([*self._collector.taken(), *self._notes], key=lambda one: one.runs[0].start)

    def _read(self, closer: str = "") -> None:
        """Up to the `closer`, or else to the end."""
        scanner, start = self._scanner, self._scanner.at
        self._depth += 1
        if self._depth > limits.NESTING:
            limits.check_nesting(self._depth, scanner.place)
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
        elif self._is_in_preamble:
            self._scanner.closed_by("}") if written == "{" else None
        elif kind == "end":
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

    def _words(self, start: int, end: int) -> None:
        if start < end and not self._is_in_preamble:
            if self._is_frozen:
                self._collector.open()
            self._collector.words(start, self._scanner.text[start:end])
            if self._is_frozen:
                self._collector.close(is_frozen=True)

    def _unit(self, start: int, text: str, is_frozen: bool = False) -> None:
        """What stands from `start` up to here reads as `text`."""
        if is_frozen := is_frozen or self._is_frozen or start == self._command_end:
            self._collector.open()
        self._collector.unit(start, self._scanner.at, text)
        if is_frozen:
            self._collector.close(is_frozen=True)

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
            self._is_in_preamble = was_in_preamble or (name == "documentclass" and self._has_body())
        elif name in SPACING:
            self._collector.gap(SPACING[name][0])
            self._arguments(SPACING[name][1], name)
        elif text := known.texts.get(name) or sign_of(name):
            self._sign(name, start, text)
        elif name in ("textsuperscript", "textsubscript"):
            self._raised(start)
        else:
            self._unknown(name, scanner.text[start - 1 : start].isalpha())

    def _has_body(self) -> bool:
        return "{document}" in self._scanner.text

    def _passed_over(self, name: str) -> bool:
        """Go past code, and what is switched off."""
        scanner = self._scanner
        if name in ("verb", "Verb", "lstinline", "mintinline", "mint"):
            scanner.take(r"\*?(?:\[[^\]\r\n]*+\])?" + r"(?:\{\w++\})?" * name.startswith("mint"))
            opener = scanner.take("(?s:.)")
            scanner.closed_by("}", has_comments=False) if opener == "{" else scanner.verbatim_to(opener)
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

    def _arguments(self, kinds: str, command: str = "") -> None:
        scanner, collector = self._scanner, self._collector
        scanner.take(r"<[\d+,.-]++>")  # on which slides it is shown
        if command.isalpha():
            self._command_end = scanner.at
        if command in ("input", "include"):
            scanner.take(r" ++[^\s{}\\%]++")
        for kind in kinds:
            if kind == "/":
                collector.end()
            elif kind == "0":
                collector.gap(self._notation.no_word)
            elif kind == "!":
                collector.barrier()
            elif kind == "*":
                scanner.take(r"\*")
            elif kind in "okv":
                scanner.argument("[" if kind == "o" else "{", has_comments=kind != "v")
            elif scanner.opens("[" if kind == "O" else "{"):
                self._prose(kind)

    def _prose(self, kind: str) -> None:
        """An argument that has just been opened."""
        collector = self._collector
        if kind == "?":
            self._guessed("t")
        elif kind == "f":
            self._is_frozen, was_frozen = True, self._is_frozen
            self._flowing()
            self._is_frozen = was_frozen
        elif kind == "t":
            self._flowing()
        elif kind == "q":
            self._quotation_mark("„")
            self._flowing()
            self._quotation_mark("“")
        elif kind == "n":
            self._collector = note = Collector(collector.escape)
            note.is_spared = collector.is_spared
            self._prose("p")
            self._collector = collector
            self._notes += note.taken()
        else:
            collector.end()
            collector.is_heading = kind == "h"
            self._read("]" if kind == "O" else "}")
            collector.end()
            collector.is_heading = False

    def _flowing(self) -> None:
        """A group must keep a word."""
        self._collector.open()
        self._read("}")
        self._collector.close()

    def _quotation_mark(self, mark: str) -> None:
        """It is read for the brace that was just passed."""
        self._unit(self._scanner.at - 1, mark, is_frozen=True)

    def _unknown(self, name: str, follows_letter: bool) -> None:
        """It may print a word, or a part of one: Lehrer\\Innen. So no phrase may reach across it."""
        scanner, collector = self._scanner, self._collector
        scanner.take(r"\*?(?:<[\d+,.-]++>)?")
        self._command_end = scanner.at
        if not scanner.sees(r"\[|\{(?!\})"):
            scanner.take(r"\{\}")
            collector.barrier(before=follows_letter, after=bool(scanner.sees(r"\w")))
        elif TAKES_KEYS.search(name):
            self._unknown_arguments("k")
            collector.barrier()
        elif follows_letter:
            self._unknown_arguments("n")
        else:
            self._unknown_arguments("t" if collector.is_in_sentence else "")

    def _unknown_arguments(self, kind: str) -> None:
        """They are of this `kind` if they look like prose. Without one, it depends on what follows them."""
        scanner, is_first = self._scanner, True
        while opener := scanner.take(r"\{|\[(?=[^\]]{0,999}+\])"):
            self._collector.gap("" if is_first else " ")
            if opener == "[":
                scanner.closed_by("]")
            elif kind == "k":
                scanner.closed_by("}")
            else:
                self._guessed(kind)
            is_first = is_first and opener == "["

    def _guessed(self, kind: str) -> None:
        """Three words make prose. One or two may be a key, so they are read but stay."""
        scanner, start = self._scanner, self._scanner.at
        content, end = scanner.closed_by("}"), scanner.at
        kind = kind or ("p" if scanner.sees(r"[ \t]*+(?:[\r\n%{]|\\label|\Z)") else "t")
        if _SETTINGS.match(content):
            self._title_setting(start, content)
        elif _RUNNING_TEXT.search(content):
            scanner.at = start
            self._prose(kind)
        elif _SHORT_TEXT.fullmatch(content):
            scanner.at, self._is_frozen, was_frozen = start, True, self._is_frozen
            self._prose("t" if kind == "n" else kind)
            self._is_frozen = was_frozen
        else:
            self._collector.barrier()
        scanner.at = max(end, scanner.at)

    def _title_setting(self, start: int, settings: str) -> None:
        """\\Clause{title={Mitglieder}, label=a}"""
        if found := _TITLE_SETTING.search(settings):
            self._collector.end()
            self._scanner.at = start + found.end()
            self._words(start + found.start(1), self._scanner.at) if found[1] else self._prose("p")
            self._collector.end()

    def _definition(self, body: str) -> list[Paragraph]:
        scanner = LatexScanner(body, self._scanner.file)
        reader = LatexReader(scanner, self._known, self._notation)
        reader._is_definition = True
        return reader.paragraphs()
