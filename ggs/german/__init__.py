"""Single German words: tokens, the lexicon, inflection and names."""
