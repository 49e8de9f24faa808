"""Recipes, their dry runs, and the tasks that run them for real."""
