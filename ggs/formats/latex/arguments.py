"""Which arguments of a LaTeX command are prose, by the letters of `commands` or else by their look."""

import re
from abc import ABC, abstractmethod

from ggs.editing.paragraphs import Collector, Paragraph
from ggs.formats.latex.commands import TAKES_KEYS
from ggs.formats.latex.definitions import Definitions
from ggs.formats.latex.notation import LatexNotation
from ggs.formats.latex.scanner import LatexScanner

# In an argument of which nothing is known.
_WORD = r"""[^\W\d_](?:[\w"\\{}*:/-]){0,80}+"""
_RUNNING_TEXT = re.compile(rf"(?<![\w\\]){_WORD}(?:[,.;]?[\s~]++[^\s=]{{1,80}}+){{2}}|{_WORD} {_WORD}[.!?]")
_SETTINGS = re.compile(r"\s*+[\w ,-]++=")
_TITLE_SETTING = re.compile(r"\b(?:title|caption)\s*+=\s*+(?:\{|([^,=\\%{}$]++)(?=,|\Z))")
_SHORT_TEXT = re.compile(r"""(?:[^\W\d_]|[\s"\\{}~.,*-]|#\d)++""")


class ArgumentReader(ABC):
    def __init__(self, scanner: LatexScanner, known: Definitions, notation: LatexNotation) -> None:
        self._scanner, self._known, self._notation = scanner, known, notation
        self._collector, self._notes = Collector(notation.escape), list[Paragraph]()
        self._command_end = -1  # where a letter would become part of a command's name
        self._is_frozen = self._is_in_preamble = False

    @abstractmethod
    def _read(self, closer: str) -> None:
        """Whatever stands before the `closer`."""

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
            self._frozen("t")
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

    def _frozen(self, kind: str) -> None:
        self._is_frozen, was_frozen = True, self._is_frozen
        self._prose(kind)
        self._is_frozen = was_frozen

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
            self._unknown_arguments("f")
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
        elif kind != "f" and _SHORT_TEXT.fullmatch(content):
            scanner.at = start
            self._frozen("t" if kind == "n" else kind)
        else:
            self._collector.barrier()
        scanner.at = max(end, scanner.at)

    def _title_setting(self, start: int, settings: str) -> None:
        """\\Clause{title={Mitglieder}, label=a}"""
        if found := _TITLE_SETTING.search(settings):
            self._collector.end()
            self._scanner.at = start + found.end()
            if found[1]:
                self._words(start + found.start(1), self._scanner.at)
            else:
                self._prose("p")
            self._collector.end()
