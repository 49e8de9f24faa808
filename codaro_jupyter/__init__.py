"""A teacher that lives in JupyterLab."""

from typing import TYPE_CHECKING

from codaro_jupyter.about import VERSION as __version__

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

__all__ = ["__version__", "load_ipython_extension"]


def _jupyter_server_extension_points() -> list[dict[str, object]]:
    from codaro_jupyter.server.extension import CodaroExtension

    return [{"module": __name__, "app": CodaroExtension}]


def load_ipython_extension(shell: "InteractiveShell") -> None:
    from codaro_jupyter.magics import CodaroMagics

    shell.register_magics(CodaroMagics)
