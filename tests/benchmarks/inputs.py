"""The files that the benchmarks work on, each made when it is first asked for."""

import lzma
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tests.benchmarks.measuring import ggs, output, script

ELTEC, BUNDESTAG = "eltec-deu", "bundestag-wp20"
SIZE = 300


@dataclass(frozen=True)
class Inputs:
    data: Path
    folder: Path
    shrink: int

    def text(self, every=1, corpus=ELTEC):
        """Every so many paragraphs of a corpus, so that a slice has its mix of authors."""
        whole = self.folder / f"{corpus}.txt"
        if not whole.exists():
            output(ggs("read", self.data / "corpora" / f"{corpus}.zip", "-o", whole))
        path = self.folder / f"{corpus}-{every}.txt"
        if not path.exists():
            with whole.open("rb") as lines, path.open("wb") as out:
                out.writelines(islice(lines, 0, None, every * self.shrink))
        return path

    def records(self, suffix, every=1):
        """ELTeC with a record for each paragraph, as .jsonl, .jsonl.zst or .parquet."""
        path = self.folder / f"records-{every}{suffix}"
        if not path.exists():
            output(script("helpers.write_records", self.text(every), path))
        return path

    def postings(self):
        path = self.folder / "postings.txt"
        if not path.exists():
            output(script("helpers.write_unseen_postings", self.data, self.shrink, path))
        return path

    def debates(self):
        """The first paragraphs of GermaParl, on which the judge was not trained."""
        path = self.folder / "debates.txt"
        if not path.exists():
            source = self.data / "corpora" / "germaparl-2005-2016.txt.xz"
            with lzma.open(source) as lines, path.open("wb") as out:
                out.writelines(islice(lines, 2_500 // self.shrink))
        return path

    def small_files(self, suffix):
        """A folder of 2,000 files with text from the Bundestag's protocols, as .txt, .md or .docx."""
        path = self.folder / f"small-{suffix[1:]}"
        if not path.exists():
            text = self.text(1, BUNDESTAG)
            output(script("helpers.write_small_files", text, 2_000 // self.shrink, path, suffix))
        return path

    def tokens(self, every=1):
        """ELTeC with spaces between its tokens."""
        path = self.folder / f"tokens-{every}.txt"
        if not path.exists():
            output(script("helpers.write_tokens", self.text(every), path))
        return path

    def random_vectors(self, count, suffix):
        """The file, and the megabytes of its matrix."""
        count //= self.shrink
        path = self.folder / f"random-{count}{suffix}"
        if not path.exists():
            output(script("helpers.write_random_vectors", count, SIZE, path))
        return path, count * SIZE * 4 / 1e6
