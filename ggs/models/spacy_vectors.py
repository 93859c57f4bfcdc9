"""The word vectors of a spaCy model.

`spacy.load` would import the package and call the functions that its config.cfg names. So only the table is
read, whose files are JSON, MessagePack and a plain array.
"""

import logging
from pathlib import Path

from ggs.models.vectors.reader import collect
from ggs.models.vectors.table import Vectors, blocks
from ggs.support.errors import GgsError, counted, reason_of
from ggs.support.progress import progress

log = logging.getLogger(__name__)


def read_spacy_vectors(folder: Path, name: str) -> Vectors:
    """Each row once, in the table's order, which is that of frequency.

    A pruned table lets a rare word borrow the row of a similar one, so *Ärztin* might be scored as *Arzt*.
    A row belongs to the first word that was given it, and the borrowers are left out.
    """
    from spacy.strings import StringStore
    from spacy.vectors import Vectors as SpacyTable

    try:
        with progress(f"Reading {name}"):
            table = SpacyTable(strings=StringStore()).from_disk(folder / "vocab")
            owners = {row: key for key, row in reversed(table.key2row.items())}
            rows = sorted(owners)
            words = [table.strings[owners[row]] for row in rows]
    except Exception as error:  # spaCy passes on whatever its readers raise
        reason = reason_of(error)
        raise GgsError(f"cannot read the vectors in {folder}: {reason}. Install the model again.") from None
    if not rows:
        lack = "vectors for parts of words only (floret)" if table.mode == "floret" else "no word vectors"
        raise GgsError(f"the spaCy model {name} has {lack}. Choose another, such as de_core_news_lg.")
    if not 0 <= rows[0] <= rows[-1] < len(table.data):
        raise GgsError(f"the table of vectors in {folder} lacks rows. Install the model again.")
    if borrowers := len(table.key2row) - len(rows):
        log.info(f"Left out {counted(borrowers, 'word')} that {name} only gives another word's vector.")
    return collect(((words[one], table.data[rows[one]]) for one in blocks(len(rows), table.shape[1])), name)
