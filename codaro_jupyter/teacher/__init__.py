"""The loop that turns a learner's sentence into work on their notebook."""
