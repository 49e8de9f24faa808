"""The JSON Schema of lesson YAML. `python -m codaro_jupyter.authoring.schema` prints it."""

import json
import sys
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from codaro_jupyter.authoring.source import Data
from codaro_jupyter.curriculum import fields
from codaro_jupyter.curriculum.model import Lesson


class _AsTyped(GenerateJsonSchema):
    """The model takes more than its types say: `title: 2024`, `expected: [1, 2]`, one hint without a list."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        strict = super().function_before_schema(schema)
        lenient: dict[Any, JsonSchemaValue] = {
            **dict.fromkeys((fields.as_text, fields.as_name), strict | {"type": ["string", "number", "boolean"]}),
            fields.as_source: {},
            fields.as_list: {"anyOf": [strict, strict.get("items")]},
        }
        return lenient.get(schema["function"]["function"], strict)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def lesson_schema() -> Data:
    schema = Lesson.model_json_schema(schema_generator=_AsTyped)
    definitions = schema["$defs"]
    for card in ("Section", "Review"):
        definitions[card]["properties"]["points"] = definitions["Exercise"]["properties"]["points"]
    return {"$schema": _AsTyped.schema_dialect, **schema}


def schema_text() -> str:
    return json.dumps(lesson_schema(), indent=1) + "\n"


if __name__ == "__main__":
    sys.stdout.write(schema_text())
