import logging
from typing import Any

import click

from ggs.cli.options import FILE, examples, output_option, study_argument

log = logging.getLogger(__name__)


@click.command(
    epilog=examples(
        "ggs report build/sample -o report.html", "ggs report build/eltec --figures figures -o report.html"
    )
)
@study_argument
@click.option(
    "--figures",
    type=click.Path(readable=False),
    metavar="FOLDER",
    help="Also write the page's figures into FOLDER as SVG and PDF, and the frequency control's tests "
    "as frequency.tsv.",
)
@click.option(
    "--checks", type=FILE, metavar="FILE", help="Also write each condition's check of the direction to FILE."
)
@click.option(
    "--tables",
    type=click.Path(readable=False),
    metavar="FOLDER",
    help="Also write the tables that the report works out into FOLDER, such as the checks in direction.tsv.",
)
@click.option(
    "--summary",
    type=FILE,
    metavar="FILE",
    help="Write the answer to FILE, and print neither it nor the warnings.",
)
@click.option("--verdict", is_flag=True, help="Write nothing, but fail if the direction failed its check.")
@output_option
def command(verdict: bool, **options: Any) -> None:
    """Write a study's results as one HTML page.

    DIR is the folder that make filled (its OUT). The page needs no network and no other file. It opens with
    the answer and a figure of the roles. Then come what each condition removes and what it costs, and a table
    of the roles. The paper's experiments, the controls and the steps' warnings follow, each in one sentence
    with its details folded away. If the gender direction failed its check, the page has no finding about
    gender.

    The answer and the warnings are also printed on standard error.
    """
    from ggs.jobs.study import report, require_check

    (require_check if verdict else report)(**options)
    if options["output"] and not options["summary"]:
        log.info("\nThe report is %s", options["output"])
