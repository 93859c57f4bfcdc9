"""What the makers of some published vectors left around every word."""

import logging
import re

from ggs.support.errors import listed, quoted

log = logging.getLogger(__name__)

_SAMPLE = 1000
_BYTES = re.compile(r"""b(['"])(.+)\1""")  # as Python prints them: b'k\xc3\xb6chin'
_BYTE = re.compile(rb"""\\(?:x([0-9a-f]{2})|(['\\]))""")
_CONCEPT = re.compile(r"(/c/[a-z-]{2,12}/)(.+)")  # ConceptNet Numberbatch: /c/de/köchin


def unwrapped(words: list[str], name: str) -> list[str]:
    """The bare words, if most are wrapped alike. A word stays as it is where its bare form is taken."""
    sample = words[:_SAMPLE]
    if 2 * sum(bool(_BYTES.fullmatch(word)) for word in sample) > len(sample):
        bare, wrapping = list(map(_without_quotes, words)), "b'…'"
    elif 2 * sum(bool(_CONCEPT.fullmatch(word)) for word in sample) > len(sample):
        languages = dict.fromkeys(found[1] for found in map(_CONCEPT.fullmatch, words) if found)
        if len(languages) > 1:
            log.warning(
                f"{name} has the words of several languages, after {listed(languages, 3)}. "
                "To look words up, keep one: grep '^/c/de/'"
            )
            return words
        (wrapping,) = languages
        bare = [word.removeprefix(wrapping) or word for word in words]
    else:
        return words
    log.info(f"Read the words of {name} without the {wrapping}: {quoted(words[0])} is {quoted(bare[0])}.")
    taken = set(words)
    for row, word in enumerate(bare):
        bare[row] = words[row] if word in taken else word
        taken.add(word)
    return bare


def _without_quotes(word: str) -> str:
    if not (found := _BYTES.fullmatch(word)):
        return word
    data = _BYTE.sub(lambda escape: escape[2] or bytes.fromhex(escape[1].decode()), found[2].encode())
    return data.decode(errors="backslashreplace")
