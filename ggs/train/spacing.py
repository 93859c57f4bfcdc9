"""Text with a space between its tokens. This step runs in the workers of --jobs and --scheduler."""

from ggs.german.tokens import spaced

# The white space beyond ASCII, which `str.split` knows and the compiled reader of bytes does not.
_OTHER_SPACES = "\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


def spaced_tokens(text: str, pretokenized: bool, lowercase: bool) -> bytes:
    """The lines of `text` in UTF-8. Case is folded last, as the tokenizer knows [ART] by its capitals."""
    if pretokenized:
        for space in _OTHER_SPACES:
            text = text.replace(space, " ")
    else:
        text = spaced(text.replace("\\*", "*"))  # as `ggs rewrite` writes a star into Markdown
    return (text.lower() if lowercase else text).encode(errors="replace")
