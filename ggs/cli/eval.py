from typing import Any

import click

from ggs.cli.options import FILE, examples, plot_option, table_option
from ggs.cli.vector_options import direction_option, language_option, vector_options, vectors_argument
from ggs.measure.tasks import TASKS


@click.command(
    epilog=examples(
        "ggs eval all hsr.bin --original vectors.bin --data benchmarks --plot hsr.svg",
        "ggs eval direction --direction paper vectors.bin",
        "ggs eval norms --data share-of-women.csv vectors.bin",
        "ggs eval weat glove.txt --targets career.txt family.txt --attributes male.txt female.txt",
        "ggs eval winobias --data winobias --predictions pro.conll --predictions anti.conll",
        'ggs eval coreference glove.txt --train "$(ggs fetch ontogum)" --data winobias --seeds 5',
    )
)
@click.argument("task", type=click.Choice([*TASKS, "all"]), metavar="TASK")
@vectors_argument
@click.option(
    "--original",
    type=FILE,
    metavar="VECTORS",
    help="Choose the biased words in these vectors, and score only items that they have too. Without it, "
    "the words are chosen in the given vectors.",
)
@click.option(
    "--data",
    type=FILE,
    multiple=True,
    metavar="PATH",
    help="Take benchmarks from this file, or from this folder at any depth. May be given more than once. "
    "Without it, those that `ggs fetch` has cached are used.",
)
@language_option
@direction_option
@click.option(
    "--pairs",
    type=FILE,
    help="Take the gender direction from these pairs: two words a line, the female word first, or a JSON "
    "list of pairs. Without it, German takes the direction of `ggs ripa`, and English she and he.",
)
@click.option(
    "--forms",
    type=click.Choice(["base", "affix", "token"]),
    help="Which token stands for a role noun in the given vectors: Lehrer (base), Lehrer*in (affix) or Lehrx "
    "(token). Without it, the form that most role nouns have there is taken.",
)
@click.option("--roles", type=FILE, help="The corpus was rewritten with this roles file.")
@click.option("--targets", type=FILE, nargs=2, metavar="X Y", help="With weat, test these two word lists.")
@click.option(
    "--attributes",
    type=FILE,
    nargs=2,
    metavar="A B",
    help="With weat, test whether X is nearer to A, and Y to B.",
)
@click.option(
    "--predictions",
    type=FILE,
    multiple=True,
    metavar="PATH",
    help="With winobias, score this file or folder of a resolver's CoNLL-2012 output against the CoNLL files "
    "of --data. No vectors are read. May be given more than once.",
)
@click.option(
    "--train",
    "training",
    type=FILE,
    multiple=True,
    metavar="PATH",
    help="With coreference, train and test the resolver on the CoNLL-2012 documents of this file, folder or "
    "archive. May be given more than once.",
)
@click.option(
    "--seeds",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="With --train, train N resolvers, from --seed upwards. Give their means, and 95% intervals in rows "
    "such as difference_low and difference_high.",
)
@plot_option("the pictures of clustering and profession")
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    default=1,
    metavar="N",
    help="Seed the clustering, the classifier's training set, WEAT's sampling and the resolver.",
)
@vector_options
@table_option
def command(**options: Any) -> None:
    """Measure the bias and the quality of word vectors.

    TASK is one of the tasks of Yang and Feng (2020), `direction`, `norms`, or `all`, which runs those that
    have their data and names the others.
    The columns are `task set measure value n missing note`: the value rests on `n` items,
    and `missing` more had no vector. A set with too few items is left out with a warning.

    These tasks need only vectors. `projection` is the mean absolute cosine of the 1,000 most biased words
    with the gender direction, and their dot product. `clustering` splits those words in two, and
    `classification` trains an SVM on the 5,000 most biased; a half means that no bias is found. `correlation`
    and `profession` set a word's original bias against that of its 100 neighbours. `weat` tests first names
    against career and family, mathematics and arts, and science and arts, or your own four word lists.

    These need a benchmark. `sembias` picks the pair that differs in gender by definition. `similarity` and
    `sts` compare cosines with people's ratings of word pairs and sentence pairs. `winobias` compares
    pronoun resolution with and against the stereotype. Without --predictions it runs a probe on the vectors
    alone, which is not the paper's model.

    `coreference` trains a small neural resolver on English vectors and the documents of --train, which takes
    about a minute a seed on OntoGUM. `conll` is its F1 on unseen documents whose mentions are given, and
    `baseline` that of string matching. `pro` and `anti` are its accuracy on WinoBias with and against the
    stereotype. `all` includes it only with --train.

    `direction` tests the gender direction on words that it was not fitted to: `pairs` is the share of role
    pairs whose feminine scores higher, and `names` the AUC of first names. The note has the verdict. If
    it fails, the tasks that depend on it stop, or only warn if you named --direction or --pairs.

    `norms` gives Spearman's ρ of RIPA with a table of a word and a number a row, such as the share of women
    in each occupation.
    """
    from ggs.jobs.evaluate import run_tasks

    run_tasks(**options)
