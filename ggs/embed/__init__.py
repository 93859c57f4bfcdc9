"""Word vectors from a pretrained encoder: which words, which of their sentences, and the mean over those."""

FREQUENT = 5000
CONTEXTS = 10
