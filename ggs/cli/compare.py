from typing import Any

import click

from ggs.cli.options import NamedFile, examples, plot_option, table_option


@click.command(
    epilog=examples(
        "ggs compare base=base.tsv affix=affix.tsv token=token.tsv --plot boxes.svg",
        "ggs compare base=base-1.tsv base=base-2.tsv hsr=hsr-1.tsv hsr=hsr-2.tsv --paired base,hsr",
    )
)
@click.argument("files", nargs=-1, required=True, metavar="NAME=SCORES...", type=NamedFile())
@click.option(
    "--paired",
    metavar="NAME,NAME...",
    help="These conditions share their training runs, as repaired vectors do with the vectors that they "
    "were made from. Give their seeds in the same order. They get the paired t test.",
)
@click.option(
    "--words-of",
    metavar="NAME",
    help="Compare only the words that condition NAME has. Rewritten corpora also score forms that the "
    "original text never used.",
)
@click.option("--same-words", is_flag=True, help="Compare only the words that every run of every NAME has.")
@click.option(
    "--planned",
    metavar="NAME",
    help="Only the contrasts with condition NAME were planned, and count for --tests. The others are "
    "adjusted for themselves on top.",
)
@click.option(
    "--tests",
    type=click.IntRange(min=1),
    metavar="N",
    help="Multiply p by N (Bonferroni). The default is the number of tests made; the paper's is 18.",
)
@plot_option("box plots")
@click.option("--title", default="", metavar="TEXT", help="Write TEXT above the box plots.")
@table_option
def command(paired: str | None, **options: Any) -> None:
    """Test whether conditions differ in their scores.

    SCORES are tables of `ggs ripa` or `ggs analogy`, and NAME is the condition. There is a row for each
    gender and pair of conditions, on the words that all their runs have. `change` is |median_first| −
    |median_second|: it is positive where the second condition is nearer to neutral. `shift` is
    median_second − median_first: it is positive towards female. `p` tests the shift. Scores along
    different gender directions cannot be compared, and are refused.

    With one file a NAME, `p` is the paper's two-sided Wilcoxon test over words. It often takes the chance
    of a training run for an effect.

    A repeated NAME is one more seed. Then each run counts once, with its median: the medians shown are
    means over the runs, and `p` is Welch's t test. `_low` and `_high` bound the 95% intervals, `_agree`
    counts the seeds that point the same way, `noise` is the mean distance between two seeds of one
    condition, and `change_p_adjusted` tests the change. `p_wilcoxon` and `p_shapiro_` stay the paper's
    tests, on the first seed. `detectable` is the least shift that these seeds would show four times in five,
    and `tests` the row's Bonferroni factor.

    Analogies also get each condition's mean number of `nouns` and `roles` among the answers.
    """
    from ggs.jobs.compare import compare

    compare(paired=[name.strip() for name in paired.split(",")] if paired else [], **options)
