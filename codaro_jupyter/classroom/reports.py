"""Grades as a CSV file and as a page for each learner. Whatever a learner wrote stays text in both."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from codaro_jupyter.classroom.grades import ExerciseGrade, Submission
from codaro_jupyter.csv_files import spreadsheet_text
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.i18n import N_, _, current_language
from codaro_jupyter.paths import file_stem, numbered, write_whole
from codaro_jupyter.store.events import Verdict

VERDICT_WORDS: dict[Verdict, str] = {
    "pass": N_("Passed"),
    "fail": N_("Not right yet"),
    "error": N_("Raised an error"),
    "timeout": N_("Did not finish"),
    "crash": N_("Stopped Python"),
    "missing": N_("Missing"),
    "unattempted": N_("Not attempted"),
    "unchecked": N_("Not checked"),
}

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }}
body {{ max-width: 46rem; margin: 2rem auto; padding: 0 1rem }}
section {{ border-left: 4px solid #d9534f; margin: 1.5rem 0; padding: 0 1rem }}
section.pass {{ border-color: #2e9e5b }}
section.unchecked, section.unattempted {{ border-color: #999 }}
h2 {{ font-size: 1.1rem; margin-bottom: 0 }}
pre, code {{ background: #8882; border-radius: 4px; padding: 0 .2em; overflow-x: auto }}
pre {{ padding: .75rem }}
pre code {{ background: none; padding: 0 }}
</style>
<h1>{title}</h1>
<p><strong>{learner}</strong>: {score}</p>
{body}
</html>
"""


def points(score: float, max_score: float) -> str:
    return f"{round(score, 2):g}/{round(max_score, 2):g}"


def write_csv(path: Path, lesson: Lesson, submissions: Sequence[Submission]) -> None:
    sections = [task.id for task in lesson.tasks()]
    verdicts = [f"{section} verdict" for section in sections]
    rows: list[Sequence[str | float | None]] = [
        ["learner", "path", "score", "maxScore", "uncheckedPoints", *sections, *verdicts, "problem"]
    ]
    for one in submissions:
        numbers = [one.score, one.max_score, one.unchecked_points, *(exercise.score for exercise in one.exercises)]
        rows.append([one.learner, one.path, *numbers, *(exercise.verdict for exercise in one.exercises), one.problem])
    write_whole(path, spreadsheet_text(rows).encode(errors="replace"))


def write_pages(folder: Path, lesson: Lesson, submissions: Sequence[Submission]) -> None:
    """A page for each submission, named for its learner."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).disable(["link", "image", "autolink", "reference"])

    def section(exercise: ExerciseGrade) -> str:
        answer = f"<pre>{escape(exercise.source)}</pre>" if exercise.source.strip() else ""
        status = f"{_(VERDICT_WORDS[exercise.verdict])} · {points(exercise.score, exercise.max_score)}"
        said = markdown.render(exercise.feedback) + markdown.render(exercise.explanation)
        return f'<section class="{exercise.verdict}"><h2>{escape(exercise.title)}</h2><p>{status}</p>{answer}{said}</section>'

    folder.mkdir(parents=True, exist_ok=True)
    taken: set[str] = set()
    for one in submissions:
        page = _PAGE.format(
            language=current_language(),
            title=escape(lesson.meta.title),
            learner=escape(one.learner),
            score=points(one.score, one.max_score),
            body=f"<p>{escape(one.problem)}</p>" if one.problem else "\n".join(map(section, one.exercises)),
        )
        stem = file_stem(one.learner.encode(errors="replace").decode())
        name = next(name for name in numbered(stem) if name.lower() not in taken)
        taken.add(name.lower())
        (folder / f"{name}.html").write_text(page, "utf-8", "replace")
