"""Measures of gender bias in word vectors, and of their quality."""
