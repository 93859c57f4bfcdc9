"""Gender-fair German: rewrite text, train word vectors, and measure and remove their gender bias."""

__version__ = "1.0.0"
