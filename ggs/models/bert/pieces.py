"""A model's own tokenizer, and which of its pieces belong to which of our words."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ggs.models.bert.config import read_settings
from ggs.support.errors import GgsError

if TYPE_CHECKING:
    from tokenizers import Tokenizer

TOKENIZER, VOCABULARY, TOKENIZER_CONFIG = "tokenizer.json", "vocab.txt", "tokenizer_config.json"

Unspaced = tuple[str, ...]
"""Words and signs with no space between them: `(`, `Lehrer*in`, `)`."""


class Pieces(NamedTuple):
    """The `numbers` of a text's pieces, and for each word which of them are its own."""

    numbers: list[int]
    words: list[range]


class Splitter:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = _read_tokenizer(folder).compile()
        self.vocabulary_size = max(self._tokenizer.get_vocab().values()) + 1
        self.start, self.end = self._tokenizer.encode("", padding=None, truncation=None).ids
        self.number_of = self._tokenizer.token_to_id
        self._unknown = set(map(self.number_of, ("[UNK]", "<unk>")))
        self._of_run = lru_cache(maxsize=1 << 16)(self._split_run)

    def split(self, runs: Sequence[Unspaced]) -> Pieces:
        """These are the pieces of the text as it was written, since no piece reaches across a space."""
        whole = Pieces([], [])
        for numbers, words in map(self._of_run, runs):
            before = len(whole.numbers)
            whole.words.extend(range(before + word.start, before + word.stop) for word in words)
            whole.numbers.extend(numbers)
        return whole

    def _split_run(self, run: Unspaced) -> Pieces:
        """The tokenizer tells no places, so we see how far the pieces of each beginning of the run reach.

        A piece that holds parts of two words counts for both. A word that the model cannot spell has none.
        """
        beginnings = [self._numbers(text) for text in accumulate(run)]
        numbers, start, words = beginnings[-1], 0, []
        for beginning in beginnings:
            shared = sum(takewhile(bool, map(int.__eq__, beginning, numbers)))
            stop = min(len(numbers), max(len(beginning), shared))
            words.append(range(0) if self._unknown.issuperset(numbers[start:stop]) else range(start, stop))
            start = shared
        return Pieces(numbers, words)

    def _numbers(self, text: str) -> list[int]:
        """A `[SEP]` or `<s>` in the corpus is text like any other."""
        return self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        ).ids


def _read_tokenizer(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

    if (folder / TOKENIZER).is_file():
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    elif (folder / VOCABULARY).is_file():  # all that many older BERTs have
        tokenizer = Tokenizer(models.WordPiece(folder / VOCABULARY))
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        numbers = tokenizer.compile().get_vocab()
        start, end = ({"ids": [numbers[mark]]} for mark in ("[CLS]", "[SEP]"))
        tokenizer.post_processor = processors.TemplateProcessing([start, {"seq": "A"}, end])
    else:
        raise GgsError(f"{folder} has neither {TOKENIZER} nor {VOCABULARY}. Add the model's tokenizer.")
    normalizer = tokenizer.normalizer
    if isinstance(normalizer, normalizers.BertNormalizer) and (folder / TOKENIZER_CONFIG).is_file():
        # Where the two files disagree, `transformers` follows this one.
        settings = read_settings(folder / TOKENIZER_CONFIG)
        normalizer.lowercase = settings.get("do_lower_case", normalizer.lowercase)
        normalizer.strip_accents = settings.get("strip_accents", normalizer.strip_accents)
    return tokenizer
