"""Append-only logs of events, and queries over them."""
