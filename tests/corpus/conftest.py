import io
import re
from functools import partial

import pytest

from ggs.corpus.editing import edit_corpus
from ggs.corpus.reader import CorpusPass
from ggs.corpus.recognition import format_of
from ggs.corpus.sources import each_source
from ggs.editing.changes import Change
from ggs.formats.base.options import ReadOptions
from ggs.support.workers import SERIAL


def on_texts(editor, segments):
    return editor([segment.text for segment in segments])


def replace_phrases(phrases, texts):
    """An editor whose changes a test can spell out, whatever the rewriter's lexicon holds."""
    pattern = re.compile("|".join(map(re.escape, phrases)) or "(?!)")
    return [[Change(*m.span(), phrases[m[0]], "test") for m in pattern.finditer(text)] for text in texts]


def records_of(path, **options):
    corpus = CorpusPass(ReadOptions(default_fields=(), **options))
    return list(
        each_source([path], corpus.options, corpus.notes, lambda one: corpus.records(one, format_of(one)))
    )


@pytest.fixture
def edit():
    """`edit(path, {"Arzt": "Ärzt*in"}, fields=...)` gives the bytes written back, and the placed changes."""

    def run(path, phrases, executor=SERIAL, **options):
        out = io.BytesIO()
        editor = partial(replace_phrases, phrases)
        changes = list(edit_corpus([path], ReadOptions(**options), out, partial(on_texts, editor), executor))
        return out.getvalue(), changes

    return run
