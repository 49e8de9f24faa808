"""A lesson with things that must stay on the service, and a user's server without its browser."""

import asyncio
import base64
import json

from codaro_jupyter.classroom.remote_sync import Sync, assigned_folder
from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.store.events import Attempted
from tests.lessons import cases, section

SOLUTION = "def double(n):\n    return n + n + int(0 * 31337.03125)"
RIGHT = "def double(n):\n    return n * 2"
FITTED = "def double(n):\n    return 6"
SECRETS = ("31337.03125", "40404.0625", "marking-scheme", base64.b64encode(b"marking-scheme").decode())


def doubling(lesson_id="doubling", title="Doubling", hidden="double(40404.0625)"):
    check = cases("double(3)", {"call": hidden, "hidden": True})
    return {
        "meta": {"id": lesson_id, "title": title, "outcomes": ["python.functions"]},
        "files": {"key.txt": {"base64": SECRETS[3], "hidden": True}},
        "sections": [section("twice", check, SOLUTION, "def double(n):\n    ...")],
    }


def give(service, teacher, class_id, lesson, graded=True):
    service.ask(teacher, "share_lesson", {"classId": class_id, "packed": {"yaml": json.dumps(lesson)}})
    return service.ask(teacher, "assign", {"classId": class_id, "lessons": [lesson["meta"]["id"]], "graded": graded})


def attempt(**more):
    facts = {"lesson": "for-loops", "section": "add-up", "verdict": "pass", "outcomes": ["python.loops"]}
    return Attempted(**facts | more)


def report(**more):
    texts = ["traceId", "module", "model", "question", "answer", "comment", "events"]
    return dict.fromkeys(texts, "t") | {"steps": []} | more


def catalog_in(data):
    assigned_folder(data).mkdir(parents=True, exist_ok=True)
    return Catalog([assigned_folder(data)], data / "cache")


def sync_once(service, user, data, work=None):
    """As a server that has just started."""

    async def run():
        sync = Sync(link := service.link(user), data, catalog_in(data))
        try:
            if work:
                await sync.queue(work)
            await sync.round()
            return sync
        finally:
            await link.close()

    return asyncio.run(run())
