import click

from ggs.cli.console import table_output
from ggs.cli.options import examples


@click.command(
    epilog=examples(
        "ggs fetch --list",
        "ggs fetch model",
        'ggs read "$(ggs fetch eltec)" -o novels.txt',
    )
)
@click.argument("name", required=False)
@click.option("--list", "listing", is_flag=True, help="List all names with their source and licence.")
@click.option(
    "--from",
    "url",
    metavar="URL",
    help="Take it from this address or file instead, and replace the copy in the cache.",
)
def command(name: str | None, listing: bool, url: str | None) -> None:
    """Get a corpus, a benchmark or the spaCy model, and print its path.

    Corpora and benchmarks are kept in the folder GGS_CACHE, else in ggs below XDG_CACHE_HOME or ~/.cache, and
    are downloaded once. A download that is cut off or has a wrong checksum is not kept. `ggs eval` finds
    fetched benchmarks by itself. Mind the licences: several sets are for non-commercial use.

    `model` is installed beside ggs unless a model is usable already: from conda-forge if micromamba, mamba or
    conda is on PATH, else by spaCy's own download. With --from, the address is that of the model's wheel.
    """
    from ggs.fetch.catalogue import catalogue
    from ggs.fetch.model_install import install_model
    from ggs.fetch.resources import fetch
    from ggs.tables import Table

    if listing == (name is not None) or (listing and url):
        raise click.UsageError("Give either a NAME to fetch, or --list to see the names.")
    if name is None:
        columns = ("name", "kind", "language", "description", "source", "licence", "url")
        with table_output(None) as write:
            write(
                Table(columns, [[getattr(one, field) for field in columns] for one in catalogue().values()])
            )
    else:
        click.echo(install_model(url) if name == "model" else fetch(name, url))
