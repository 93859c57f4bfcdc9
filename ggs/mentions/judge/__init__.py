"""Who is meant: one verdict for each mention."""

JUDGES = ("model", "rules")
DEFAULT_CONFIDENCE = 0.8
