"""A teacher that lives in JupyterLab."""

from codaro_jupyter.about import VERSION as __version__

__all__ = ["__version__"]


def _jupyter_server_extension_points() -> list[dict[str, object]]:
    from codaro_jupyter.server.extension import CodaroExtension

    return [{"module": __name__, "app": CodaroExtension}]
