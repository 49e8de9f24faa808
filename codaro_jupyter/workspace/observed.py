"""What the kernel extension reports."""

from codaro_jupyter.schema import Model


class Described(Model):
    type: str
    value: str = ""
    """A shortened `repr`."""
    length: int | None = None
    shape: list[int] | None = None
    dtype: str | None = None
    keys: list[str] | None = None
    """The `repr` of a dictionary's first keys, or of a table's columns."""


class Variable(Described):
    name: str


class ObservedRun(Model):
    source: str
    error: str | None
    result: Described | None
    """The last expression's value."""
