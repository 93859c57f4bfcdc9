"""Gender-preserving debiasing (Kaneko and Bollegala 2019): a word's new vector is an autoencoder's code."""

import logging
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from ggs.debias.method import Method, WorkingCopy
from ggs.measure.direction.words import definition_words
from ggs.models.vectors.table import Matrix, Vector, lengths, unit_rows
from ggs.support.progress import progress

log = logging.getLogger(__name__)

MOST_NEUTRAL_WORDS = 5000
STEPS = 25  # With many more, the codes drift away from the words that are kept.
GENDER_WEIGHT, DIRECTION_WEIGHT = 0.01, 10.0  # the reconstruction's is 1


class Network(NamedTuple):
    """Three layers, each with its bias as the last row. `classifier` has a female and a male column."""

    encoder: Matrix
    decoder: Matrix
    classifier: Matrix

    @staticmethod
    def of(parameters: Vector, size: int) -> "Network":
        return Network(*np.hsplit(parameters.reshape(size + 1, -1), [size, 2 * size]))

    def parameters(self) -> Vector:
        return np.hstack(self).ravel()

    def encode(self, vectors: Matrix) -> Matrix:
        return np.tanh(_layer(vectors, self.encoder))


class Examples(NamedTuple):
    """Unit vectors with their `genders`: (1, 0) for female, (0, 1) for male, (0, 0) for neutral."""

    vectors: Matrix
    genders: Matrix
    direction: Vector


def gender_preserving(copy: WorkingCopy) -> None:
    """Encode each word's direction and keep its length, as tanh would flatten the long vectors."""
    network = train(_examples(copy))
    copy.apply(lambda block: unit_rows(network.encode(unit_rows(block))) * lengths(block)[:, np.newaxis])


def train(examples: Examples) -> Network:
    """Start from the identity, so that the codes stay in the space of the words that are kept."""
    size = len(examples.direction)
    start = Network(np.eye(size + 1, size), np.eye(size + 1, size), np.zeros((size + 1, 2)))
    with progress("Training the autoencoder", STEPS) as advance:
        result = minimize(
            loss_and_gradient,
            start.parameters(),
            args=(examples,),
            jac=True,
            method="L-BFGS-B",
            options={"maxiter": STEPS, "gtol": 0, "ftol": 0},
            callback=lambda parameters: advance(1),
        )
    return Network.of(result.x, size)


def loss_and_gradient(parameters: Vector, examples: Examples) -> tuple[float, Vector]:
    """The mean squared errors of the code: as a copy of the word, as a sign of its gender, and as neutral."""
    vectors, genders, direction = examples
    network = Network.of(parameters, len(direction))
    code = network.encode(vectors)
    guess = expit(_layer(code, network.classifier))

    reconstruction = _layer(code, network.decoder) - vectors
    gender = guess - genders
    projection = (code @ direction) * (1 - genders.sum(axis=1))
    loss = (
        np.sum(reconstruction**2)
        + GENDER_WEIGHT * np.sum(gender**2)
        + DIRECTION_WEIGHT * np.sum(projection**2)
    )

    at_decoder = 2 * reconstruction
    at_classifier = 2 * GENDER_WEIGHT * gender * guess * (1 - guess)
    at_code = at_decoder @ network.decoder[:-1].T + at_classifier @ network.classifier[:-1].T
    at_encoder = (at_code + 2 * DIRECTION_WEIGHT * np.outer(projection, direction)) * (1 - code**2)
    gradient = Network(_slope(vectors, at_encoder), _slope(code, at_decoder), _slope(code, at_classifier))
    return float(loss) / len(vectors), gradient.parameters() / len(vectors)


def _layer(inputs: Matrix, weights: Matrix) -> Matrix:
    outputs: Matrix = inputs @ weights[:-1] + weights[-1]
    return outputs


def _slope(inputs: Matrix, at_outputs: Matrix) -> Matrix:
    """The gradient at a layer's weights, from the one at its outputs."""
    return np.vstack([inputs.T @ at_outputs, at_outputs.sum(axis=0)])


def _examples(copy: WorkingCopy) -> Examples:
    """The definition words, and neutral words from all over the vocabulary."""
    matrix, direction = copy.vectors.matrix, copy.direction()
    definitions, is_female = unit_rows(copy.definitions()), _is_female(copy, direction)
    neutral = unit_rows(matrix[copy.rows[:: -(-len(copy.rows) // MOST_NEUTRAL_WORDS)]])
    log.info(
        f"Training on {is_female.sum():,} female, {(~is_female).sum():,} male and "
        f"{len(neutral):,} neutral words."
    )
    genders = np.vstack([np.column_stack([is_female, ~is_female]), np.zeros((len(neutral), 2))])
    return Examples(np.vstack([definitions, neutral]), genders, direction)


def _is_female(copy: WorkingCopy, direction: Vector) -> NDArray[np.bool_]:
    """A user's list has no genders. Words that are not built in go by their side of the pairs' middle."""
    vectors, rows = copy.vectors, copy.definition_rows
    middle = unit_rows(vectors.matrix[copy.pair_rows.ravel() if copy.pair_rows.size else rows]).mean(axis=0)
    leans_female = (unit_rows(vectors.matrix[rows]) - middle) @ direction > 0
    listed = definition_words(copy.settings.selection.language)
    known = {vectors.find(word): gender == "female" for gender, words in listed.items() for word in words}
    return np.array([known.get(row, leaning) for row, leaning in zip(rows, leans_female, strict=True)])


METHOD = Method(gender_preserving)
