"""Bringing the learned judge's encoder into the cache, in the form in which CTranslate2 runs it."""

import hashlib
import logging
import shutil
import tempfile
from pathlib import Path
from typing import Any

from ggs.fetch.catalogue import cache_folder
from ggs.support.errors import GgsError, quoted
from ggs.support.progress import progress

ENCODER = "distilbert/distilbert-base-german-cased"
REVISION = "6f96562de9886779ce7d48810dff8f5c4afb6d0b"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
_CHECKSUMS = {  # the head fits these weights and no others
    TOKENIZER: "ed5190ee9f25c1125844d2b63cf0d7267663981fc395e42e64e022ebdd31482e",
    WEIGHTS: "764a3ad5aa5f599cd1a93619eba403fb1cce7ad61b5abefd0e2bc129bc34ded5",
}
_LAYERS = 5  # of 6. The last is tuned to guessing masked words, and tells less about who is meant.
_HEADS = 12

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
                _convert(files, made := Path(work, "encoder"))
            shutil.rmtree(encoder_folder(), ignore_errors=True)
            made.rename(encoder_folder())
    except OSError as error:
        raise GgsError(f"{error.filename or cache_folder()}: {error.strerror or error}") from None
    log.info("Fetched the encoder %s into %s. Terms: Apache-2.0.", ENCODER, encoder_folder())


def _download(folder: Path) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        with progress(f"Fetching {ENCODER} (270 MB)"), disable_progress_bars():
            for name in _CHECKSUMS:
                hf_hub_download(ENCODER, name, revision=REVISION, local_dir=folder, token=False)
    except Exception as error:  # the client passes on whatever its HTTP libraries raise
        reason = str(error.__cause__ or error).strip().partition("\n")[0]
        raise GgsError(f"the download of {ENCODER} failed: {quoted(reason, 200)}") from None
    return folder


def _check(folder: Path) -> None:
    for name, checksum in _CHECKSUMS.items():
        with (folder / name).open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != checksum:
                raise GgsError(f"{folder / name} is not that of {ENCODER} at revision {REVISION}")


def _convert(source: Path, target: Path) -> None:
    """CTranslate2's own converter needs PyTorch, but its specs take plain arrays."""
    import numpy as np
    from ctranslate2 import specs
    from safetensors import safe_open
    from tokenizers import Tokenizer

    weights: Any = safe_open(source / WEIGHTS, "numpy")

    def stacked(names: tuple[str, ...], part: str) -> Any:
        return np.concatenate([weights.get_tensor(f"distilbert.{name}.{part}") for name in names])

    def linear(spec: Any, *names: str) -> None:
        spec.weight, spec.bias = stacked(names, "weight"), stacked(names, "bias")

    def norm(spec: Any, *names: str) -> None:
        spec.gamma, spec.beta = stacked(names, "weight"), stacked(names, "bias")

    encoder = specs.TransformerEncoderSpec(
        _LAYERS, _HEADS, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = stacked(("embeddings.word_embeddings",), "weight")
    encoder.position_encodings.encodings = stacked(("embeddings.position_embeddings",), "weight")
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        name = f"transformer.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{name}.attention.{part}_lin" for part in "qkv"))
        linear(layer.self_attention.linear[1], f"{name}.attention.out_lin")
        norm(layer.self_attention.layer_norm, f"{name}.sa_layer_norm")
        linear(layer.ffn.linear_0, f"{name}.ffn.lin1")
        linear(layer.ffn.linear_1, f"{name}.ffn.lin2")
        norm(layer.ffn.layer_norm, f"{name}.output_layer_norm")
    model = specs.TransformerEncoderModelSpec(encoder)
    numbers = Tokenizer.from_file(str(source / TOKENIZER)).compile().get_vocab()
    model.register_vocabulary(sorted(numbers, key=numbers.__getitem__))
    model.config.unk_token, model.config.layer_norm_epsilon = "[UNK]", 1e-12
    model.validate()
    model.optimize("int8")
    target.mkdir()
    model.save(str(target))
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
