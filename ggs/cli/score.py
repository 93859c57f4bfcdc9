from typing import Any

import click

from ggs.cli.options import FILE, examples, study_argument
from ggs.cli.vector_options import direction_option, pairs_option


@click.command(epilog=examples("ggs score --direction balanced build/sample base-3 affix-3"))
@study_argument
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@direction_option
@pairs_option
@click.option(
    "--evaluate", is_flag=True, help="Write the table of `ggs eval all` instead, to evaluation/RUN.tsv."
)
@click.option("--data", type=FILE, metavar="PATH", help="With --evaluate, take the benchmarks from here.")
def command(**options: Any) -> None:
    """Score runs of a study for both experiments and their controls. make runs this.

    DIR is the study's folder, and RUN a condition and a seed. The tables go to experiment1/RUN.tsv,
    experiment2/RUN.tsv and so on, and the direction's words to direction/RUN.tsv.

    Unlike `ggs ripa` and `ggs analogy`, it compares like with like. The direction rests on the words of the
    seed's base run. A role noun's score is the mean over the tokens that stand where it stood, and is a
    cosine with a direction that was fitted without it. In a study of `make paper` it gives the values of
    those two commands.
    """
    from ggs.jobs.study import score

    score(**options)
