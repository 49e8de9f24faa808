"""The product's name and version."""

DISPLAY_NAME = "Codaro"
VERSION = "0.1.0"
