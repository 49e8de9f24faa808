"""The `kernel` package as one piece of source, for an interpreter that does not have it installed."""

from functools import cache
from importlib.resources import files

PACKAGE = "_codaro"

_LOADER = """
import sys, types
if {package!r} not in sys.modules:
    sys.modules[{package!r}] = types.ModuleType({package!r})
    sys.modules[{package!r}].__path__ = []
for name, source in {sources!r}:
    module = types.ModuleType({package!r} + "." + name)
    module.__package__ = {package!r}
    sys.modules[module.__name__] = module
    setattr(sys.modules[{package!r}], name, module)
    exec(compile(source, "<" + module.__name__ + ">", "exec"), vars(module))
"""


@cache
def shipped_source(*modules: str) -> str:
    """Source that makes these modules importable under `PACKAGE`. Name each after those that it imports."""
    folder = files("codaro_jupyter.kernel")
    return _LOADER.format(package=PACKAGE, sources=[(m, (folder / f"{m}.py").read_text("utf-8")) for m in modules])
