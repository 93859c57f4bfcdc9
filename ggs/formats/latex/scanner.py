"""A place in LaTeX's source, and ways to move past what is no prose."""

import re
from functools import lru_cache

from ggs.editing.chunks import count_line_ends
from ggs.support.errors import GgsError, quoted

LINE_END = r"(?:\r\n?+|\n)"
# Up to the next line's text, unless that line is blank and so ends the paragraph.
REST_OF_LINE = rf"(?:{LINE_END}[ \t]*+(?![\r\n]))?+"
SPACE = rf"[ \t]*+{REST_OF_LINE}"
_BEFORE_ARGUMENT = rf"{SPACE}(?:%[^\r\n]*+{LINE_END}[ \t]*+)*+"

_pattern = lru_cache(maxsize=256)(re.compile)


class LatexScanner:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file, self.at = text, file, 0

    def sees(self, pattern: str) -> re.Match[str] | None:
        return _pattern(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> str:
        found = self.sees(pattern)
        self.at = found.end() if found else self.at
        return found[0] if found else ""

    def opens(self, bracket: str) -> bool:
        """Go into the next argument, if there is one with this bracket."""
        return bool(self.take(_BEFORE_ARGUMENT + re.escape(bracket)))

    def argument(self, bracket: str = "{", has_comments: bool = True) -> str | None:
        return self.closed_by("}" if bracket == "{" else "]", has_comments) if self.opens(bracket) else None

    def closed_by(self, closer: str, has_comments: bool = True) -> str:
        """Go past the next `closer` outside of braces, and give what stands before it."""
        start, depth = self.at, 0
        signs = rf"{re.escape(closer)}|\\(?s:.)|[{{}}]" + r"|%[^\r\n]*+" * has_comments
        for found in _pattern(signs).finditer(self.text, start):
            if found[0] == closer and depth <= 0:
                self.at = found.end()
                return self.text[start : found.start()]
            depth += (found[0] == "{") - (found[0] == "}")
        raise self.never_closed(start, closer)

    def verbatim_to(self, closer: str, pattern: str = "") -> None:
        if not (found := _pattern(pattern or re.escape(closer)).search(self.text, self.at)):
            raise self.never_closed(self.at, closer)
        self.at = found.end()

    def past_condition(self) -> None:
        """To the \\else or \\fi that belongs to an \\iffalse."""
        depth = 0
        signs = r"%[^\r\n]*+|\\(?:(if(?!f\b|thenelse)[a-zA-Z@]*+)(?!\{)|(fi|else)(?![a-zA-Z])|.)"
        for found in _pattern(signs).finditer(self.text, self.at):
            if found[2] and not depth:
                self.at = found.end()
                return
            depth += bool(found[1]) - (found[2] == "fi")
        raise self.never_closed(self.at, "\\fi")

    @property
    def place(self) -> str:
        return f"{self.file}, line {count_line_ends(self.text[: self.at]) + 1}"

    def never_closed(self, start: int, closer: str) -> GgsError:
        self.at = start
        return GgsError(
            f"{self.place}: the {closer} after {quoted(self.text[start : start + 30])} is missing. "
            "Add it, or check whether the file is cut off."
        )
