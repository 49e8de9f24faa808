"""Small folders of lessons for the catalog and search tests."""

import json

from tests.lessons import section


def write_yaml(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    return path


def write_lesson(folder, lesson_id, title=None, text="", name=None, **meta):
    card = section("one", {"type": "noError"}, "secretanswer = 1", explanation=text)
    card["exercise"] |= {"hints": ["secrethint"], "predict": {"prompt": "What will it show?"}}
    review = {"id": "again", "exercise": {"prompt": "Again."}, "check": {"type": "noError"}}
    lesson = {"meta": {"id": lesson_id, "title": title or lesson_id, **meta}, "sections": [card], "review": [review]}
    return write_yaml(folder / (name or f"{lesson_id}.yaml"), lesson)
