"""Lessons: their model, their YAML, their notebook, the taxonomy and the planner."""
