"""German and English word lists and tables. Each file names its source."""
