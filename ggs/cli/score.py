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
def command(
    folder: str,
    runs: tuple[str, ...],
    direction: str | None,
    pairs: str | None,
    evaluate: bool,
    data: str | None,
) -> None:
    """Score runs of a study for both experiments and their controls. make runs this.

    DIR is the study's folder, and RUN a condition and a seed. The tables go to experiment1/RUN.tsv,
    experiment2/RUN.tsv and so on, and the direction's words to direction/RUN.tsv.

    Unlike `ggs ripa` and `ggs analogy`, it compares like with like. The direction rests on the words of the
    seed's base run. A role noun's score is the mean over the tokens that stand where it stood, and is a
    cosine with a direction that was fitted without it. In a study of `make paper` it gives the values of
    those two commands.
    """
    from ggs.fetch.resources import cached_benchmarks
    from ggs.measure.finder import find_data
    from ggs.study.folder import open_study
    from ggs.study.runs import open_runs, recipe_of
    from ggs.study.scoring import evaluate_run, score_run

    if data and not evaluate:
        raise click.UsageError("--data is for --evaluate.")
    benchmarks = find_data([data] if data else cached_benchmarks("de")) if evaluate else []
    for run in open_runs(open_study(folder), runs, recipe_of(direction, pairs)):
        if evaluate:
            evaluate_run(run, benchmarks)
        else:
            score_run(run)
