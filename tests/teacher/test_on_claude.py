"""The real loop and the real SDK, against a server that rejects what the real API rejects."""

import asyncio
import json
import threading

import pytest

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.teacher.turns import Ask
from tests.loopback.anthropic_api import AnthropicApi, call, delay, fault, say, think
from tests.loopback.model_server import STATUSES, STREAM_FAULTS
from tests.teaching import Pushes, in_loop, teaching, type_answer, until


@pytest.fixture
def api(monkeypatch):
    with AnthropicApi() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        yield server
        assert not server.rejections


def on_claude(api, folder, **more):
    return teaching(folder, provider="anthropic", keys={"ANTHROPIC_API_KEY": api.key}, **more)


def results(request):
    return [block for block in request["messages"][-1]["content"] if block["type"] == "tool_result"]


async def sources(teacher, path):
    return [cell.source for cell in (await teacher.services.workspace.read(path)).cells]


@in_loop
async def test_history_only_grows_across_turns_teachers_and_restarts(api, tmp_path):
    api.script(
        think("Look first.") + call("read-cells") + call("get-variables"), say("It counts letters."), say("Yes.")
    )
    async with on_claude(api, tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        first = await teacher.ask(Ask(text="Explain this cell", notebook=path))
        await type_answer(teacher.services, path, "till", "def total(prices): return 0")
        await teacher.ask(
            Ask(text="Check my answer", notebook=path, conversation_id=first.conversation_id, built_in=True)
        )
    async with on_claude(api, tmp_path) as teacher:
        last = await teacher.ask(Ask(text="Is a list ordered?", notebook=path, conversation_id=first.conversation_id))
        assert teacher.services.account.usage().rows[0].calls == 3
    assert (first.answer, first.provider, last.answer) == ("It counts letters.", "anthropic", "Yes.")
    assert len(results(api.requests[1])) == 2
    assert len({json.dumps([request["system"], request["tools"]]) for request in api.requests}) == 1
    assert "Look first." in json.dumps(api.requests[1]["messages"])
    assert all(text in json.dumps(api.requests[2]["messages"]) for text in ("It counts letters.", "check-exercise"))


@pytest.mark.parametrize("kind", sorted({*STATUSES, *STREAM_FAULTS} - {"noStart"}))
@in_loop
async def test_each_fault_ends_in_a_readable_row_and_loses_nothing(api, tmp_path, kind):
    half = () if kind in STATUSES else call("write-cell", action="insert", source="half = 'written'")
    api.script(call("write-cell", action="insert", source="kept = 1"), half + fault(kind))
    async with on_claude(api, tmp_path, deadline_seconds=4 if kind == "hang" else 60) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        turn = await teacher.ask(Ask(text="Add a cell", notebook=path))
        done, failed = turn.trace.workloop
        assert (turn.status, turn.offer_built_in, done.status, failed.kind) == ("failed", True, "done", "error")
        assert failed.work_detail
        assert len(failed.error.split()) > 3
        assert "Traceback" not in failed.error
        assert api.key not in turn.model_dump_json()
        assert (await sources(teacher, path))[-1] == "kept = 1"
        assert teacher.conversation(turn.conversation_id).turns[0].trace.workloop == [done, failed]
        again = await teacher.ask(
            Ask(text="Give me a hint", notebook=path, conversation_id=turn.conversation_id, built_in=True)
        )
        assert again.status == "done"


@in_loop
async def test_a_stopped_call_still_gets_its_result(api, tmp_path):
    pushes = Pushes()
    async with on_claude(api, tmp_path, watcher=pushes) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        mine = await type_answer(teacher.services, path, "till", "x = 1")
        api.script(call("write-cell", action="delete", cellId=mine) + call("read-cells"), say("As you like."))
        turn, task = await teacher.start(Ask(text="Delete this cell", notebook=path))
        await until(lambda: turn.confirm)
        assert pushes.turns[-1].confirm.diff == "-x = 1"
        await teacher.stop(turn.conversation_id)
        assert (task.result().status, turn.confirm, turn.trace.workloop[0].error) == ("stopped", None, "Stopped")
        await teacher.ask(Ask(text="Is a list ordered?", conversation_id=turn.conversation_id))
        assert "x = 1" in await sources(teacher, path)
    assert ["stopped" in json.dumps(result) for result in results(api.requests[1])] == [True, True]


@in_loop
async def test_text_streams_before_the_reply_ends_and_stop_keeps_it(api, tmp_path):
    pushes, never = Pushes(), threading.Event()
    api.script(say("A list keeps its order. ") + delay(never) + say("More."), say("Fine."))
    async with on_claude(api, tmp_path, watcher=pushes) as teacher:
        await teacher.services.lessons.open("golden-totals")
        turn, _task = await teacher.start(Ask(text="Is a list ordered?"))
        await until(lambda: pushes.texts)
        with pytest.raises(CodaroError, match="still working"):
            await teacher.start(Ask(text="Hello?", conversation_id=turn.conversation_id))
        await teacher.stop(turn.conversation_id)
        never.set()
        assert turn.answer == "A list keeps its order. "
        assert (await teacher.ask(Ask(text="Why?", conversation_id=turn.conversation_id))).status == "done"


@in_loop
async def test_an_approved_edit_can_be_undone_unless_the_learner_has_typed_since(api, tmp_path):
    async with on_claude(api, tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        mine = await type_answer(teacher.services, path, "till", "x = 1")
        before = await sources(teacher, path)
        api.script(call("write-cell", action="update", cellId=mine, source="x = 2"), say("Done."))
        turn, task = await teacher.start(Ask(text="Change this cell", notebook=path))
        await until(lambda: turn.confirm)
        teacher.decide(turn.confirm.id, True)
        await task
    async with on_claude(api, tmp_path) as teacher:
        ids = (turn.conversation_id, turn.trace.trace_id, turn.changes[0].id)
        await type_answer(teacher.services, path, "till", "x = 3")
        with pytest.raises(CodaroError, match="changed in the meantime"):
            await teacher.undo(*ids)
        await type_answer(teacher.services, path, "till", "x = 2")
        await teacher.undo(*ids)
        assert await sources(teacher, path) == before
        assert teacher.conversation(turn.conversation_id).turns[0].changes[0].undone


@in_loop
async def test_what_is_typed_while_a_card_is_open_is_not_overwritten(api, tmp_path):
    async with on_claude(api, tmp_path) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        mine = await type_answer(teacher.services, path, "till", "x = 1")
        api.script(call("write-cell", action="update", cellId=mine, source="x = 2"), say("Done."))
        turn, task = await teacher.start(Ask(text="Change this cell", notebook=path))
        await until(lambda: turn.confirm)
        await type_answer(teacher.services, path, "till", "x = 'typed meanwhile'")
        teacher.decide(turn.confirm.id, True)
        assert (await task).trace.workloop[0].status == "error"
        assert "x = 'typed meanwhile'" in await sources(teacher, path)


@in_loop
async def test_a_model_that_never_stops_calling_tools_is_ended(api, tmp_path):
    api.script(*[call("search-docs", query="hints")] * 16)
    async with on_claude(api, tmp_path) as teacher:
        turn = await asyncio.wait_for(teacher.ask(Ask(text="Is a list ordered?")), 100)
    assert (turn.status, len(turn.trace.tool_sequence)) == ("failed", 16)
