"""The Hub's groups as classes, and its scopes as rights."""

import asyncio
import logging
import math
import os
import ssl
import time
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import BaseModel, JsonValue

from codaro_jupyter.classroom.classes import Caller
from codaro_jupyter.classroom.records import ClassInfo
from codaro_jupyter.classroom.remote_api import HUB_CLASS
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.providers.remote import http_client

LEARN = "custom:codaro:learn"
TEACH = "custom:codaro:teach"
ADMIN = "custom:codaro:admin"

FRESH_SECONDS = 10
STALE_SECONDS = 30
"""Up to this age, a request is answered from the last list while a new one is read."""
MAX_GROUP_NAME = 190


@dataclass(frozen=True)
class Visitor:
    caller: Caller
    joined: frozenset[str]
    """The classes that they are a learner in."""


class _Group(BaseModel):
    name: str
    users: list[str]
    properties: dict[str, JsonValue] | None = None


class _Next(BaseModel):
    offset: int


def _internal_tls() -> ssl.SSLContext | None:
    """With `internal_ssl`, the Hub has an authority of its own and takes only clients that it has certified."""
    from jupyterhub.utils import make_ssl_context  # type: ignore[import-untyped]

    key, certificate, authority = (os.getenv(f"JUPYTERHUB_SSL_{name}") for name in ("KEYFILE", "CERTFILE", "CLIENT_CA"))
    context: ssl.SSLContext | None = make_ssl_context(key, certificate, cafile=authority)
    return context


class Groups:
    """Groups whose names start with `prefix` are classes. Their members are read again when they are seconds old."""

    def __init__(self, store: ClassStore, api_url: str, token: str, prefix: str) -> None:
        self._store, self._url, self._prefix = store, f"{api_url.rstrip('/')}/groups", prefix
        self._client = http_client(api_url, token, _internal_tls())
        self._reading: asyncio.Task[None] | None = None
        self._read_at = -math.inf
        self._stored = True
        with store.database.held():
            self.names = {info.id: info.name for info in store.classes()}
            self._members = {id_: {member.learner for member in store.members(id_)} for id_ in self.names}

    async def visitor(self, name: str, scopes: Collection[str]) -> Visitor:
        if time.monotonic() - self._read_at >= FRESH_SECONDS:
            if self._reading is None or self._reading.done():
                self._reading = asyncio.create_task(self._read())
            if time.monotonic() - self._read_at >= STALE_SECONDS:
                await asyncio.shield(self._reading)
        teaches = {id_ for id_ in self.names if TEACH in scopes or f"{TEACH}!group={id_[len(HUB_CLASS) :]}" in scopes}
        joined = {id_ for id_, members in self._members.items() if name in members and LEARN in scopes}
        return Visitor(Caller(name, frozenset(teaches), ADMIN in scopes), frozenset(joined))

    def is_live(self, class_id: str) -> bool:
        return bool(self._members.get(class_id))

    def forget(self, class_id: str) -> None:
        self.names.pop(class_id, None)
        self._members.pop(class_id, None)

    def members_lost(self) -> None:
        """The store no longer has every member, as after an erasure."""
        self._stored, self._read_at = False, -math.inf

    async def _read(self) -> None:
        import httpx2

        try:
            groups = await self._listed()
        except (httpx2.HTTPError, ValueError, KeyError) as error:
            logging.getLogger(__name__).warning("The Hub's groups cannot be read; the last list stays: %r", error)
        else:
            await self._take(groups)
        self._read_at = time.monotonic()

    async def _listed(self) -> list[_Group]:
        groups: list[_Group] = []
        following: _Next | None = _Next(offset=0)
        while following:
            request = self._client.build_request("GET", self._url, params={"offset": following.offset}, timeout=10)
            request.headers["accept"] = "application/jupyterhub-pagination+json"
            page = (await self._client.send(request)).raise_for_status().json()
            groups += map(_Group.model_validate, page["items"])
            following = _Next.model_validate(found) if (found := page["_pagination"]["next"]) else None
        return [group for group in groups if group.name.startswith(self._prefix) and len(group.name) <= MAX_GROUP_NAME]

    async def _take(self, groups: list[_Group]) -> None:
        # A class whose group is gone keeps its records, and has no learners.
        members: dict[str, set[str]] = {id_: set() for id_ in self.names}
        for group in groups:
            class_id = HUB_CLASS + group.name
            title = str((group.properties or {}).get("title") or "").strip()[:200] or group.name
            members[class_id] = set(group.users)
            if self.names.get(class_id) != title:
                await asyncio.to_thread(self._store.save_class, ClassInfo(id=class_id, name=title, origin="hub"))
                self.names[class_id] = title
        stored, self._stored = self._stored, True
        for class_id, users in members.items():
            if not stored or users != self._members.get(class_id):
                await asyncio.to_thread(self._store.set_learners, class_id, users)
        self._members = members

    async def close(self) -> None:
        if self._reading:
            self._reading.cancel()
        await self._client.aclose()
