"""Training the resolver: Adam, a document at a time, with a rate that falls to zero."""

from collections.abc import Sequence

import numpy as np
from thinc.optimizers import Adam

from ggs.measure.resolver.encoded import EncodedDocument
from ggs.measure.resolver.network import Resolver
from ggs.support.progress import progress

# Chosen on OntoGUM's development documents.
EPOCHS = 6
RATE = 0.007
LONGEST_GRADIENT = 5.0


def train_resolver(documents: Sequence[EncodedDocument], seed: int) -> Resolver:
    random = np.random.default_rng(seed)
    resolver = Resolver(random, documents[0].table.shape[1])
    adam = Adam(RATE, L2=0.0, grad_clip=LONGEST_GRADIENT, use_averages=False)
    order = np.concatenate([random.permutation(len(documents)) for _ in range(EPOCHS)])
    with progress(f"Training the resolver, seed {seed}", len(order)) as advance:
        for step, number in enumerate(order):
            resolver.learn(documents[number], random)
            for key, weight in enumerate(resolver.weights):
                # The gradient comes back as zeros.
                weight.value, weight.gradient = adam(
                    (key, ""), weight.value, weight.gradient, lr_scale=1 - step / len(order)
                )
            advance(1)
    return resolver
