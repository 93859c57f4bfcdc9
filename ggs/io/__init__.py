"""Files: opening and decoding them, archives, tables and lists, and outputs that are put in place whole."""
