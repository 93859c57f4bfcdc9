"""Making inputs and comparing outputs. None of this is timed."""

import json
from html import escape
from itertools import chain, count, islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ggs.german.lexicon import load_lexicon
from ggs.german.tokens import tokenize
from ggs.io.output import open_output
from ggs.measure.direction.words import defining_pairs, definition_words
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import Vectors, unit_rows
from ggs.models.vectors.writer import write_vectors
from labels.documents import letters, read_documents
from tests.documents.word import paragraph, word_file

FREQUENT = 5_000
ROLES = 250


def vector_instructions():
    """Print the widest that numba compiles for: the processor's, unless NUMBA_CPU_FEATURES limits them."""
    from numba.core.registry import cpu_target

    _, _, features = cpu_target.target_context.codegen().magic_tuple()
    names = {"+avx512f": "AVX-512", "+avx2": "AVX2", "+avx": "AVX", "+sse2": "SSE2", "+neon": "NEON"}
    found = (name for feature, name in names.items() if feature in features.split(","))
    print(next(found, "unknown vector instructions"))


def write_tokens(source, target):
    with Path(source).open(encoding="utf-8") as lines, Path(target).open("w", encoding="utf-8") as out:
        out.writelines(" ".join(tokenize(line)) + "\n" for line in lines)


def write_records(source, target):
    """Parquet gets a single row group, which is the hardest case for memory."""
    texts = Path(source).read_text(encoding="utf-8").splitlines()
    rows = [{"id": n, "url": f"https://example.org/{n}", "text": text} for n, text in enumerate(texts)]
    if target.endswith(".parquet"):
        pq.write_table(pa.Table.from_pylist(rows), target, row_group_size=len(rows))
    else:
        with open_output(target) as out:
            out.writelines(f"{json.dumps(row, ensure_ascii=False)}\n".encode() for row in rows)


def write_unseen_postings(data, every, target):
    """The postings that the judge was not trained on, without any line that it or this file has had."""
    postings = list(read_documents(Path(data), "postings"))
    seen = {letters(line) for one in postings if not one.is_held_out for line in one.text.splitlines()}
    with Path(target).open("w", encoding="utf-8") as out:
        for one in [one for one in postings if one.is_held_out][:: int(every)]:
            for line in one.text.splitlines():
                if letters(line) not in seen:
                    seen.add(letters(line))
                    print(line, file=out)
            print(file=out)


def write_small_files(source, count, target, suffix):
    """Each has a heading and the next 3,000 characters or so, which is the length of a posting."""
    Path(target).mkdir()
    with Path(source).open(encoding="utf-8") as lines:
        for number in range(int(count)):
            texts = [f"Teil {number}"]
            while sum(map(len, texts)) < 3_000 and (line := next(lines, "")):
                texts += filter(None, [line.strip()])
            path = Path(target, f"{number:04}{suffix}")
            if suffix == ".docx":
                path.write_bytes(word_file(*(paragraph(escape(text)) for text in texts)))
            else:
                path.write_text("# " * (suffix == ".md") + "\n\n".join(texts) + "\n", encoding="utf-8")


def write_random_vectors(length, size, target):
    """The first words are those that `debias` and `analogy` look for."""
    roles = [(role.masculine, role.feminine) for role in islice(load_lexicon().roles(), ROLES)]
    german = dict.fromkeys(chain(*defining_pairs("de"), *definition_words("de").values(), *roles))
    words = list(islice(chain(german, map("wort{}".format, count())), int(length)))
    matrix = np.random.default_rng(1).standard_normal((len(words), int(size)), np.float32)
    with Path(target).open("wb") as out:
        write_vectors(Vectors(words, matrix), out, binary=target.endswith(".bin"))


def shared_neighbours(first, second):
    """Print how many of their ten nearest neighbours the most frequent words have in both files."""
    tables = read_vectors(first), read_vectors(second)
    words = sorted(tables[0].words)
    assert words == sorted(tables[1].words), "the vocabularies differ"
    queries = np.flatnonzero(np.isin(words, tables[0].words[:FREQUENT]))
    found = [_neighbours(unit_rows(t.matrix[[t.index[word] for word in words]]), queries) for t in tables]
    print(np.mean([len(ours & theirs) for ours, theirs in zip(*found, strict=True)]))


def _neighbours(units, queries):
    for query in queries:
        cosines = units @ units[query]
        cosines[query] = -np.inf
        yield set(np.argpartition(-cosines, 10)[:10])
