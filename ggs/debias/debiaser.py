"""Choosing the words that a method learns from, keeps and changes, and running it."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ggs.debias import METHODS
from ggs.debias.method import DebiasSettings, Method, WorkingCopy
from ggs.io.wordlists import lexicon_lines
from ggs.measure.direction.fit import check_language
from ggs.measure.direction.words import defining_pairs, definition_words
from ggs.measure.selection import select
from ggs.models.vectors.table import RowNumbers, Vectors, lengths
from ggs.support.errors import GgsError, UsageError, counted, listed

log = logging.getLogger(__name__)

METHOD_OPTIONS = ("alpha", "equalize")


def debias(vectors: Vectors, settings: DebiasSettings) -> Vectors:
    """A debiased copy of `vectors`, with the same words in the same order."""
    check_settings(settings)
    method = METHODS[settings.method]
    everything = _changes_everything(method, settings)
    # Bolukbasi et al. scale the words that they keep too, which would else be far longer than the rest.
    scaled = settings.unit or (method.selective and everything)
    result = (
        replace(vectors.unit(), scales=None) if scaled else replace(vectors, matrix=vectors.matrix.copy())
    )

    definition_rows = _nonzero(
        result, result.find_all(_definitions(result, method, settings), "definition words")
    )
    kept = np.union1d(definition_rows, result.find_all(settings.keep or (), "words to keep"))
    chosen = np.arange(len(result)) if everything else select(result, settings.selection).rows
    rows = _nonzero(result, np.setdiff1d(chosen, kept))
    if not len(rows) and not settings.equalize:
        raise GgsError(f"no word of {result.name} is left to debias: all are to be kept, or are zero.")

    method.run(WorkingCopy(result, rows, definition_rows, settings))
    spared = len(np.intersect1d(chosen, kept))
    log.info(
        f"Debiased {len(rows):,} of {counted(len(result), 'word')}"
        + (f", and kept {spared:,}." if spared else ".")
    )
    return result


def check_settings(settings: DebiasSettings) -> None:
    """Refuse settings that contradict each other, or that the method would ignore."""
    method = METHODS[settings.method]
    for option in METHOD_OPTIONS:
        if getattr(settings, option) is not None and option not in method.options:
            takers = [name for name in METHODS if option in METHODS[name].options]
            raise UsageError(f"--{option} is for --method {listed(takers)}, not {settings.method}.")
    if settings.all_words and settings.selection.is_explicit:
        raise UsageError("--all does not go with --roles or --words. Choose one.")
    if settings.alpha not in (None, "auto") and not 0 < float(settings.alpha or 0) < np.inf:
        raise UsageError(f"--alpha must be a number above 0, or auto, not {settings.alpha}.")


def _changes_everything(method: Method, settings: DebiasSettings) -> bool:
    everything = settings.all_words or not (method.selective or settings.selection.is_explicit)
    if everything and settings.selection.forms:
        log.warning("--forms has no effect here, as all words are debiased. Add --roles for role nouns only.")
    return everything


def _definitions(vectors: Vectors, method: Method, settings: DebiasSettings) -> Sequence[str]:
    """The user's definition words, or else the built-in ones with the words of the defining pairs."""
    if settings.definitions is not None:
        return settings.definitions
    if method.selective and (settings.keep is not None or not settings.all_words):
        return ()  # It learns nothing from them, and has been told which words to change.
    language = settings.selection.language
    check_language(vectors, language, is_default=settings.pairs is None and settings.direction is None)
    pairs = defining_pairs(language) if settings.pairs is None else settings.pairs
    # A method that only keeps these words can take many more: Weib, Vetter, er.
    specific = lexicon_lines(f"{language}/gender-specific.txt") if method.selective else []
    return [word for words in (*definition_words(language).values(), *pairs, specific) for word in words]


def _nonzero(vectors: Vectors, rows: RowNumbers) -> RowNumbers:
    """A vector of zeros stands for a word that was never seen. It teaches nothing, and stays as it is."""
    found: RowNumbers = rows[lengths(vectors.matrix)[rows] > 0]
    if zeros := len(rows) - len(found):
        log.info(f"Left {counted(zeros, 'vector')} of zeros unchanged.")
    return found
