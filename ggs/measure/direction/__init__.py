"""The gender direction: the words that define it, two ways to fit it, and its check. `fit` is the way in."""

DIRECTIONS = ("paper", "balanced")
LANGUAGES = ("de", "en")

Pair = tuple[str, str]
"""A female word and its male counterpart, in this order."""
