"""The teacher's tools, one module for each lane."""
