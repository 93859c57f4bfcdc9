"""What a training run can be told. The model's defaults are those of Wagner and Zarrieß (2022)."""

from dataclasses import dataclass

from ggs.measure.direction import LANGUAGES
from ggs.support.errors import UsageError, check_choice
from ggs.train import ENGINES, MODELS

LONGEST_SENTENCE = 10_000  # gensim ignores the rest of a longer one, so longer lines are split

_CHOICES = {"model": MODELS, "engine": ENGINES, "language": LANGUAGES}
_RANGES = {
    "size": (1, 2_000),
    "window": (1, LONGEST_SENTENCE),
    "epochs": (1, 1_000_000),
    "min_count": (1, 1_000_000_000),
    "seed": (0, 2**32 - 1),
    "workers": (1, 1_024),
}


@dataclass(frozen=True)
class TrainSettings:
    """The options of `ggs train`, under the same names."""

    model: str = "cbow"
    engine: str = "fast"
    size: int = 50
    window: int = 10
    epochs: int = 5
    min_count: int = 5
    seed: int = 1
    workers: int = 1
    pretokenized: bool = False
    lowercase: bool = False
    language: str = "de"

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            check_choice(name, getattr(self, name), choices)
        for name, (least, most) in _RANGES.items():
            if not least <= (number := getattr(self, name)) <= most:
                raise UsageError(
                    f"--{name.replace('_', '-')} must be from {least} to {most:,}, not {number}."
                )
        if self.model == "gn-glove" and self.size < 2:
            raise UsageError("gn-glove keeps one dimension for gender, so --size must be at least 2.")
