"""The inclusive mode, which adds to the common finder what only a parse can tell."""
