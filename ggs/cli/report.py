import logging
from contextlib import nullcontext

import click

from ggs.cli.options import PAGE, TABLE, examples, output_option, study_argument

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
    "--checks", type=TABLE, metavar="FILE", help="Also write each condition's check of the direction to FILE."
)
@output_option(PAGE)
def command(folder: str, figures: str | None, checks: str | None, output: str | None) -> None:
    """Write a study's results as one HTML page.

    DIR is the folder that make filled (its OUT). The page needs no network and no other file. It opens with
    the check of the gender direction and the words that it rests on. If that failed, the page has no finding
    about gender. Else the findings follow in plain sentences, each with its interval. Then come both
    experiments beside the paper's values, the seeds, the controls, bias against quality, every role noun,
    sample sentences, the steps' warnings, and all that is needed to repeat the study.

    The verdict, the findings and the warnings are also printed on standard error.
    """
    from ggs.output import open_output
    from ggs.study.folder import open_study
    from ggs.study.report import draw_figures, report_page, save_figures, summary
    from ggs.study.results import read_results
    from ggs.tables import write_table

    with open_output(output) as out, open_output(checks) if checks else nullcontext() as table:
        results = read_results(open_study(folder))
        drawn = draw_figures(results, ["svg", "pdf"] if figures else ["svg"])
        out.write(report_page(results, drawn))
        if figures:
            save_figures(results, drawn, figures)
        if table:
            write_table(results.checks.table(), table)
    log.info("%s", summary(results) + "\n" * bool(results.warnings))
    for warning in results.warnings:
        log.warning("%s", warning)
    if output:
        log.info("\nThe report is %s", output)
