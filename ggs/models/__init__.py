"""What has been trained: vector files, spaCy's model and the encoder."""
