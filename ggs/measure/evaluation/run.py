"""The former place of `ggs.measure.evaluate`."""

from ggs.measure.evaluate import evaluate

__all__ = ["evaluate"]
