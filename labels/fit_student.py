"""Fitting the student with PyTorch. `_forward` is `Student.guess` for a batch, with dropout."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ggs.mentions.judge.cues import BEFORE
from ggs.mentions.judge.student import REACHES
from ggs.models.encoder import Floats

WIDTH, CUE_WIDTH, ATTENTIONS = 80, 24, 2
EPOCHS, BATCH, RATE, DECAY = 12, 128, 4e-3, 0.05
WORD_DROPOUT, CUE_DROPOUT, DROPOUT = 0.12, 0.25, 0.1
# The student learns softened scores, and the head's hidden units beside them. From the verdicts alone it
# becomes sure of what it cannot know, and then fails to ask.
TEMPERATURE, HIDDEN_WEIGHT = 2, 3


class Lessons(NamedTuple):
    """All but `vectors` have a row for each noun. Words and cues count from 1, and 0 stands for none."""

    words: NDArray[np.int64]
    vectors: Floats  # of the words
    cues: NDArray[np.int64]
    projected: Floats  # what the encoder gives the head's hidden units
    scores: Floats
    is_open: Floats


def fit_student(lessons: Lessons) -> dict[str, Floats]:
    """The fields of a `Student`, where `pieces` is the matrix that narrows the pieces' vectors."""
    torch.manual_seed(0)
    words, vectors, cues, projected, scores, is_open = map(torch.from_numpy, lessons)
    projected = projected - projected.mean(0)
    projected /= projected.std()
    kinds, plural = (scores[:, :-1] / TEMPERATURE).softmax(1), (scores[:, -1] / TEMPERATURE).sigmoid()
    weights = _first_weights(lessons)
    orders = (torch.randperm(len(words)) for _ in range(EPOCHS))
    batches = [batch for order in orders for batch in order.tensor_split(len(words) // BATCH)]
    optimizer = torch.optim.AdamW(weights.values(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, RATE, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for batch in batches:
        guessed, summed = _forward(weights, words[batch], vectors, cues[batch])
        loss = (
            functional.cross_entropy(guessed[:, :-1], kinds[batch])
            + functional.binary_cross_entropy_with_logits(guessed[:, -1], plural[batch], is_open[batch])
            + HIDDEN_WEIGHT * functional.mse_loss(summed, projected[batch])
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    fitted = {name: one.detach().numpy() for name, one in weights.items()}
    return fitted | {
        "cues_narrow": fitted["cues_narrow"][1:] * (1 - CUE_DROPOUT),
        "cues_out": fitted["cues_out"][1:] * (1 - CUE_DROPOUT) * TEMPERATURE,
        "out": fitted["out"] * TEMPERATURE,
    }


def _first_weights(lessons: Lessons) -> dict[str, Tensor]:
    def drawn(*shape: int, inputs: int = 1) -> Tensor:
        return torch.randn(shape) / (3 * inputs * shape[-2]) ** 0.5

    cues, hidden, scores = int(lessons.cues.max()) + 1, lessons.projected.shape[1], lessons.scores.shape[1]
    weights = {
        "cues_out": torch.zeros(cues, scores),
        "cues_narrow": drawn(cues, CUE_WIDTH),
        "cues_in": drawn(CUE_WIDTH, hidden),
        "pieces": drawn(lessons.vectors.shape[1], WIDTH),
        "places": torch.zeros(lessons.words.shape[1], WIDTH),
        "filters": drawn(len(REACHES), 3, WIDTH, WIDTH, inputs=3),
        "filter_biases": torch.zeros(len(REACHES), WIDTH),
        "attention": drawn(WIDTH, ATTENTIONS),
        "words_in": drawn((3 + ATTENTIONS) * WIDTH, hidden),
        "bias": torch.zeros(hidden),
        "out": drawn(hidden, scores),
    }
    return {name: one.requires_grad_() for name, one in weights.items()}


def _forward(
    weights: dict[str, Tensor], words: Tensor, vectors: Tensor, cues: Tensor
) -> tuple[Tensor, Tensor]:
    """The scores, and what the words give the hidden units."""
    read = _read(weights, words, vectors)
    summed = functional.dropout(read, DROPOUT) @ weights["words_in"] + weights["bias"]
    cues = cues * (torch.rand(cues.shape) > CUE_DROPOUT)
    narrow, direct = (
        functional.embedding_bag(cues, weights[name], mode="sum", padding_idx=0)
        for name in ("cues_narrow", "cues_out")
    )
    hidden = functional.dropout((summed + narrow @ weights["cues_in"]).relu(), DROPOUT)
    return hidden @ weights["out"] + direct, summed


def _read(weights: dict[str, Tensor], words: Tensor, vectors: Tensor) -> Tensor:
    is_word = (words > 0).unsqueeze(2).float()
    shown = vectors[words * (torch.rand(words.shape) > WORD_DROPOUT)]
    states = (shown @ weights["pieces"] + weights["places"]) * is_word
    alone, nothing = states[:, BEFORE], 1e4 * (is_word - 1)
    for reach, filters, bias in zip(REACHES, weights["filters"], weights["filter_biases"], strict=True):
        padded = functional.pad(states, (0, 0, reach, reach))
        beside = torch.cat([padded[:, : -2 * reach], states, padded[:, 2 * reach :]], 2)
        states = states + (beside @ filters.flatten(0, 1) + bias).relu() * is_word
    attended = (states @ weights["attention"] + nothing).softmax(1).transpose(1, 2) @ states
    return torch.cat([alone, states[:, BEFORE], attended.flatten(1), (states + nothing).max(1).values], 1)
