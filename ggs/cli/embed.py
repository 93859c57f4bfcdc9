from typing import Any

import click

from ggs.cli.corpus_options import reading_options
from ggs.cli.options import FILE, examples, output_option
from ggs.cli.vector_options import binary_option
from ggs.embed import CONTEXTS, FREQUENT


@click.command(
    epilog=examples(
        "ggs embed --model de_core_news_lg -o spacy.bin",
        "ggs embed --model google-bert/bert-base-german-cased corpus.txt -o bert.bin",
        "ggs embed --model models/our-bert --layer 12 --add-words titles.txt postings.csv | ggs ripa",
    )
)
@click.option(
    "--model",
    required=True,
    metavar="NAME|FOLDER",
    help="An installed spaCy package, an encoder's name on huggingface.co, or the folder of either.",
)
@click.option(
    "--layer",
    type=int,
    metavar="N",
    help="Take the output of the encoder's layer N, counted from 1. The default is the middle layer.",
)
@click.option(
    "--contexts",
    type=int,
    metavar="N",
    help=f"Average each word over up to N of its sentences. The default is {CONTEXTS}.",
)
@click.option(
    "--frequent",
    type=int,
    metavar="N",
    help="Take the N most frequent words, beside the role nouns and the words of the built-in lists. "
    f"The default is {FREQUENT:,} for an encoder, and all words for a spaCy model.",
)
@click.option("--add-words", type=FILE, help="Also take the words in FILE, which has a word a line.")
@click.option(
    "--words",
    type=FILE,
    help="Take the words in FILE instead of the usual ones. No gender direction can be fitted to the result, "
    "unless FILE has the words for it.",
)
@click.option("--workers", default=1, metavar="N", help="Run the encoder in N threads.")
@binary_option
@output_option
@reading_options
def command(**options: Any) -> None:
    """Turn a pretrained model into a file of word vectors.

    The vectors are written in word2vec's format, the most frequent word first, for `ggs ripa`, `debias`,
    `analogy` and `eval`.

    A spaCy model gives the vectors that it comes with, and takes no corpus. Words that only borrow another
    word's vector are left out.

    An encoder must be a BERT, DistilBERT or XLM-RoBERTa with its weights in model.safetensors. It reads
    sentences from all over the corpus. A word's vector is the mean over its pieces and its sentences, less
    the mean of the 1,000 most frequent words. Lehrer*in and Lehrer:in are one word each. A word that is not
    in the corpus gets no vector. The corpus is kept in TMPDIR while the command runs.

    No code and no pickle from a model is ever run. The same input and options give the same bytes on one
    kind of processor.
    """
    from ggs.jobs.embed import embed

    embed(**options)
