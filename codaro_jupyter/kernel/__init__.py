"""Code that runs in the learner's interpreter. It is sent as source, and uses only the standard library and IPython."""
