"""The Leipzig Corpora Collection: numbered sentences, beside tables of words, sources and neighbours."""

import re
from collections.abc import Iterator

from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.io.compression import COMPRESSED_SUFFIX
from ggs.io.notes import NoDocumentError
from ggs.support.errors import quoted

_ID = re.compile(r'\s*+"?\d++"?\t')
_NAME = re.compile(
    r"(?:^|[-/\\])(?:sentences|(?P<table>words|sources|inv_w|inv_so|co_n|co_s|sim_w_co|meta)"
    rf"|(?P<tagged>sentences_tagged|words_pos_base|words_pos))(?: \(\d+\))?\.txt{COMPRESSED_SUFFIX}?$",
    re.IGNORECASE,
)
_YEAR = re.compile(r"_((?:19|20)\d\d)(?:-\d{4})?_\d+[KM](?![A-Za-z])")  # deu_news_2020_10K


def _recognise(source: Source) -> bool:
    """Numbered lines alone may be the user's own, which a rewrite has to keep. So the name counts, too."""
    return bool(_NAME.search(source.name) and _ID.match(source.head))


def _documents(source: Source) -> Iterator[Document]:
    if (name := _NAME.search(source.name)) and name.lastgroup:
        raise NoDocumentError(
            f"{source.name} is a table of a Leipzig corpus. Name its -sentences.txt, or use --format text."
        )
    years = _YEAR.findall(source.name)
    yield Document(paragraphs(_sentences(source)), int(years[-1]) if years else None)


def _sentences(source: Source) -> Iterator[str]:
    for number, line in source.lines():
        if (id_ := _ID.match(line)) and "\t" not in (sentence := line[id_.end() :].strip()):
            yield sentence + "\n"
        elif line.strip():
            fault = f"expected a number, a tab and a sentence, found {quoted(line.strip())}"
            source.bad_record(number, fault, "Mend the line")


LEIPZIG = TextFormat("a Leipzig corpus", (".txt",), _recognise, _documents)
