"""Corpora and job postings: reading them as they come, and writing changes back."""
