"""Bringing the learned judge's encoder into the cache, in the form in which CTranslate2 runs it."""

import hashlib
import logging
import shutil
import tempfile
from pathlib import Path

from ggs.fetch.catalogue import cache_folder
from ggs.models.bert.config import EncoderConfig
from ggs.models.bert.conversion import WEIGHTS, convert
from ggs.models.bert.hub import fetching
from ggs.models.bert.pieces import TOKENIZER
from ggs.support.errors import GgsError
from ggs.support.progress import progress

ENCODER = "distilbert/distilbert-base-german-cased"
REVISION = "6f96562de9886779ce7d48810dff8f5c4afb6d0b"
_CHECKSUMS = {  # the head fits these weights and no others
    TOKENIZER: "ed5190ee9f25c1125844d2b63cf0d7267663981fc395e42e64e022ebdd31482e",
    WEIGHTS: "764a3ad5aa5f599cd1a93619eba403fb1cce7ad61b5abefd0e2bc129bc34ded5",
}
_LAYERS = 5  # of 6. The last is tuned to guessing masked words, and tells less about who is meant.
_CONFIG = EncoderConfig("distilbert", layers=6, heads=12)

log = logging.getLogger(__name__)


def encoder_folder() -> Path:
    return cache_folder() / f"encoder-{REVISION[:8]}-{_LAYERS}"


def has_encoder() -> bool:
    return (encoder_folder() / "model.bin").is_file()


def install_encoder(source: Path | None = None) -> None:
    """From huggingface.co unless it is there, or anew from the folder `source`. It appears only whole."""
    if source is None and has_encoder():
        return
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".ggs-", dir=cache_folder()) as work:
            files = source or _download(Path(work, "download"))
            _check(files)
            with progress("Converting the encoder"):
                convert(files, _CONFIG, _LAYERS, "int8", made := Path(work, "encoder"))
            shutil.copyfile(files / TOKENIZER, made / TOKENIZER)
            shutil.rmtree(encoder_folder(), ignore_errors=True)
            made.rename(encoder_folder())
    except OSError as error:
        raise GgsError(f"{error.filename or cache_folder()}: {error.strerror or error}") from None
    log.info("Fetched the encoder %s into %s. Terms: Apache-2.0.", ENCODER, encoder_folder())


def _download(folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    with fetching(ENCODER, f"Fetching {ENCODER} (270 MB)"):
        for name in _CHECKSUMS:
            hf_hub_download(ENCODER, name, revision=REVISION, local_dir=folder, token=False)
    return folder


def _check(folder: Path) -> None:
    for name, checksum in _CHECKSUMS.items():
        with (folder / name).open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != checksum:
                raise GgsError(f"{folder / name} is not that of {ENCODER} at revision {REVISION}")
