"""`python -m labels.train DATA` fits the head to the labels that are not held out, and saves it in ggs."""

import shelve
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from ggs.mentions.judge.by_model import by_rules_alone, is_asked
from ggs.mentions.judge.cues import Window, cues_of, window_of
from ggs.mentions.judge.document import Setting
from ggs.mentions.judge.head import KINDS, WEIGHTS, TrainedHead, features_of
from ggs.models.encoder import Floats, load_encoder
from labels.examples import FOLDER, Label, Labelled, own_sentences, passages_of, real_documents
from labels.fit import Example, fit

ENCODED = FOLDER.parent / "build" / "encoded"  # which spares a second run the encoder
EITHER = 0.9, 0.03, 0.07, 0  # Editors mostly differ over people or firms. The judge is to lean to people.
OWN_WEIGHT = 2  # our own sentences are of kinds that the real text has few of


def main(data: Path) -> None:
    documents = chain(real_documents(data), own_sentences())
    labelled = [(one.document, *mention) for one in documents for mention in _mentions(one)]
    held_out = {window.words for one, window, *_ in labelled if one.is_held_out}  # postings repeat
    ENCODED.parent.mkdir(exist_ok=True)
    examples = []
    with shelve.open(ENCODED) as encoded:
        for one, window, cues, kinds, plural in labelled:
            if window.words not in held_out:
                if (key := repr(window)) not in encoded:
                    encoded[key] = features_of(load_encoder().vectors(window.words), window)
                example = Example(cues, encoded[key], kinds, plural)
                examples += [example] * (OWN_WEIGHT if one.kind == "own" else 1)
    _save(fit(examples), FOLDER.parent / "ggs" / "mentions" / "judge" / WEIGHTS)
    print(f"Trained on {len(examples):,} examples.")


def _mentions(labelled: Labelled) -> Iterator[tuple[Window, list[str], Floats, float | None]]:
    for found, labels in passages_of(labelled):
        ruled = by_rules_alone(found)
        setting = Setting([found], [ruled])
        for one in ruled:
            if (label := labels.get(one.mention.start)) and is_asked(one):
                window = window_of(one.mention, found)
                plural = float(label.number == "pl") if one.mention.has_open_number else None
                yield window, list(cues_of(one, window, setting)), _target(label), plural


def _target(label: Label) -> Floats:
    return np.array(
        EITHER if label.label == "either" else [kind == label.label for kind in KINDS], np.float32
    )


def _save(head: TrainedHead, path: Path) -> None:
    arrays = {name: getattr(head, name).astype(np.float16) for name in TrainedHead._fields[1:]}
    np.savez_compressed(path, cues=np.frombuffer("\n".join(head.cues).encode(), np.uint8), **arrays)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
