"""A word's vector as the mean over its pieces, and then over its contexts (Bommasani et al. 2020)."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from ggs.embed.contexts import SentenceStore, stored_sentences
from ggs.embed.words import WordChoice
from ggs.models.bert.running import PretrainedEncoder
from ggs.models.vectors.table import Matrix, Vectors
from ggs.support.errors import GgsError, counted, listed, quoted
from ggs.support.progress import progress

log = logging.getLogger(__name__)

CENTRE_WORDS = 1000
_BATCH = 16  # sentences


def contextual_vectors(
    encoder: PretrainedEncoder, text: Iterable[str], choice: WordChoice, contexts: int
) -> Vectors:
    """The chosen words of `text`, the most frequent first, less the component that all words share.

    With that component any two words would have a high cosine (Mu and Viswanath 2018). It is taken as the
    mean of the most frequent words, chosen or not, so that no word's vector depends on the choice.
    """
    with stored_sentences(text) as store:
        if len(ranked := store.ranked_words()) < 2:
            raise GgsError(
                f"the corpus has {counted(len(ranked), 'word')}. Give the encoder sentences to read."
            )
        chosen = choice.among(ranked, "the corpus")
        means = _means(encoder, store, list(dict.fromkeys(ranked[:CENTRE_WORDS] + chosen)), contexts)
    words = [word for word in chosen if word in means.index]
    if not words:
        raise GgsError("the model cannot spell any of the words. Choose one for the corpus's language.")
    if unknown := [quoted(word) for word in chosen if word not in means.index]:
        log.info(
            f"Left out {counted(len(unknown), 'word')} that the model cannot spell: {listed(unknown, 5)}."
        )
    centre = means.matrix[:CENTRE_WORDS].mean(axis=0)
    return Vectors(words, (means.matrix[[means.index[word] for word in words]] - centre).astype(np.float32))


def _means(encoder: PretrainedEncoder, store: SentenceStore, words: Sequence[str], most: int) -> Vectors:
    rows = {word: row for row, word in enumerate(words)}
    sums: Matrix = np.zeros((len(words), encoder.size))
    counts = np.zeros(len(words), int)
    contexts = store.sample(words, most)
    with progress(
        f"Encoding {counted(len(contexts), 'sentence')}", sum(c.length for c in contexts)
    ) as advance:
        for start in range(0, len(contexts), _BATCH):
            batch = contexts[start : start + _BATCH]
            sentences = [store.sentence(context) for context in batch]
            for context, sentence, vectors in zip(
                batch, sentences, encoder.word_vectors(sentences), strict=True
            ):
                uses = defaultdict(list)
                for word, vector in zip(chain(*sentence), vectors, strict=True):
                    if vector is not None:
                        uses[word].append(vector)
                for word in filter(uses.get, context.words):
                    sums[rows[word]] += np.mean(uses[word], axis=0)
                    counts[rows[word]] += 1
                advance(context.length)
    found = np.flatnonzero(counts)
    log.info(
        f"Encoded {counted(len(contexts), 'sentence')} for {counted(len(found), 'word')}, of which "
        f"{np.count_nonzero(counts[found] < most):,} have fewer than {counted(most, 'context')}."
    )
    return Vectors([words[row] for row in found.tolist()], sums[found] / counts[found, np.newaxis])
