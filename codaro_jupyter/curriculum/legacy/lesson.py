"""A lesson file's data, with whatever it has of the original Codaro's format put into ours.

Old keys are taken in any lesson. Only one that is the original's through and through is also forgiven its gaps.
"""

import re
import sys
import unicodedata
from pathlib import Path
from typing import get_args

from codaro_jupyter.curriculum.fields import plain_requirement
from codaro_jupyter.curriculum.legacy.cards import MAX_TITLE, Cards
from codaro_jupyter.curriculum.legacy.checks import is_old, is_ours
from codaro_jupyter.curriculum.legacy.keys import drop, join_lists, join_prose, rename, take_unknown, texts
from codaro_jupyter.curriculum.legacy.prose import Keys, listed, markdown, plain
from codaro_jupyter.curriculum.legacy.taxonomy import FILE_NAME
from codaro_jupyter.curriculum.model import Diagram, Intro, Lesson, Level, Meta
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.paths import read_bytes

_LEVELS = {"easy": "beginner", "medium": "intermediate", "hard": "advanced"}
_LEVEL_BY_STARS = ("beginner", "beginner", "intermediate", "intermediate", "advanced")
_OWN_PACKAGE = re.compile(r"^\s*(?:from|import) codaro\b", re.MULTILINE)


def in_our_format(data: object, file: str) -> object:
    """Nothing that is passed in is changed, since YAML aliases share their values."""
    if not (isinstance(data, dict) and isinstance(data.get("meta"), dict)):
        return data
    original = _is_original(data)
    if not (original or isinstance(data.get("sections"), list)):
        return data
    lesson, meta = dict(data), dict(data["meta"])
    sections = listed(data.get("sections"))
    if original:
        meta["title"] = (plain(meta.get("title")) or Path(file).stem)[:MAX_TITLE]
        sections = [section for section in sections if section] or [{"title": meta["title"]}]
        lesson["intro"] = data["intro"] if isinstance(data.get("intro"), dict) else {"direction": data.get("intro")}
    cards = Cards(file, original, texts(listed(meta.get("outcomes"))))
    lesson["sections"] = [cards.section(section, position) for position, section in enumerate(sections)]
    if isinstance(lesson.get("assessment"), dict) or original:
        assessment = lesson.pop("assessment", None)
        cards.add_assessment(assessment if isinstance(assessment, dict) else {"variants": assessment})
    if cards.review:
        lesson["review"] = [*listed(lesson.get("review")), *cards.review]
    no_packages = _gather_packages(lesson, meta, cards.packages, original=original)
    notes = _translate_meta(meta, file, original=original) + [{"label": f"📦 {markdown(n)}"} for n in no_packages]
    if original and any(_OWN_PACKAGE.search(plain(s.get("snippet"))) for s in sections if isinstance(s, dict)):
        needs = _(
            "The examples load their data with the original Codaro's own package, which is not installed for you."
        )
        notes.append({"label": "codaro", "detail": needs})
    project = lesson.pop("project") if isinstance(lesson.get("project"), dict) else {}
    if project:
        meta["project"] = True
    intro = lesson.get("intro")
    if isinstance(intro, dict) or (intro is None and (notes or project)):
        lesson["intro"] = _intro(dict(intro or {}), project, notes, original=original)
    if original:
        take_unknown(lesson, Lesson, "assessment")
    return lesson | {"meta": meta}


def _is_original(data: Keys) -> bool:
    sections = [section for section in listed(data.get("sections")) if isinstance(section, dict)]
    checks = [section.get("check") for section in sections]
    ours = any(map(is_ours, checks)) or bool(data.keys() & {"review", "setup", "files", "origin"})
    # What anyone might write counts once, and what only the original has counts twice.
    common = bool(data["meta"].keys() & {"tags", "seo"}) + any(
        s.keys() & {"blocks", "structuredPrimary"} for s in sections
    )
    telling = ("category" in data["meta"]) + ("assessment" in data) + any(map(is_old, checks))
    return common + 2 * telling >= (6 if ours else 3)


def _gather_packages(lesson: Keys, meta: Keys, more: list[str], *, original: bool) -> list[str]:
    """In place. Gives the entries of the original's list that name no package."""
    more = [*listed(lesson.pop("packages", None)), *more]
    for holder in (meta, lesson):
        if isinstance(holder.get("runtime"), dict) and "packages" in holder["runtime"]:
            more += listed(holder.pop("runtime")["packages"])
    if more or original:
        # What an index offers under the name of a standard module is not that module.
        names = texts([*listed(meta.get("packages")), *more])
        meta["packages"] = [name for name in names if name.partition(".")[0] not in sys.stdlib_module_names]
    unusable = [name for name in meta["packages"] if not _is_package(name)] if original else []
    if unusable:
        meta["packages"] = [name for name in meta["packages"] if name not in unusable]
    return unusable


def _is_package(name: str) -> bool:
    try:
        return len(plain_requirement(name)) <= 200
    except ValueError:
        return False


def _translate_meta(meta: Keys, file: str, *, original: bool) -> list[Keys]:
    """In place. Gives the facts that have no field of ours, as notes for the top of the notebook."""
    category = plain(meta.pop("category", None))
    if original and (category or not plain(meta.get("id"))):
        meta["id"] = _key(category or Path(file).absolute().parent.name, Path(file))
    rename(meta, "minutes", "estimatedMinutes")
    rename(meta, "audience", "target")
    if original and meta.get("level") not in get_args(Level):
        rename(meta, "audience", "level")
    difficulty = plain(meta.get("difficulty"))
    stars = min(difficulty.count("⭐") + difficulty.count("★"), 4)
    if stars or difficulty in _LEVELS or original:
        drop(meta, "difficulty")
        meta.setdefault("level", _LEVELS.get(difficulty, _LEVEL_BY_STARS[stars]))
    if isinstance(seo := meta.get("seo"), dict):
        meta["seo"] = [text for value in seo.values() for text in listed(value)]
    join_lists(meta, "keywords", "tags", "seo", "description")
    drop(meta, "order", "day", "badge")
    facts = {"👤": ("audience",), "📊": ("dataSource",), "©": ("source", "sourceUrl")}
    notes = [(icon, " ".join(texts(meta.pop(key, None) for key in keys))) for icon, keys in facts.items()]
    if original:
        take_unknown(meta, Meta, "estimatedMinutes", "category", "tags")
        outcomes = meta["outcomes"] = texts(listed(meta.get("outcomes")))
        meta["prerequisites"] = [id_ for id_ in texts(listed(meta.get("prerequisites"))) if id_ not in outcomes]
        minutes = re.search(r"\d{1,6}", plain(meta.get("minutes")))
        meta["minutes"] = (minutes and int(minutes[0])) or None
        # The file's name often has the Korean for a subject that the title gives in English.
        named = re.findall("[가-힣]+", unicodedata.normalize("NFC", Path(file).stem))
        meta["keywords"] = texts([*listed(meta.get("keywords")), category, *named])
    return [{"label": f"{icon} {markdown(text)}"} for icon, text in notes if text]


def _key(category: str, file: Path) -> str:
    """`meta.id` is not unique there. A taxonomy goes by the folder, which is nearly always named for the category."""
    own, by_folder = (
        unicodedata.normalize("NFC", f"{name}/{file.stem}") for name in (category, file.absolute().parent.name)
    )
    taxonomies = (folder / FILE_NAME for folder in file.absolute().parents) if own != by_folder else ()
    is_listed = any(path.is_file() and f" {by_folder}:".encode() in read_bytes(path) for path in taxonomies)
    return by_folder if is_listed else own


def _intro(intro: Keys, project: Keys, notes: list[Keys], *, original: bool) -> Keys:
    join_prose(intro, "direction", "goal", "description")
    join_lists(intro, "benefits", "points", "outcomes")
    rename(intro, "diagram", "flow", "architecture")
    drop(intro, "emoji")
    if original:
        unknown = take_unknown(intro, Intro, "goal", "description", "points")
        intro["direction"] = paragraphs(*map(markdown, [intro.get("direction"), *unknown.values()]))
        intro["benefits"] = [markdown(text) for text in texts(listed(intro.get("benefits")))]
    if project:
        intro["direction"] = paragraphs(plain(intro.get("direction")), *map(markdown, project.values()))
    diagram = intro.get("diagram") or ({} if notes else None)
    if isinstance(diagram, list) or (original and not isinstance(diagram, dict | None)):
        diagram = {"steps": diagram}
    if isinstance(diagram, dict):
        intro["diagram"] = diagram = dict(diagram)
        if original and (unknown := take_unknown(diagram, Diagram)):
            notes = [{"label": markdown(unknown)}, *notes]
        for key in ("steps", "runtime") if original else ():
            diagram[key] = [_step(step, number) for number, step in enumerate(listed(diagram.get(key)), 1)]
        if isinstance(steps := diagram.get("steps"), list):
            diagram["steps"] = [{"label": step} if isinstance(step, str) else step for step in steps]
        if notes:
            diagram["runtime"] = [*listed(diagram.get("runtime")), *notes]
    return intro


def _step(step: object, number: int) -> Keys:
    """Whatever is beside the label is the detail, however its key is spelt. The notebook numbers the steps itself."""
    rest = dict(step) if isinstance(step, dict) and "label" in step else {"label": step}
    label = plain(rest.pop("label")).removeprefix(f"{number}. ")
    return {"label": markdown(label), "detail": markdown(" ".join(texts(rest.values())))}
