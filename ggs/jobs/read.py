"""`ggs read`, and the corpus of the other commands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ggs.corpus.destination import own_format
from ggs.corpus.reader import read_text
from ggs.formats.base.format import TEXT
from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import Target, open_outputs

# Files, with none for standard input; or the text itself.
Corpus = Sequence[StrPath] | Iterator[str]


def text_of(corpus: Corpus, reading: ReadOptions) -> Iterator[str]:
    return corpus if isinstance(corpus, Iterator) else read_text(corpus, reading)


def read(paths: Sequence[StrPath], *, reading: ReadOptions, output: Target[Iterator[str]]) -> None:
    reading = replace(reading, reads_pdf=True)
    if callable(output):
        output(read_text(paths, reading))
        return
    with open_outputs(paths) as outputs:
        out = outputs.open(
            "-o", output, "bare text", (".txt",), lambda path: own_format(path, reading) is TEXT
        )
        out.writelines(map(str.encode, read_text(paths, reading)))
