from typing import Any

import click

from ggs.cli.corpus_options import corpus_options
from ggs.cli.options import FILE, examples, output_option, typed
from ggs.cli.vector_options import binary_option
from ggs.measure.direction import LANGUAGES
from ggs.train import ENGINES, MODELS


@click.command(
    epilog=examples(
        "ggs train corpus.txt -o vectors.txt --counts counts.tsv",
        "ggs rewrite --mode affix novels.zip | ggs train --seed 2 -o affix.bin",
        "ggs train --model gn-glove --epochs 15 --workers 4 corpus.txt -o gn-glove.bin",
    )
)
@click.option(
    "--model", type=click.Choice(list(MODELS)), default="cbow", help="The kind of vectors to train."
)
@click.option(
    "--engine",
    type=click.Choice(ENGINES),
    default="fast",
    help="What trains cbow and skipgram. The other models have one engine each, whichever is named here.",
)
@click.option("--size", default=50, metavar="N", help="Give each vector N dimensions.")
@click.option(
    "--window", default=10, metavar="N", help="Take up to N tokens on each side as a word's context."
)
@click.option("--epochs", default=5, metavar="N", help="Go through the corpus N times.")
@click.option("--min-count", default=5, metavar="N", help="Leave out words that occur fewer than N times.")
@click.option("--seed", default=1, metavar="N", help="Start the random numbers from N.")
@click.option(
    "--workers",
    default=1,
    metavar="N",
    help="Train in N threads. With more than one, no two runs are the same.",
)
@click.option("--pretokenized", is_flag=True, help="Split the text at white space only.")
@click.option("--lowercase", is_flag=True, help="Put all tokens in lower case.")
@click.option(
    "--language", type=click.Choice(LANGUAGES), default="de", help="The language of gn-glove's seed words."
)
@click.option(
    "--counts",
    type=FILE,
    help="Write how often each word of the vectors occurs to FILE, for `ggs ripa --counts`.",
)
@binary_option
@output_option
@corpus_options
def command(**options: Any) -> None:
    """Train word vectors on a corpus.

    The defaults are those of Wagner and Zarrieß (2022): CBOW with 50 dimensions and a window of 10.
    The vectors are written in word2vec's format, the most frequent word first.

    Case and punctuation are kept, and [ART], Lehrer*in and *in are one token each. No context reaches across
    the end of a line, and a line of more than 10,000 tokens is split.

    The fast engine trains cbow and skipgram with gensim's algorithm, many times faster. It draws other random
    numbers, so its vectors differ from those of --engine gensim as those of two seeds do. fasttext is always
    trained by gensim, and glove and gn-glove by ggs. gn-glove keeps gender in the last dimension, female
    positive.

    With one worker, the same input, options and seed give the same bytes on one kind of processor. --jobs and
    --scheduler share out the tokenizing, and --workers the training. The encoded corpus is kept in TMPDIR
    while the command runs.
    """
    from ggs.jobs.train import train

    train(**typed(options, "engine", "language"))
