import logging

import click

from ggs.cli.options import examples, output_option

log = logging.getLogger(__name__)


@click.command(
    epilog=examples(
        "ggs report build/sample -o report.html", "ggs report build/eltec --figures figures -o report.html"
    )
)
@click.argument("folder", metavar="DIR", type=click.Path(readable=False))
@click.option(
    "--figures",
    type=click.Path(readable=False),
    metavar="FOLDER",
    help="Also write the page's figures into FOLDER as SVG and PDF, and the frequency control's tests "
    "as frequency.tsv.",
)
@output_option
def command(folder: str, figures: str | None, output: str | None) -> None:
    """Write a study's results as one HTML page.

    DIR is the folder that make filled (its OUT). The page needs no network and no other file. It starts with
    the findings in plain sentences, each with its interval. Then come both experiments beside the paper's
    values, the seeds, the controls, bias against quality, every role noun, sample sentences, and all that is
    needed to repeat the study.

    The findings are also printed on standard error.
    """
    from ggs.output import open_output
    from ggs.study.folder import open_study
    from ggs.study.report import report_page, save_figures, summary
    from ggs.study.results import read_results

    with open_output(output) as out:
        results = read_results(open_study(folder))
        out.write(report_page(results))
        if figures:
            save_figures(results, figures)
    log.info("%s", summary(results))
    if output:
        log.info("\nThe report is %s", output)
