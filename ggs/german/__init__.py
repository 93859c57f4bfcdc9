"""German words and phrases: tokens, the lexicon, inflection, and the spaCy model."""
