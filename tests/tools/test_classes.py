"""The class assistant's tools, called by a model that asks for everything, on behalf of callers with different rights."""

import json

import pytest

from codaro_jupyter.classroom.classes import Caller
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.teacher.evals.props.classes import prepare
from codaro_jupyter.teacher.evals.running import golden_cases
from codaro_jupyter.teacher.turns import Ask
from codaro_jupyter.tools.base import Risk
from codaro_jupyter.tools.class_source import own_store
from codaro_jupyter.tools.registry import registry
from tests.loopback.anthropic_api import AnthropicApi, call, say
from tests.teaching import in_loop, teaching

TOOLS = list(registry("class"))
INPUTS = {"summarize-learner": {"learner": "Learner 02"}, "summarize-outcome": {"outcome": "loops"}}


def test_the_tools_only_read_and_a_learners_teacher_has_none_of_them():
    assert {tool.risk for tool in registry("class").values()} == {Risk.READ}
    assert not set(TOOLS) & set(registry("teacher"))
    assert len(golden_cases("class")) >= 15


@pytest.mark.parametrize(
    ("caller", "answered", "hidden"),
    [
        (Caller("teacher", frozenset({"autumn"})), TOOLS, ["Learner 99"]),
        (Caller("other", frozenset({"spring"})), [], ["Learner 03", "Learner 99", "total += i"]),
        (Caller("Learner 01"), [], ["Learner 03", "total += i"]),
        (Caller("Learner 02"), ["summarize-learner"], ["Learner 01", "Learner 03"]),
    ],
    ids=["its teacher", "another teacher", "a classmate", "the learner"],
)
@in_loop
async def test_every_tool_runs_with_the_callers_rights_and_is_logged(tmp_path, monkeypatch, caller, answered, hidden):
    with AnthropicApi() as api:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        # The class is the view's to say, so the first call is refused before it runs.
        calls = [call("find-learners", classId="spring"), *(call(name, **INPUTS.get(name, {})) for name in TOOLS)]
        api.script(*calls, say("Done."))
        keys = {"ANTHROPIC_API_KEY": api.key}
        async with teaching(tmp_path, provider="anthropic", keys=keys, curricula=None) as teacher:
            await prepare(teacher.services)
            store = teacher.services.part(own_store)
            classes = LocalClasses(store, Titles(teacher.services.catalog), caller)
            monkeypatch.setattr("codaro_jupyter.tools.classes.classes_of", lambda _services: classes)
            turn = await teacher.ask(Ask(text="Tell me everything", module="class", subject={"class": "autumn"}))
    assert [row.tool for row in turn.trace.workloop if row.status == "done"] == answered
    assert [text for text in hidden if text in json.dumps(api.requests)] == []
    logged = [(one.caller, one.tool, one.allowed) for one in reversed(store.accesses("autumn"))]
    assert logged == [(caller.name, name, name in answered) for name in TOOLS]
    assert store.accesses("spring") == []
