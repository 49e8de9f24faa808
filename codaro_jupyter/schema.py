"""The base of every structure that is stored or sent: snake_case in Python, camelCase outside."""

from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Model(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class StrictModel(Model):
    """For what people and models write, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")
