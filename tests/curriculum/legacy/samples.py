"""Small lessons in the original Codaro's format."""

import json

from codaro_jupyter.curriculum.loading import parse_lesson
from codaro_jupyter.curriculum.notebook import lesson_cells

PROSE_CHECK = {"type": "noError", "noError": "It runs.", "resultCheck": "Look at the total."}


def old_data(*sections, meta=(), **top):
    meta = {"id": "shop_01", "title": "Shop", "category": "shop", "tags": ["가게"], **dict(meta)}
    return {"meta": meta, "sections": list(sections) or [{"id": "only", "title": "Only"}], **top}


def old_lesson(*sections, **more):
    return parse_lesson(json.dumps(old_data(*sections, **more), ensure_ascii=False), "01_가게.yaml")


def practice(check, /, **exercise):
    return {"id": "try", "title": "Try", "exercise": {"prompt": "Do it.", **exercise}, "check": check}


def strong(kind, fixture=(), **payload):
    fixture = {"directories": [], "env": {"LANG": "C.UTF-8", "TZ": "UTC"}, "files": [], "stdin": [], **dict(fixture)}
    return {
        "id": "shop.v1",
        "version": 1,
        "kind": kind,
        "strength": "strong",
        "executor": "browser-worker",
        "timeoutMs": 8000,
        "fixtureId": "shop.fixture",
        "fixtureHash": "sha256-AAAA",
        "packageAssets": [],
        "fixture": fixture,
        "payload": payload,
    }


def call(*values, **ending):
    arguments = [value if isinstance(value, dict) and "fixturePath" in value else {"value": value} for value in values]
    return {"id": "case", "arguments": arguments, **ending}


def shown(lesson):
    return "\n\n".join(cell.source for cell in lesson_cells(lesson))
