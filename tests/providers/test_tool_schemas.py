import json
from typing import Annotated, Literal, get_args

import pytest
from pydantic import Field

from codaro_jupyter.providers.base import Module
from codaro_jupyter.schema import Model
from codaro_jupyter.teacher.prompts import system_prompt, tool_specs
from codaro_jupyter.tools.input_schemas import plain_schema
from tests.loopback.openai_api import OpenAIApi, say
from tests.providers.chat import Chat, update


@pytest.mark.parametrize("module", get_args(Module))
def test_every_modules_tools_are_accepted_by_claude_and_by_llama_cpp(api, account, module):
    chat = Chat(account)
    chat.system, chat.tools = system_prompt(module), tool_specs(module)
    api.script(say("One."))
    assert chat.send().message.text == "One."
    with OpenAIApi(dialect="llama.cpp") as local:
        update(account, provider="openai", base_url=local.url)
        local.script(say("Two."))
        assert chat.send().message.text == "Two."
    for tool in chat.tools:
        assert "$ref" not in json.dumps(tool.input_schema)
        assert all("type" in parameter for parameter in tool.input_schema["properties"].values()), tool.name


class Dot(Model):
    kind: Literal["dot"]


class Word(Model):
    kind: Literal["word"]
    pattern: str = Field(pattern=r"^\p{L}+$", max_length=20, description="What to find.")


class Picture(Model):
    title: str = Field(max_length=5000)
    scale: int | None
    first: Dot | None = None
    parts: list[Annotated[Dot | Word, Field(discriminator="kind")]] = Field(max_length=3)


def test_a_schema_keeps_its_meaning_and_parameters_named_like_keywords():
    dot = {"type": "object", "properties": {"kind": {"type": "string", "enum": ["dot"]}}, "required": ["kind"]}
    pattern = {"type": "string", "description": r"What to find. At most 20 characters. Matches ^\p{L}+$"}
    word = {
        "type": "object",
        "properties": {"kind": {"type": "string", "enum": ["word"]}, "pattern": pattern},
        "required": ["kind", "pattern"],
    }
    assert plain_schema(Picture.model_json_schema()) == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "scale": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
            "first": dot,
            "parts": {"type": "array", "items": {"anyOf": [dot, word]}, "description": "At most 3 items."},
        },
        "required": ["title", "scale", "parts"],
    }
