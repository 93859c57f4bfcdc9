"""The errors that users can act on, and the wording that messages share."""

from collections.abc import Collection, Iterable


class GgsError(Exception):
    """A fault in the input or the surroundings. Its message names the file, line, value and fix."""


class UsageError(GgsError):
    """Options that are wrong, or that do not go together."""


def check_choice(kind: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise UsageError(f"there is no {kind} {quoted(str(value))}. Choose from {', '.join(choices)}.")


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], most: int = 10) -> str:
    """`a, b, c and 7 more`."""
    every = list(items)
    shown = ", ".join(every[:most])
    return shown if len(every) <= most else f"{shown} and {len(every) - most:,} more"


def quoted(value: str, most: int = 60) -> str:
    """A value from the input, cut short and without the control characters that a terminal would obey."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in value[:most])
    return f'"{shown}…"' if len(value) > most else f'"{shown}"'


def reason_of(error: BaseException) -> str:
    """The first line of what a library has said, to stand in a message of ours."""
    return quoted(str(error).strip().partition("\n")[0], 200)
