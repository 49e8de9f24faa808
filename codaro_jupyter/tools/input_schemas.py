"""A tool's JSON Schema, in the plain form that every model server reads. pydantic still checks the input in full.

llama.cpp compiles all tools into one grammar, and a long bound or a pattern such as `\\p{L}` in any of them fails it.
Ollama's and vLLM's templates and parsers go by a parameter's own `type`, and see none behind a `$ref`.
"""

from typing import Any

Schema = dict[str, Any]

_IN_WORDS = {"maxLength": "At most {} characters.", "maxItems": "At most {} items.", "pattern": "Matches {}"}
_WORTH_SAYING = 200
"""A higher bound only guards against a runaway, and would cost tokens in every request."""
_LEFT_OUT = {"$defs", "title", "discriminator", *_IN_WORDS}
_NULL = {"type": "null"}


def plain_schema(schema: Schema) -> Schema:
    return _plain(schema, schema.get("$defs", {}))


def _plain(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    rest = dict(schema)
    if reference := rest.pop("$ref", None):
        return _plain(definitions[reference.rpartition("/")[2]] | rest, definitions)
    choices = rest.pop("oneOf", None) or rest.pop("anyOf", [])
    if "default" in rest and rest["default"] is None:  # Leaving it out says the same as null.
        del rest["default"]
        choices = [choice for choice in choices if choice != _NULL]
    if len(choices) == 1:
        return _plain(choices[0] | rest, definitions)

    plain = {keyword: value for keyword, value in rest.items() if keyword not in _LEFT_OUT}
    if choices:
        plain["anyOf"] = [_plain(choice, definitions) for choice in choices]
    if "const" in plain:
        plain["enum"] = [plain.pop("const")]
    if "properties" in plain:
        plain["properties"] = {name: _plain(part, definitions) for name, part in plain["properties"].items()}
    for keyword in ("items", "additionalProperties"):
        if isinstance(plain.get(keyword), dict):
            plain[keyword] = _plain(plain[keyword], definitions)
    for keyword, words in _IN_WORDS.items():
        if keyword in rest and (keyword == "pattern" or rest[keyword] < _WORTH_SAYING):
            plain["description"] = f"{plain.get('description', '')} {words.format(rest[keyword])}".lstrip()
    return plain
