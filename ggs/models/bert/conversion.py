"""Published weights in the form in which CTranslate2 runs them.

Its own converter needs PyTorch, but its specs take plain arrays.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

from ggs.models.bert.config import EncoderConfig
from ggs.support.errors import GgsError

WEIGHTS = "model.safetensors"


class _Names(NamedTuple):
    """What an architecture calls the parts of a layer."""

    layer: str
    query_key_value: tuple[str, str, str]
    attention_output: str
    attention_norm: str
    inner: str
    output: str
    output_norm: str


_BERT = _Names(
    "encoder.layer",
    ("attention.self.query", "attention.self.key", "attention.self.value"),
    "attention.output.dense",
    "attention.output.LayerNorm",
    "intermediate.dense",
    "output.dense",
    "output.LayerNorm",
)
_DISTILBERT = _Names(
    "transformer.layer",
    ("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    "attention.out_lin",
    "sa_layer_norm",
    "ffn.lin1",
    "ffn.lin2",
    "output_layer_norm",
)


class Converted(NamedTuple):
    pieces: int  # in the vocabulary
    positions: int  # the most pieces that the model reads at once
    size: int


class Tensors:
    """The tensors by their names in a bare encoder of today.

    A model with a task on top puts a prefix before them, and the first BERTs say gamma and beta.
    """

    def __init__(self, path: Path) -> None:
        from safetensors import safe_open

        file: Any = safe_open(path, "numpy")
        self._path, self._file = path, file
        self._keys = {self._plain(key): key for key in file.keys()}  # noqa: SIM118 (it is no dict)

    @staticmethod
    def _plain(key: str) -> str:
        key = re.sub(r"^(?:bert|distilbert|roberta)\.", "", key)
        return key.replace(".gamma", ".weight").replace(".beta", ".bias")

    def stacked(self, part: str, *names: str) -> Any:
        import numpy as np

        keys = [f"{name}.{part}" for name in names]
        if missing := [key for key in keys if key not in self._keys]:
            raise GgsError(f"{self._path} lacks the weights {missing[0]}. Get the model again.")
        return np.concatenate([self._file.get_tensor(self._keys[key]) for key in keys], dtype=np.float32)

    def linear(self, spec: Any, *names: str) -> None:
        spec.weight, spec.bias = self.stacked("weight", *names), self.stacked("bias", *names)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.stacked("weight", name), self.stacked("bias", name)


def convert(source: Path, config: EncoderConfig, layers: int, precision: str, target: Path) -> Converted:
    """Write the first `layers` of the model in the folder `source` into the folder `target`."""
    from ctranslate2 import specs

    weights = Tensors(source / WEIGHTS)
    names = _DISTILBERT if config.architecture == "distilbert" else _BERT
    activation = specs.Activation[config.activation]
    encoder = specs.TransformerEncoderSpec(
        layers, config.heads, pre_norm=False, activation=activation, layernorm_embedding=True
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights.stacked("weight", "embeddings.word_embeddings")
    positions = weights.stacked("weight", "embeddings.position_embeddings")[config.first_position :]
    if names is _BERT:  # All our text is of the first segment, so that one's vector is added everywhere.
        positions += weights.stacked("weight", "embeddings.token_type_embeddings")[0]
    encoder.position_encodings.encodings = positions
    weights.norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at = f"{names.layer}.{number}."
        weights.linear(layer.self_attention.linear[0], *(at + name for name in names.query_key_value))
        weights.linear(layer.self_attention.linear[1], at + names.attention_output)
        weights.norm(layer.self_attention.layer_norm, at + names.attention_norm)
        weights.linear(layer.ffn.linear_0, at + names.inner)
        weights.linear(layer.ffn.linear_1, at + names.output)
        weights.norm(layer.ffn.layer_norm, at + names.output_norm)
    pieces, size = encoder.embeddings[0].weight.shape
    if size % config.heads:
        raise GgsError(f"{source}: {config.heads} heads cannot share {size} dimensions. Get the model again.")
    model = specs.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary(list(map(str, range(pieces))))  # It needs names, though it is given numbers.
    model.config.unk_token, model.config.layer_norm_epsilon = "0", config.epsilon
    model.validate()
    model.optimize(precision)
    target.mkdir(exist_ok=True)
    model.save(str(target))
    return Converted(pieces, len(positions), size)
