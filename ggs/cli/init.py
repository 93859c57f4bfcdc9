import click

from ggs.cli.options import examples


@click.command(
    epilog=examples("ggs init study && make -C study", "ggs init study && make -C study CORPUS=eltec")
)
@click.argument("folder", metavar="DIR", type=click.Path(readable=False))
@click.option("--force", is_flag=True, help="Replace a Makefile that is already there.")
def command(folder: str, force: bool) -> None:
    """Write the study's Makefile into a folder.

    With it, an installed ggs runs the whole study without a copy of the project. DIR is created if need be.
    There, "make" runs the study on the synthetic sample corpus, "make CORPUS=FILE" on a corpus of yours, and
    "make help" lists the other targets and variables.
    """
    from ggs.jobs.study import init

    init(folder, force=force)
