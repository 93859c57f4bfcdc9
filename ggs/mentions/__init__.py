"""The role nouns of a text: passage, find, judge. Every command that needs them gets them here."""

METHODS = ("lexicon", "paper")  # of extracting roles
