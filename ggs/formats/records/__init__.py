"""Postings in tables and JSON: which rows and objects they are, and which values a `--field` means."""
