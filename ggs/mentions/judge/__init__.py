"""Who is meant: one verdict for each mention."""
