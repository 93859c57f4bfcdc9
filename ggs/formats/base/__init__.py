"""What every format builds on: the file as it gets it, what it declares, and readers of XML and zip files."""
