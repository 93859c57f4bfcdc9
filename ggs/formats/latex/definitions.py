"""The commands and environments that a file defines itself, and what becomes of their arguments."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ggs.editing.paragraphs import Paragraph
from ggs.formats.latex.commands import COMMANDS, ENVIRONMENTS
from ggs.formats.latex.scanner import SPACE, LatexScanner
from ggs.support.errors import GgsError

DEFINER = re.compile(
    r"(?:(?:re)?new|provide|DeclareRobust|(?:New|Renew|Provide|Declare)Document)(?i:command|environment)"
    r"|[gex]?def|let|lstnewenvironment|DefineVerbatimEnvironment|excludecomment"
)
_NAME = r"\\(?:[a-zA-Z@]++|.)"
_VERBATIM = re.compile(r"(?i:verbatim|lstlisting|minted|comment|equation|align\b|tikzpicture)|\\\[|\$")
_EDGE = "\ue000"  # stands for the text around a command
_MAX_BODY, _MAX_TEXT = 2000, 200


@dataclass
class Definitions:
    commands: dict[str, str] = field(default_factory=COMMANDS.copy)
    environments: dict[str, str] = field(default_factory=ENVIRONMENTS.copy)
    texts: dict[str, str] = field(default_factory=dict)  # of the commands that only stand for one
    without_prose: set[str] = field(default_factory=set)  # environments

    def read(
        self, definer: str, scanner: LatexScanner, parse: Callable[[str], list[Paragraph]] | None
    ) -> None:
        """Go past a definition. A command that LaTeX has keeps its meaning, even if it gets a new look."""
        scanner.take(rf"\*?{SPACE}")
        name = (scanner.take(_NAME) or scanner.argument() or "").strip().removeprefix("\\")
        if definer == "let":
            scanner.take(rf" *=? *{_NAME}")
            return
        if definer.endswith("def"):
            parameters = scanner.take(r"[^{\r\n]{0,200}+").replace(" ", "")
            count, is_plain = parameters.count("#"), "#1#2#3#4#5#6#7#8#9".startswith(parameters)
            has_option = False
        elif "Document" in definer:
            parameters = re.sub(r"\s|\+|\{[^{}]*\}", "", scanner.argument() or "").replace("O", "o")
            count, is_plain = len(parameters), re.fullmatch("o?m*", parameters) is not None
            has_option = parameters.startswith("o")
        else:
            number, is_plain = (scanner.argument("[") or "0").strip(), True
            count, has_option = (
                int(number) if number in tuple("0123456789") else 0,
                scanner.argument("[") is not None,
            )
        is_environment = definer.lower().endswith(("environment", "comment"))
        body = "" if definer == "excludecomment" else scanner.argument() or ""
        if definer.lower().endswith("environment"):
            scanner.argument()
        if is_environment and (
            _VERBATIM.search(definer) or definer.startswith("lst") or _opens_verbatim(body)
        ):
            self.without_prose.add(name)
        elif parse and is_plain and len(body) <= _MAX_BODY and name not in COMMANDS:
            self._define(name, body, min(count, 9), has_option, is_environment, parse)

    def _define(
        self,
        name: str,
        body: str,
        count: int,
        has_option: bool,
        is_environment: bool,
        parse: Callable[[str], list[Paragraph]],
    ) -> None:
        try:
            paragraphs = parse(f"{_EDGE}{{}}{body}{{}}{_EDGE}")
        except GgsError:  # it opens what another command closes
            return
        flow = next((one.text for one in paragraphs if one.text.count(_EDGE) == 2), None)
        kinds = "".join(_kind(f"#{number + 1}", body, paragraphs, flow) for number in range(count))
        kinds = f"o{kinds[1:]}" if has_option else kinds
        has_unknown = flow and any(span.is_barrier for one in paragraphs for span in one.protected)
        if is_environment:
            self.environments[name] = kinds.replace("t", "p")
        elif flow and not count and (text := flow.replace(_EDGE, "")):
            self.texts[name] = text[:_MAX_TEXT]
        elif count or not has_unknown:
            has_own_words = has_unknown or re.search(r"[^\W\d]", flow or "")
            self.commands[name] = ("/" if flow is None else "!" if has_own_words else "") + kinds


def _opens_verbatim(body: str) -> bool:
    return _VERBATIM.search(re.sub(r"\$[^$]*\$", "", body)) is not None


def _kind(parameter: str, body: str, paragraphs: list[Paragraph], flow: str | None) -> str:
    """An argument is prose if the definition only prints it, and makes no label or longer word of it."""
    uses = [(one, found) for one in paragraphs for found in re.finditer(parameter, one.text)]
    glued = re.compile(rf"{parameter}[*:_·/(-]*+[\w#]|\w[*:_·/-]*+{parameter}")
    if not uses or any(glued.search(one.text) for one, _ in uses):
        return "k"
    if len(uses) < body.count(parameter):
        return "f"
    paragraph, found = uses[0]
    if any(span.is_frozen and span.start <= found.start() < span.end for span in paragraph.protected):
        return "?"
    if flow:
        return "t" if parameter in flow else "n"
    return "h" if paragraph.is_heading else "p"
