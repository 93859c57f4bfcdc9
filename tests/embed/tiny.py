"""Tiny encoders with random weights, and the same computation in plain numpy, as the papers define it."""

import json
import string

import numpy as np
from safetensors.numpy import save_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer, models, piece_normalizers, pre_tokenizers, processors

SIZE, HEADS, LAYERS, POSITIONS = 16, 2, 3, 64
LETTERS = string.ascii_letters + "äöüÄÖÜß"
WORD_PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "Die", "Lehrer", "lacht", "in", "##in", *"*:.,()[]"]
WORD_PIECES += [*LETTERS, *("##" + letter for letter in LETTERS)]
SENTENCE_PIECES = [
    "<s>",
    "<pad>",
    "</s>",
    "<unk>",
    "▁Die",
    "▁Lehrer",
    "▁lacht",
    "in",
    "t.",
    *"▁*:.,",
    *LETTERS,
]
BERT_PARTS = [f"attention.self.{part}" for part in ("query", "key", "value")]
BERT_PARTS += ["attention.output.dense", "attention.output.LayerNorm"]
BERT_PARTS += ["intermediate.dense", "output.dense", "output.LayerNorm"]
DISTILBERT_PARTS = [f"attention.{part}_lin" for part in ("q", "k", "v", "out")]
DISTILBERT_PARTS += ["sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"]


class TinyEncoder:
    def __init__(self, folder, architecture="bert", prefix="", **config):
        self.folder, self.architecture = folder, architecture
        self.is_roberta = architecture == "xlm-roberta"
        self.pieces = SENTENCE_PIECES if self.is_roberta else WORD_PIECES
        self.weights = self._random_weights()
        folder.mkdir()
        save_file({prefix + name: one for name, one in self.weights.items()}, folder / "model.safetensors")
        names = (
            ("n_layers", "n_heads")
            if architecture == "distilbert"
            else ("num_hidden_layers", "num_attention_heads")
        )
        config = {"model_type": architecture, names[0]: LAYERS, names[1]: HEADS} | config
        (folder / "config.json").write_text(json.dumps(config))
        if self.is_roberta:
            tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in self.pieces], unk_id=3))
            tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
            tokenizer.piece_normalizer = piece_normalizers.Metaspace()
            tokenizer.post_processor = processors.TemplateProcessing(
                [{"ids": [0]}, {"seq": "A"}, {"ids": [2]}]
            )
            tokenizer.save(folder / "tokenizer.json")
        else:
            (folder / "vocab.txt").write_text("\n".join(self.pieces), encoding="utf-8")
            (folder / "tokenizer_config.json").write_text('{"do_lower_case": false}')

    def _layer_parts(self, layer):
        if self.architecture == "distilbert":
            return [f"transformer.layer.{layer}.{part}" for part in DISTILBERT_PARTS]
        return [f"encoder.layer.{layer}.{part}" for part in BERT_PARTS]

    def _random_weights(self):
        rows = {"word": len(self.pieces), "position": POSITIONS, "token_type": 2}
        shapes = {f"embeddings.{kind}_embeddings.weight": (count, SIZE) for kind, count in rows.items()}
        parts = {"embeddings.LayerNorm": (SIZE,)}
        for layer in range(LAYERS):
            sizes = [*[(SIZE, SIZE)] * 4, (SIZE,), (2 * SIZE, SIZE), (SIZE, 2 * SIZE), (SIZE,)]
            parts |= zip(self._layer_parts(layer), sizes, strict=True)
        for part, shape in parts.items():
            shapes |= {f"{part}.weight": shape, f"{part}.bias": shape[:1]}
        random = np.random.default_rng(1)
        return {
            name: random.normal("norm.weight" in name.lower(), 0.2, shape).astype(np.float32)
            for name, shape in shapes.items()
        }

    def _linear(self, name, x):
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _norm(self, name, x):
        scaled = (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
        return scaled * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def states(self, pieces, layers):
        """A row for each of the `pieces`, which spaces set apart."""
        start, end = ("<s>", "</s>") if self.is_roberta else ("[CLS]", "[SEP]")
        numbers = list(map(self.pieces.index, [start, *pieces.split(), end]))
        x = self.weights["embeddings.word_embeddings.weight"][numbers].astype(float)
        x += self.weights["embeddings.position_embeddings.weight"][2 * self.is_roberta :][: len(x)]
        if self.architecture != "distilbert":
            x += self.weights["embeddings.token_type_embeddings.weight"][0]
        x = self._norm("embeddings.LayerNorm", x)
        for layer in range(layers):
            *projections, mixed, first_norm, inner, outer, second_norm = self._layer_parts(layer)
            heads = zip(
                *(np.split(self._linear(name, x), HEADS, axis=1) for name in projections), strict=True
            )
            seen = np.hstack([softmax(q @ k.T / np.sqrt(SIZE / HEADS), axis=1) @ v for q, k, v in heads])
            x = self._norm(first_norm, x + self._linear(mixed, seen))
            hidden = self._linear(inner, x)
            x = self._norm(second_norm, x + self._linear(outer, hidden * (1 + erf(hidden / 2**0.5)) / 2))
        return x[1:-1]
