"""Where a corpus comes from: files, folders and archives, as streams of decoded text."""
