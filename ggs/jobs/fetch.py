"""`ggs fetch`."""

from pathlib import Path

from ggs.fetch.catalogue import catalogue
from ggs.fetch.resources import fetch_resource
from ggs.io.guard import Target, open_outputs
from ggs.io.tables import Table
from ggs.models.encoder_install import install_encoder
from ggs.models.spacy_install import install_model
from ggs.support.errors import GgsError, UsageError

_COLUMNS = ("name", "kind", "language", "description", "source", "licence", "url")


def fetch(name: str | None, *, listing: bool, url: str | None, output: Target[Table]) -> Path | None:
    """The path of what was fetched. `output` is for the listing."""
    if listing == (name is not None) or (listing and url):
        raise UsageError("Give either a NAME to fetch, or --list to see the names.")
    if name is not None:
        return _fetch_models(url) if name == "model" else fetch_resource(name, url)
    with open_outputs([None]) as outputs:
        rows = [[getattr(one, field) for field in _COLUMNS] for one in catalogue().values()]
        outputs.table(output)(Table(_COLUMNS, rows))
    return None


def _fetch_models(source: str | None) -> Path:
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
