"""Finding an encoder's files, in a folder or on huggingface.co."""

from pathlib import Path
from typing import NamedTuple

from ggs.models.bert.config import CONFIG, EncoderConfig, read_config
from ggs.models.bert.conversion import WEIGHTS
from ggs.models.bert.hub import fetching
from ggs.models.bert.pieces import TOKENIZER, TOKENIZER_CONFIG, VOCABULARY
from ggs.support.errors import GgsError, UsageError, counted


class EncoderFiles(NamedTuple):
    """The encoder `name` in its `folder`, and the `layer` of it that is wanted."""

    name: str
    folder: Path
    config: EncoderConfig
    layer: int


def find_encoder(name: str, layer: int | None = None) -> EncoderFiles:
    """`name` is a folder, or else a name on huggingface.co. Without `layer`, the middle one is taken.

    A model that would be refused is refused before its weights are fetched.
    """
    is_local = Path(name).is_dir()
    folder = Path(name) if is_local else _download(name, CONFIG)
    if not (folder / CONFIG).is_file():
        raise GgsError(
            f"{name} has neither an encoder's {CONFIG} nor a spaCy model's config.cfg. "
            "Name the folder that holds one of them."
        )
    config = read_config(folder, name)
    if layer is None:
        layer = (config.layers + 1) // 2
    if not 1 <= layer <= config.layers:
        raise UsageError(
            f"{name} has {counted(config.layers, 'layer')}, so --layer must be from 1 to {config.layers}, "
            f"not {layer}."
        )
    if not is_local:
        folder = _download(name, CONFIG, WEIGHTS, TOKENIZER, VOCABULARY, TOKENIZER_CONFIG)
    if not (folder / WEIGHTS).is_file():
        raise GgsError(
            f"{name} has no {WEIGHTS}. ggs does not open pytorch_model.bin, since a pickle can run any code. "
            "Choose another model, or save this one as safetensors."
        )
    return EncoderFiles(name, folder, config, layer)


def _download(name: str, *files: str) -> Path:
    """Into the hub's usual cache, which other programs share."""
    from huggingface_hub import snapshot_download

    try:
        with fetching(name, f"Fetching {name}"):
            return Path(snapshot_download(name, allow_patterns=list(files)))
    except GgsError as error:
        raise GgsError(f"{error}. Check the name on huggingface.co, or name a model's folder.") from None
