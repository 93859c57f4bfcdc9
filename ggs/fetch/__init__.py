"""What comes from the network: the catalogue of corpora and benchmarks, and the spaCy model."""
