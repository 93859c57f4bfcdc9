from typing import Any

import click

from ggs.cli.console import table_target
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
    help="Take it from this address, file or folder instead, and replace the copy in the cache.",
)
def command(**options: Any) -> None:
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
    from ggs.jobs.fetch import fetch

    if path := fetch(output=table_target(None), **options):
        click.echo(path)
