"""Text of any format: in chunks, in plain letters, and with its notation taken off."""
