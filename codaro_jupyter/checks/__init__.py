"""Verdicts: the one path from a notebook's source to a pass or a reason."""
