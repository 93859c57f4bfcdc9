"""The generator of the synthetic sample corpus, the catalogue of real corpora, and the study's Makefile."""
