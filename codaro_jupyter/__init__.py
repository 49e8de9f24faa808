"""A teacher that lives in JupyterLab."""

from codaro_jupyter.about import VERSION as __version__

__all__ = ["__version__"]
