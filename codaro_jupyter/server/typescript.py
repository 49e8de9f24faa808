"""Print the JSON Schema of every body, answer and message, from which the plugin's types are generated."""

import json
from typing import Any, get_type_hints

from pydantic import BaseModel, create_model

from codaro_jupyter.server.protocol import ClientMessage, ServerMessage
from codaro_jupyter.server.routing import routes


def protocol_schema() -> dict[str, Any]:
    hints = [get_type_hints(route.function) for route in routes()]
    models = {
        found[part] for found in hints for part in ("body", "return") if found.get(part, type(None)) is not type(None)
    }
    roots: dict[str, Any] = {"clientMessage": ClientMessage, "serverMessage": ServerMessage}
    roots |= {model.__name__: model for model in sorted(models, key=lambda model: model.__name__)}
    protocol: type[BaseModel] = create_model("Protocol", **roots)
    return protocol.model_json_schema(mode="serialization")


if __name__ == "__main__":
    print(json.dumps(protocol_schema()))
