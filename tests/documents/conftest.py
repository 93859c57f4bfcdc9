import io
import re

import pytest

from ggs.corpus.destination import Destination
from ggs.corpus.editing import edit_corpus
from ggs.editing.changes import Change
from ggs.formats.base.options import ReadOptions

INCLUSIVE = "rewrite", "--mode", "inclusive", "--judge", "rules"


@pytest.fixture
def fair(ggs, file, spacy_model):
    """`fair("a.md", content, *options)` rewrites a file in its own form."""
    return lambda name, content, *options: ggs(*INCLUSIVE, "--keep-format", *options, file(name, content))


def edited(path, changes_of):
    """The file in its own form, with the changes that `changes_of` gives for each segment."""
    out = io.BytesIO()
    list(
        edit_corpus(
            [path],
            ReadOptions(),
            out,
            lambda segments: list(map(changes_of, segments)),
            destination=Destination(keep_format=True),
        )
    )
    return out.getvalue()


def signs_after_e(segment):
    return [Change(*found.span(), "e*<&", "") for found in re.finditer("e", segment.text)]
