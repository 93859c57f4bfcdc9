"""Grammar, with no opinion on who is meant.

The modules here describe a passage and its mentions. `agreement/` builds on them, and `find/` on both.
"""
