"""A study schedule: constraints from words or a form, a deterministic solver, and what the learner approved."""
