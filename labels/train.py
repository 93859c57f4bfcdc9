"""`python -m labels.train DATA` fits the head to the labels that are not held out, and saves it in ggs."""

import sys
from itertools import chain
from pathlib import Path

import numpy as np

from ggs.mentions.judge.head import KINDS, WEIGHTS
from ggs.models.encoder import Floats
from labels.examples import (
    Label,
    labelled_questions,
    own_sentences,
    real_documents,
)
from labels.fit import Example, fit
from labels.storing import encoding, save_weights

EITHER = 0.9, 0.03, 0.07, 0  # Editors mostly differ over people or firms. The judge is to lean to people.
OWN_WEIGHT = 2  # our own sentences are of kinds that the real text has few of


def main(data: Path) -> None:
    labelled = [
        (one.document, question, label)
        for one in chain(real_documents(data), own_sentences())
        for question, label in labelled_questions(one)
    ]
    held_out = {question.window.words for one, question, _ in labelled if one.is_held_out}  # postings repeat
    examples = []
    with encoding() as features_of:
        for one, (window, cues, has_open_number), label in labelled:
            if window.words not in held_out:
                plural = float(label.number == "pl") if has_open_number else None
                example = Example(cues, features_of(window), _target(label), plural)
                examples += [example] * (OWN_WEIGHT if one.kind == "own" else 1)
    save_weights(WEIGHTS, fit(examples))
    print(f"Trained on {len(examples):,} examples.")


def _target(label: Label) -> Floats:
    return np.array(
        EITHER if label.label == "either" else [kind == label.label for kind in KINDS], np.float32
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
