"""Check `ggs embed` against the `transformers` library, which needs PyTorch and so is not run in CI.

In an environment with both, from the repository's folder and with `ggs` on the PATH:

    python -m tests.benchmarks.against_transformers MODEL LAYER
"""

import subprocess
import sys
from collections import defaultdict

import numpy as np

from ggs.german.tokens import tokenize

SENTENCES = [
    "Wir suchen eine*n Lehrer*in (m/w/d) für unsere Schule in Köln-Süd.",
    "Die Ärzt:innen, Pfleger_innen und Mitarbeitenden streiken seit dem frühen Morgen.",
    "„Das geht's zu weit“, sagte die Ministerin; der Minister schwieg.",
    "Die Straße kostet 1.000,50 Euro, und die Schule kostet mehr!",
    "Anna ist Ingenieurin.",
    "Ob der Donaudampfschifffahrtskapitän wohl weiß, was seine Kolleg*innen von ihm halten?",
]


def reference(name, layer):
    """The library's tokenizer reads each whole sentence, and its offsets tell which pieces are a word's."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    contexts = defaultdict(list)
    for sentence in SENTENCES:
        inputs = tokenizer(sentence, return_tensors="pt", return_offsets_mapping=True)
        starts, ends = inputs.pop("offset_mapping")[0].T
        is_known = inputs["input_ids"][0] != tokenizer.unk_token_id
        with torch.no_grad():
            states = model(**inputs, output_hidden_states=True).hidden_states[layer][0]
        uses, end = defaultdict(list), 0
        for word in tokenize(sentence):
            start = sentence.index(word, end)
            end = start + len(word)
            if ((is_own := (starts < end) & (ends > start)) & is_known).any():
                uses[word].append(states[is_own].mean(0).numpy())
        for word, vectors in uses.items():
            contexts[word].append(np.mean(vectors, axis=0))
    means = {word: np.mean(vectors, axis=0) for word, vectors in contexts.items()}
    centre = np.mean(list(means.values()), axis=0)
    return {word: vector - centre for word, vector in means.items()}


def main(name, layer):
    command = ["ggs", "embed", "-q", "--model", name, "--layer", layer]
    text = subprocess.check_output(command, input="\n".join(SENTENCES), encoding="utf-8")
    ours = {word: np.array(numbers, float) for word, *numbers in map(str.split, text.splitlines()[1:])}
    theirs = reference(name, int(layer))
    assert ours.keys() == theirs.keys(), ours.keys() ^ theirs.keys()
    difference, word = max((np.abs(ours[word] - theirs[word]).max(), word) for word in ours)
    size = np.std(list(theirs.values()))
    print(f"{name}: {len(ours)} words, largest difference {difference:.1e} ({word}), deviation {size:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
