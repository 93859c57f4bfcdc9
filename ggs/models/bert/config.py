"""What a model's config.json says of its architecture."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ggs.support.errors import GgsError, quoted

CONFIG = "config.json"
ARCHITECTURES = ("bert", "distilbert", "xlm-roberta")
_ACTIVATIONS = {"gelu": "GELU", "gelu_new": "GELUTanh", "gelu_pytorch_tanh": "GELUTanh", "relu": "RELU"}
_HEADS = range(1, 257)
_CHOOSE = "Choose a BERT, DistilBERT or XLM-RoBERTa encoder."


@dataclass(frozen=True)
class EncoderConfig:
    architecture: str
    layers: int
    heads: int
    activation: str = "GELU"  # as CTranslate2 calls it
    epsilon: float = 1e-12
    first_position: int = 0


def read_config(folder: Path, name: str) -> EncoderConfig:
    """The defaults are those of the `transformers` library. What we would compute wrongly is refused."""
    config = read_settings(folder / CONFIG)
    architecture = config.get("model_type")
    if architecture not in ARCHITECTURES:
        kind = f"is of the type {quoted(str(architecture))}" if architecture else "names no model_type"
        raise GgsError(f"the model {name} {kind}, which ggs cannot run. {_CHOOSE}")
    if config.get("auto_map"):
        raise GgsError(f"the model {name} needs code of its own (auto_map), which ggs never runs. {_CHOOSE}")

    def setting(key: str, default: Any, *allowed: object) -> Any:
        value = config.get(key, default)
        if type(value) is not type(default) or (allowed and value not in allowed):
            raise GgsError(
                f"the model {name} has {key} = {quoted(str(value))} in its {CONFIG}, which ggs cannot run. "
                f"{_CHOOSE}"
            )
        return value

    setting("is_decoder", False, False)
    setting("position_embedding_type", "absolute", "absolute")
    if architecture == "distilbert":
        activation = _ACTIVATIONS[setting("activation", "gelu", *_ACTIVATIONS)]
        return EncoderConfig(
            architecture, setting("n_layers", 6), setting("n_heads", 12, *_HEADS), activation
        )
    return EncoderConfig(
        architecture,
        setting("num_hidden_layers", 12),
        setting("num_attention_heads", 12, *_HEADS),
        _ACTIVATIONS[setting("hidden_act", "gelu", *_ACTIVATIONS)],
        setting("layer_norm_eps", 1e-12),
        # RoBERTa counts positions on from the number of its padding piece.
        setting("pad_token_id", 1) + 1 if architecture == "xlm-roberta" else 0,
    )


def read_settings(path: Path) -> dict[str, Any]:
    try:
        return {**json.loads(path.read_bytes())}
    except (ValueError, TypeError) as error:
        raise GgsError(f"{path} is no JSON object ({error}). Get the file again.") from None
