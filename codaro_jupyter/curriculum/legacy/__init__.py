"""Read the lessons and the taxonomy of the original Codaro."""
