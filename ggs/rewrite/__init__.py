"""Rewriting: a mode picks the mentions to change by their verdicts, and a style writes the new words."""

SCOPES = ("generic", "all")
