"""Rewriting: a mode picks the mentions to change by their verdicts, and a style writes the new words."""

SCOPES = ("generic", "all")
QUOTATIONS = ("leave", "change")
ENDINGS = ("short", "whole")  # einem*r, einem*einer
FIRST = ("masculine", "feminine")  # der*die, die*der
REPORT_LANGUAGES = ("en", "de")
# What a house style's file may hold. Each is the option of that name.
HOUSE_KEYS = (
    *("style", "fallback", "endings", "first", "scope", "glossary", "words", "leave", "judge"),
    *("min-confidence", "quotations", "tag", "mend-tags", "select", "ignore", "decisions", "report-language"),
)
