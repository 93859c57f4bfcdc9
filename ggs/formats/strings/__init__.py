"""Translation files: which of their strings are German prose, and what the file knows about each."""
