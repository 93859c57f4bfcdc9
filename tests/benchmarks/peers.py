"""What a user would write without ggs. Each function imports only what it needs, since that is timed too."""

from pathlib import Path


def word2vec(corpus, target, sg, size, workers, seed):
    from gensim.models import Word2Vec

    options = {"sg": int(sg), "vector_size": int(size), "workers": int(workers), "seed": int(seed)}
    Word2Vec(corpus_file=corpus, window=10, epochs=5, min_count=5, **options).wv.save_word2vec_format(target)


def load_vectors(path):
    from gensim.models import KeyedVectors

    KeyedVectors.load_word2vec_format(path)


def tokenize(corpus):
    import spacy

    with Path(corpus).open(encoding="utf-8") as lines:
        print(sum(map(len, spacy.blank("de").tokenizer.pipe(lines))))


def parse(corpus):
    from ggs.models.spacy_model import load_model

    with Path(corpus).open(encoding="utf-8") as lines:
        print(sum(map(len, load_model().pipe(lines))))


def weat(path, *lists):
    import numpy as np
    from gensim.models import KeyedVectors
    from scipy.stats import permutation_test

    vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    x, y, a, b = (Path(name).read_text().split() for name in lists)
    scores = [
        [vectors.distances(word, b).mean() - vectors.distances(word, a).mean() for word in words]
        for words in (x, y)
    ]
    test = permutation_test(
        scores, lambda x, y, axis: x.sum(axis) - y.sum(axis), n_resamples=np.inf, alternative="greater"
    )
    print(test.statistic, test.pvalue)
