"""Finding and loading the spaCy model."""

import os
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from ggs.support.errors import GgsError, quoted, reason_of

if TYPE_CHECKING:
    from spacy.language import Language

DEFAULT_MODEL = "de_core_news_sm"
NO_MODEL = "none"  # the name by which a user asks to go without a parse


def load_model(name: str | None = None, exclude: Iterable[str] = ()) -> "Language":
    """The model that `find_model` finds, without the components in `exclude`. It is loaded once."""
    return _load(find_model(name), tuple(exclude))


def named_model(name: str | None = None) -> str | None:
    return name or os.environ.get("GGS_SPACY_MODEL")


def find_model(name: str | None = None) -> Path:
    """The folder of the package or path `name`, else of GGS_SPACY_MODEL, else of the installed model."""
    chosen = named_model(name)
    if folder := locate(chosen or DEFAULT_MODEL):
        return folder
    if not chosen:
        raise GgsError("this needs a German spaCy model, and none is installed. Run `ggs fetch model`.")
    option = "--spacy-model" if name else "GGS_SPACY_MODEL"
    raise GgsError(
        f"there is no spaCy model {quoted(chosen, 200)}. "
        f"Correct {option}, or drop it and run `ggs fetch model`."
    )


def locate(name: str) -> Path | None:
    """The folder with the model's config.cfg. `name` is a package, that folder, or one just above it."""
    spec = find_spec(name) if name.isidentifier() else None
    for top in (Path(spec.origin).parent if spec and spec.origin else None, Path(name).expanduser()):
        for pattern in ("config.cfg", "*-*/config.cfg", "de_*/de_*-*/config.cfg"):
            if top and (config := max(top.glob(pattern), default=None)):
                return config.parent.resolve()
    return None


@lru_cache(maxsize=2)
def _load(folder: Path, exclude: tuple[str, ...]) -> "Language":
    import spacy

    try:
        model = spacy.load(folder, exclude=exclude)
    except Exception as error:  # spaCy passes on whatever its readers raise
        reason = reason_of(error)
        raise GgsError(f"cannot load the spaCy model in {folder}: {reason}. Install it again.") from error
    if model.lang != "de":
        raise GgsError(f"the spaCy model in {folder} is for {quoted(str(model.lang))}. Choose a German one.")
    for label in chain.from_iterable(model.pipe_labels.values()):  # they are lost if "strings" is excluded
        model.vocab.strings.add(label)
    return model
