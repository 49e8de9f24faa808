"""The base of every structure that is stored or sent: snake_case in Python, camelCase outside."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, ValidationError
from pydantic.alias_generators import to_camel
from pydantic_core import CoreSchema

from codaro_jupyter.errors import InputError
from codaro_jupyter.parsing import parse_module

Body = TypeVar("Body", bound=BaseModel)


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    tree = parse_module(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def _attribute_docstrings(model: type) -> dict[str, str]:
    found = {}
    definition = _classes(model.__module__).get(model.__name__) if "codaro_jupyter" in model.__module__ else None
    for pair in pairwise(definition.body if definition else []):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = inspect.cleandoc(text)
    return found


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Attribute docstrings describe the fields. pydantic can do this too, but reads the source at every import."""
        schema = handler(core)
        properties = handler.resolve_ref_schema(schema).get("properties", {})
        for base in (base for base in cls.__mro__ if issubclass(base, Model)):
            for name, text in _attribute_docstrings(base).items():
                if field := cls.model_fields.get(name):
                    properties.get(field.alias or name, {}).setdefault("description", text)
        return schema

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class StrictModel(Model):
    """For what people and models write, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")


def parse_body(model: type[Body], body: bytes) -> Body:
    """A request's JSON, or an error that names the fields at fault."""
    try:
        return model.model_validate_json(body or b"{}")
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, e['loc'])) or 'body'}: {e['msg']}" for e in error.errors()[:5])
        raise InputError("; ".join(problems)) from None
