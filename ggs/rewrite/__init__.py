"""Rewriting: a mode picks the mentions to change by their verdicts, and a style writes the new words."""

SCOPES = ("generic", "all")
# What a house style's file may hold. Each is the option of that name.
HOUSE_KEYS = (
    *("style", "fallback", "scope", "glossary", "words", "leave", "judge", "min-confidence"),
    *("tag", "mend-tags", "select", "ignore"),
)
