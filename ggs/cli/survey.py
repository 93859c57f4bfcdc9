from typing import Any

import click

from ggs.cli.options import examples, study_argument
from ggs.cli.vector_options import direction_option, pairs_option


@click.command(epilog=examples("ggs survey --direction balanced build/sample"))
@study_argument
@direction_option
@pairs_option
def command(**options: Any) -> None:
    """Find out what a study can measure, before it trains. make runs this.

    DIR is the study's folder, with its text and roles.tsv. The command fails if the text has too few words
    for the gender direction.

    It writes three tables there. words.tsv says which role nouns are scored: those that are mostly that role
    in that gender, and mostly not from the background. other-nouns.tsv has the nouns to compare them with.
    cues.tsv counts the signs of gender that rewriting leaves.
    """
    from ggs.jobs.study import survey

    survey(**options)
