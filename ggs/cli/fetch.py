from pathlib import Path

import click

from ggs.cli.console import table_output
from ggs.cli.options import examples
from ggs.errors import GgsError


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
    help="Take it from this address, file or folder instead, and replace the copy in the cache.",
)
def command(name: str | None, listing: bool, url: str | None) -> None:
    """Get a corpus, a benchmark or the language models, and print its path.

    Corpora and benchmarks are kept in the folder GGS_CACHE, else in ggs below XDG_CACHE_HOME or ~/.cache, and
    are downloaded once. A download that is cut off or has a wrong checksum is not kept. `ggs eval` finds
    fetched benchmarks by itself. Mind the licences: several sets are for non-commercial use.

    `model` brings two. The spaCy model, whose path is printed, is installed beside ggs unless one is usable
    already: from conda-forge by micromamba, mamba or conda, or from spaCy's release on GitHub, whichever
    works first, or from the wheel that --from names.

    The encoder of the learned judge is distilbert/distilbert-base-german-cased at a fixed revision. It comes
    from huggingface.co (270 MB), or from a folder that --from names, with its model.safetensors and
    tokenizer.json. The cache keeps 60 MB of it. The exit status is 0 only if both models are there.
    """
    from ggs.fetch.catalogue import catalogue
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
        click.echo(_fetch_models(url) if name == "model" else fetch(name, url))


def _fetch_models(source: str | None) -> Path:
    from ggs.fetch.encoder import install_encoder
    from ggs.fetch.model_install import install_model

    folder = Path(source) if source and Path(source).is_dir() else None
    spacy_model = install_model(None if folder else source)
    try:
        install_encoder(folder)
    except GgsError as error:
        raise GgsError(
            f"the spaCy model is there, but cannot fetch the encoder: {error}. "
            "Try again, or give a folder with its files to --from."
        ) from None
    return spacy_model
