"""The tokenizer that vectors are trained with.

General tokenizers split the very tokens that the study is about: `[ART]`, `Lehrer*in`, `*in`.
"""

import re

_LETTERS = r"[\w\u0300-\u036f]++"  # with combining marks, such as the small e of old print
_TOKEN = re.compile(
    rf"""
      [a-zA-ZäöüÄÖÜß]++ (?=[ ,.])                # most words; the next case has them too, but slower
    | {_LETTERS}
      (?: [-*'’] {_LETTERS}                      # IT-Berater, Lehrer*in, geht's
        | (?<=[^\W\d]) [:·] (?=[a-zäöü]|IN) {_LETTERS}  # Lehrer:innen, eine:n
        | /-? (?i:innen|in|frau|[enr]) \b        # Lehrer/-innen
        | \(-? (?i:innen|in|[enr]) \)            # Lehrer(in)
        | (?<=\d) [.,:] \d++                     # 1.000,50
      )*+
    | \[[A-Z]++\] | <[A-Z]++>                    # [ART]
    | \*in(?:nen)? \b
    | \.{{3}}
    | \S
    """,
    re.VERBOSE,
)
# A run of plain words has its spaces already. Taking it whole more than halves the time.
_RUN_OR_TOKEN = re.compile(
    rf"[a-zA-ZäöüÄÖÜß] [a-zA-ZäöüÄÖÜß ]* (?: [ ] | (?=[,.][ \n]) ) | [,\n] | {_TOKEN.pattern}", re.VERBOSE
)


def tokenize(text: str) -> list[str]:
    """Split `text` into words and punctuation marks. Case is kept, and only white space is lost."""
    return _TOKEN.findall(text)


def spaced(text: str) -> str:
    """`text` with one space or more between the tokens of `tokenize`, and with its line ends."""
    return " ".join(_RUN_OR_TOKEN.findall(text))
