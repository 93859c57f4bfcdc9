import os

import click

from ggs.cli.options import examples


@click.command(epilog=examples("ggs plan CORPUS=novels.zip SEEDS=2", "ggs plan methods VECTORS=vectors.bin"))
@click.argument("arguments", metavar="[TARGET]... [VARIABLE=VALUE]...", nargs=-1)
@click.option("--save", is_flag=True, help="Instead, create OUT and store the settings there.")
@click.option(
    "--finish", is_flag=True, help="Instead, print a finished target's answer and where its results are."
)
def command(arguments: tuple[str, ...], save: bool, finish: bool) -> None:
    """Check a study's settings, and print the rules that make will follow. make runs this.

    The targets and variables are those that `make help` lists. Each rule names a file, what it is made from,
    and the command that makes it.

    Printing the rules changes nothing. If a setting or an input has changed, the first rule runs this command
    with --save. That writes the study to OUT/plan.json, and each step's settings to OUT/settings. A step is
    redone when its settings there are newer than its results.
    """
    from ggs.jobs.study import plan

    click.echo(os.fsencode(plan(arguments, save=save, finish=finish)), nl=False)
