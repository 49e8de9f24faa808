"""Sentences for the ways in which running code goes wrong."""

import builtins
from dataclasses import dataclass, field

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.program import Program, tested_names
from codaro_jupyter.checks.results import Failure
from codaro_jupyter.checks.running import step_name
from codaro_jupyter.checks.submission import is_attempt
from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.curriculum.model import Lesson, Task
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.markup import code_span
from codaro_jupyter.sandbox.jobs import JobEnded, Limit, Raised
from codaro_jupyter.store.events import Verdict

_LIMITS: dict[Limit, str] = {
    "input": N_(
        "It asks for `input()`, but the check has nothing (more) to type in. Use only the input that the exercise describes."
    ),
    "memory": N_("It used more memory than a check allows. Look for a list or a loop that grows without end."),
    "disk": N_("It wrote more to disk than a check allows."),
    "network": N_("A check has no network, so your answer cannot download anything."),
    "files": N_("A check can use only the lesson's files and your own files beside the notebook, by relative names."),
    "processes": N_("It started more processes than a check allows."),
}


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    feedback: str
    failure: Failure = field(default_factory=Failure)


def hidden_finding(verdict: Verdict, error: Raised | None = None, message: str = "") -> Finding:
    """Learner code can put a hidden input into anything it returns, prints or raises, so none of that is repeated."""
    sentence = _("The examples that you can see work, but a hidden test does not.")
    if error and verdict == "error" and isinstance(getattr(builtins, error.name, None), type):
        sentence = _(
            "The examples that you can see work, but a hidden test raised {error}.", error=code_span(error.name)
        )
    advice = message or _("Think about unusual inputs: empty, just one, negative, repeated.")
    return Finding(verdict, f"{sentence} {advice}", Failure(hidden=True))


def ended(ending: JobEnded, subject: str, title: str, seconds: float, failure: Failure) -> Finding:
    if ending.timed_out:
        sentence = _(
            "{subject} did not finish within the {seconds:g} seconds that “{title}” allows. Look for a loop that never ends.",
            subject=subject,
            seconds=seconds,
            title=title,
        )
        return Finding("timeout", sentence, failure)
    cause = _(_LIMITS[ending.limit]) if ending.limit else _("Look for a call such as `exit()` or `os._exit()`.")
    return Finding("crash", _("{subject} stopped Python before it finished.", subject=subject) + f" {cause}", failure)


def raised(error: Raised, subject: str, program: Program, call: str | None = None) -> Finding:
    cells = {step_name(position): cell for position, cell in enumerate(program.cells)}
    places = [(cells[name], line) for name, line in error.places if name in cells and program.is_answer(cells[name])]
    failure = Failure(call=call, error=error.name, message=error.message, line=places[-1][1] if places else None)
    if "SystemExit" in error.classes or error.limit == "memory":
        return ended(JobEnded(limit=error.limit), subject, "", 0, failure)
    what = code_span(f"{error.name}: {error.message}".removesuffix(": ").replace("\n", " ")[:300])
    if error.limit == "input":
        sentences = [_("{subject} stopped.", subject=subject)]
    elif "SyntaxError" in error.classes and call is None:
        sentences = [_("Python cannot read your code: {error}.", error=what)]
    else:
        sentences = [_("{subject} raised {error}.", subject=subject, error=what)]
    for cell, line in places[-1:]:
        if text := "".join(cell.source.split("\n")[line - 1 : line]).strip():
            sentences.append(_("Look at line {line}: {code}", line=line, code=code_span(text[:200])))
    if error.limit:
        sentences.append("\n\n" + _(_LIMITS[error.limit]))
    return Finding("error", " ".join(sentences), failure)


def earlier_cause(lesson: Lesson, task: Task, program: Program, troubles: list[tuple[Cell, Raised | None]]) -> str:
    """Name a cell above that the exercise needs and that failed, or that has not been done yet."""
    names = tested_names(task) - {name for cell in program.answer.cells for name in flow(cell.source).certain}
    names |= {name for cell in program.answer.cells for name in flow(cell.source).uses}
    errors = {id(cell): error for cell, error in troubles}
    tasks = {other.id: other for other in lesson.tasks(with_review=True)}
    titles = {section.id: section.title for section in lesson.sections}
    found = ""
    for cell in reversed([cell for cell in program.cells if not program.is_answer(cell)]):
        used = sorted(names & (flow(cell.source).binds | flow(cell.source).stores))
        if not used:
            continue
        names = (names - flow(cell.source).certain) | flow(cell.source).uses
        section = cell.tag.section if cell.tag else None
        first_line = code_span(cell.source.strip().partition("\n")[0][:60])
        where = (
            _("a cell in “{title}”", title=titles[section])
            if section in titles
            else _("the cell that starts with {code}", code=first_line)
        )
        values = {"name": code_span(used[0]), "where": where}
        if id(cell) in errors:
            if error := errors[id(cell)]:
                found = _(
                    "This exercise needs {name} from {where}, which raised {error}. Fix that first.",
                    error=code_span(error.name),
                    **values,
                )
            else:
                found = _("This exercise needs {name} from {where}, which hangs or exits. Fix that first.", **values)
        elif cell.tag and cell.tag.role == "exercise" and section in tasks and section != task.id:
            starters = [answer.starter_code for answer in tasks[section].exercise.cells]
            if all(is_attempt(cell.source, starter) for starter in starters):
                continue
            found = _("This exercise needs {name} from {where}, which you have not answered yet.", **values)
    return found
