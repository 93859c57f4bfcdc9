"""A page often shows what its fields say: those of a JobPosting, or the title of its front matter."""

import re
from collections.abc import Iterable, Iterator

from ggs.editing.paragraphs import Paragraph
from ggs.formats.markup.fields import field_text


def with_echoes(shown: Iterable[Paragraph], fields: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """What is shown. A paragraph that repeats a field gets its `posting`, so that it is counted only once."""
    postings = {_letters(line): one.posting for one in fields for line in field_text(one.text).split("\n")}
    for paragraph in shown:
        lines = [postings.get(_letters(line), 0) for line in paragraph.text.split("\n")] if postings else [0]
        yield paragraph._replace(posting=lines[0]) if all(lines) else paragraph


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
