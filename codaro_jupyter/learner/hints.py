"""The hint ladder: a question, the concept, the place, a similar worked example."""

from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.i18n import _


def ladder(lesson: Lesson, task: Task) -> list[str]:
    """The lesson's own hints, and then the rungs that they leave out, from what its card says."""
    section = next((section for section in lesson.sections if section.id == task.id), None)
    idea = next(filter(None, [*section.tips, section.goal]), "") if section else ""
    rungs = [
        _("Take the smallest example that you can think of. What steps would you follow by hand?"),
        _("The idea that this exercise practises: {idea}", idea=idea) if idea else "",
        _("Find the place: print your values after each line, and see where they first differ from what you expect."),
    ]
    hints = [*task.exercise.hints, *filter(None, rungs[len(task.exercise.hints) :])]
    if section and section.snippet.strip():
        example = f"```python\n{section.snippet.strip()}\n```"
        hints.append(_("Here is a similar problem, worked out. Which parts carry over to yours?") + f"\n\n{example}")
    return hints
