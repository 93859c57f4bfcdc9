"""Encoders of BERT's type, as they are published. Only JSON, text and safetensors are read from a model."""
