"""Writing changes back into a file, which keeps every other byte."""
