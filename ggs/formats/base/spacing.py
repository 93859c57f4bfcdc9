"""Putting the spaces back between the tokens of a tokenised text."""

OPENERS = "([{„‚¿¡"
_CLOSERS = ".,;:!?)]}…’”"
# Each opens a quotation unless it closes one: German has »so« and „so“, Swiss «so», and English “so”.
_CLOSING_QUOTES = {
    "„": '“”"',
    "‚": "‘’'",
    "»": "«",
    "«": "»",
    "›": "‹",
    "‹": "›",
    "“": "”",
    "‘": "’",
    '"': '"',
}
_MAX_OPEN_QUOTES = 4


class Spacing:
    """The state of one paragraph."""

    def __init__(self) -> None:
        self.joins_next = True
        self._awaited: list[str] = []  # for each open quotation, the marks that close it

    def before(self, token: str) -> str:
        """The space that is due before the next token, or none."""
        closes = len(token) == 1 and bool(self._awaited) and token in self._awaited[-1]
        opens = not closes and token in _CLOSING_QUOTES
        if closes:
            self._awaited.pop()
        elif opens:
            self._awaited = [*self._awaited, _CLOSING_QUOTES[token]][-_MAX_OPEN_QUOTES:]
        joined = self.joins_next or closes or not token.strip(_CLOSERS)
        self.joins_next = opens or not (token.strip(OPENERS) or closes)
        return "" if joined else " "
