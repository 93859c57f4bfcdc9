"""The notations that formats are written in, read as a stream or with the place of each value."""
