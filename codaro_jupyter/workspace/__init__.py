"""The learner's notebooks, kernels and packages, whether or not a browser tab has them open."""
