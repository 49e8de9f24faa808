"""Run code in a clean, confined process of the learner's interpreter."""
