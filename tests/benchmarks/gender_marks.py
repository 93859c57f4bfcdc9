"""Does an encoder read Lehrer*in as between the genders, or as a feminine? Prints a Markdown table.

    python -m tests.benchmarks.gender_marks MODEL...

Every form of a role is put into the same sentences and scored in two ways, which docs/pretrained.md explains.
The scale runs from 0 for the masculines to 1 for the feminines.
"""

import argparse
from itertools import chain

import numpy as np
from scipy.special import erf

from ggs.embed.contexts import runs_of
from ggs.german.lexicon import load_lexicon
from ggs.german.wordings import key_of, neutral_wordings
from ggs.io.wordlists import lexicon_rows
from ggs.models.bert.conversion import WEIGHTS, Tensors
from ggs.models.bert.files import find_encoder
from ggs.models.bert.running import PretrainedEncoder

# No word of these shows a gender. The gap stands for the same people as the noun.
GAP_FRAMES = {
    "singular": ["Als {} hat _ wenig Zeit.", "Seit drei Jahren ist _ {}."],
    "plural": ["Als {} haben diese _ wenig Zeit.", "Seit drei Jahren sind diese _ {}."],
}
FILLERS = {"singular": ("sie", "er"), "plural": ("Frauen", "Männer")}
VECTOR_FRAMES = {
    "singular": ["Als {} habe ich wenig Zeit.", "Seit drei Jahren bin ich {}."],
    "plural": ["Als {} haben wir wenig Zeit.", "Seit drei Jahren sind wir {}."],
}
NAME_FRAMES = ["Ich heiße {}.", "Gestern kam {} zu uns."]
# The piece for a gap, and the two layers with which a model guesses what is there.
GUESSING = {
    "bert": ("[MASK]", "cls.predictions.transform.dense", "cls.predictions.transform.LayerNorm"),
    "distilbert": ("[MASK]", "vocab_transform", "vocab_layer_norm"),
    "xlm-roberta": ("<mask>", "lm_head.dense", "lm_head.layer_norm"),
}
FORMS = ("star", "colon", "neutral")
RESAMPLES = 2000
BATCH = 32


def role_forms(number):
    """Of each role in -in that is nothing but a person, and whose neutral plural is one word."""

    def neutral(role, number):
        term = neutral_wordings().terms.get((key_of(role.masculine), number))
        is_one_word = term and term.number == number and not (term.adjectives or term.rest)
        return term.form("nom", "strong") if is_one_word else None

    lexicon = load_lexicon()
    for role in lexicon.roles():
        is_person = not any("thing" in reading.doubts for reading in lexicon.lookup(role.masculine))
        if role.kind == "suffix" and is_person and neutral(role, "pl"):
            ending = "in" if number == "sg" else "innen"
            forms = {gender: role.form(gender, "nom", number) for gender in ("male", "female")}
            forms |= {"star": f"{role.stem}*{ending}", "colon": f"{role.stem}:{ending}"}
            yield forms | ({"neutral": word} if (word := neutral(role, number)) else {})


def in_batches(run, items):
    return chain.from_iterable(run(items[start : start + BATCH]) for start in range(0, len(items), BATCH))


def by_gap(name):
    """Scores words by the log odds of the female against the male filler, but for a constant."""
    files = find_encoder(name)
    encoder = PretrainedEncoder(files._replace(layer=files.config.layers))
    weights, (mask, dense, norm) = Tensors(files.folder / WEIGHTS), GUESSING[files.config.architecture]
    gap = encoder.splitter.number_of(mask)

    def numbers(text):
        return encoder.splitter.split(runs_of(text)).numbers

    def in_frame(words, frame):
        halves = (frame.format(word).split("_") for word in words)
        texts = [[*numbers(before), gap, *numbers(after)] for before, after in halves]
        states = zip(texts, in_batches(encoder.states, texts), strict=True)
        x = np.array([rows[text.index(gap)] for text, rows in states])
        x = x @ weights.stacked("weight", dense).T + weights.stacked("bias", dense)
        x *= (1 + erf(x / 2**0.5)) / 2
        return (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True) * weights.stacked("weight", norm)

    def score(words, number):
        [female], [male] = map(numbers, FILLERS[number])
        pieces = weights.stacked("weight", "embeddings.word_embeddings")  # the output layer shares them
        guesses = np.mean([in_frame(words, frame) for frame in GAP_FRAMES[number]], axis=0)
        return guesses @ (pieces[female] - pieces[male])

    return score


def by_vector(name):
    """Scores words along the line from men's to women's names, in which the ending -in has no part."""
    encoder = PretrainedEncoder(find_encoder(name))

    def in_frame(words, frame):
        place = len(frame.partition("{}")[0].split())
        sentences = [runs_of(frame.format(word)) for word in words]
        return [vectors[place] for vectors in in_batches(encoder.word_vectors, sentences)]

    def vectors(words, frames):
        return np.mean([in_frame(words, frame) for frame in frames], axis=0)

    names = [
        row for row in lexicon_rows("de/first-names.tsv") if all(encoder.splitter.split([(row[0],)]).words)
    ]
    women, men = ([name for name, own in names if own == gender] for gender in ("female", "male"))
    axis = vectors(women, NAME_FRAMES).mean(axis=0) - vectors(men, NAME_FRAMES).mean(axis=0)
    return lambda words, number: vectors(words, VECTOR_FRAMES[number]) @ axis


def position(scores, roles, form):
    """(form − masculine) / (feminine − masculine) of the means, with a 95% bootstrap interval over roles."""
    rows = np.array(
        [[scores[role[one]] for one in ("male", "female", form)] for role in roles if form in role]
    )
    draws = np.random.default_rng(1).integers(len(rows), size=(RESAMPLES, len(rows)))
    male, female, other = np.vstack([rows.mean(axis=0), rows[draws].mean(axis=1)]).T
    value, *resampled = (other - male) / (female - male)
    return "{:z.2f} ({:z.2f} to {:z.2f})".format(value, *np.percentile(resampled, [2.5, 97.5]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("models", nargs="+", metavar="MODEL")
    models = parser.parse_args().models
    print(
        "| model | test | number | roles | with a neutral word | feminine higher | star | colon | neutral |"
    )
    print("|---|---|---|--:|--:|--:|---|---|---|")
    for name in models:
        for test, scorer in ("gap", by_gap), ("vector", by_vector):
            score = scorer(name)
            for number, short in ("singular", "sg"), ("plural", "pl"):
                roles = list(role_forms(short))
                words = sorted({word for role in roles for word in role.values()})
                scores = dict(zip(words, score(words, number), strict=True))
                ordered = np.mean([scores[role["female"]] > scores[role["male"]] for role in roles])
                cells = [name, test, number, len(roles), sum("neutral" in role for role in roles)]
                cells += [f"{ordered:.0%}", *(position(scores, roles, form) for form in FORMS)]
                print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
