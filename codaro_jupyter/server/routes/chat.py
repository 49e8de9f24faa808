"""Conversations and turns."""

import asyncio

from codaro_jupyter.server.application import Application
from codaro_jupyter.server.protocol import Conversations, Decision, RatingRequest
from codaro_jupyter.server.routing import route
from codaro_jupyter.teacher.teacher import without_events
from codaro_jupyter.teacher.turns import Ask, Conversation, Trace, Turn


@route("GET", "conversations")
async def conversations(app: Application) -> Conversations:
    return Conversations(conversations=await asyncio.to_thread(app.teacher.conversations.listing))


@route("GET", "conversations/{conversation_id}")
async def conversation(app: Application, conversation_id: str) -> Conversation:
    return await asyncio.to_thread(app.teacher.conversation, conversation_id)


@route("DELETE", "conversations/{conversation_id}")
async def delete(app: Application, conversation_id: str) -> None:
    await app.teacher.delete(conversation_id)


@route("POST", "turns")
async def ask(app: Application, body: Ask, wait: str = "") -> Turn:
    return await app.teacher.ask(body) if wait else without_events((await app.teacher.start(body))[0])


@route("POST", "conversations/{conversation_id}/stop")
async def stop(app: Application, conversation_id: str) -> None:
    await app.teacher.stop(conversation_id)


@route("POST", "confirms/{confirm_id}")
async def decide(app: Application, confirm_id: str, body: Decision) -> None:
    app.teacher.decide(confirm_id, body.approved)


@route("GET", "conversations/{conversation_id}/turns/{trace_id}/trace")
async def trace(app: Application, conversation_id: str, trace_id: str) -> Trace:
    return app.teacher.trace(conversation_id, trace_id)


@route("POST", "conversations/{conversation_id}/turns/{trace_id}/rating")
async def rate(app: Application, conversation_id: str, trace_id: str, body: RatingRequest) -> None:
    app.teacher.conversations.turn(conversation_id, trace_id)
    await asyncio.to_thread(app.services.account.rate, trace_id, body.thumb, body.comment)


@route("POST", "conversations/{conversation_id}/turns/{trace_id}/changes/{change_id}/undo")
async def undo(app: Application, conversation_id: str, trace_id: str, change_id: str) -> None:
    await app.teacher.undo(conversation_id, trace_id, change_id)
