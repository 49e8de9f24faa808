"""Say why an answer is wrong: a catalog of mistaken ideas, and how each shows in code."""

from codaro_jupyter.learner.misconceptions.catalog import Misconceptions, load_misconceptions
from codaro_jupyter.learner.misconceptions.model import Match, Misconception

__all__ = ["Match", "Misconception", "Misconceptions", "load_misconceptions"]
