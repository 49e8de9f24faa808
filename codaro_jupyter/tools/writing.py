"""New teaching material: a lesson for a gap, or one more card in the open notebook."""

import asyncio
from pathlib import Path
from typing import Annotated

from pydantic import Field

from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.authoring.yaml_text import lesson_yaml
from codaro_jupyter.curriculum.model import Lesson, Meta, Section
from codaro_jupyter.curriculum.notebook import lesson_cells
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import N_, _, ngettext
from codaro_jupyter.learner.lessons import EXTRA
from codaro_jupyter.learner.repairs import guest_cells, inserts
from codaro_jupyter.paths import file_stem, numbered, write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.store.log import new_id
from codaro_jupyter.tools.base import Lane, Risk, Skill, ToolInput, ToolOutput, tool
from codaro_jupyter.tools.context import TurnContext, refuse_embeds
from codaro_jupyter.tools.drafting import draft_for

Line = Annotated[str, Field(min_length=1, max_length=200)]
Prose = Annotated[str, Field(min_length=1, max_length=10_000)]


def _save(lesson: Lesson, path: Path) -> None:
    write_whole(path, f"# Model-written.\n{lesson_yaml(lesson)}".encode())


async def _vet(turn: TurnContext, lesson: Lesson) -> None:
    """A draft could be ordered to carry the answer to an exercise that is open, or an image that sends data out."""
    refuse_embeds(lesson_cells(lesson))
    cells = [f"```\n{cell.source}\n```" if cell.type == "code" else cell.source for cell in lesson_cells(lesson)]
    await turn.host.vet(*cells, *(hint for task in lesson.tasks() for hint in task.exercise.hints))


class Order(ToolInput):
    topic: Line
    brief: Annotated[str, Field(max_length=4_000)] = ""
    """What the writer should know: the learner's level, interests and mistakes. No solutions."""

    def doing(self) -> str:
        return _("Writing about {topic}", topic=self.topic)

    def target(self) -> str:
        return self.topic


class Document(Model):
    id: str
    title: str
    notebook: str
    sections: list[str]
    runtime: list[str]


class WrittenLesson(ToolOutput):
    document: Document
    section_count: int
    exercise_cell_count: int
    contract_gap_count: int
    loaded_in_editor: bool
    """The notebook is made and is the one in hand; a browser, if there is one, shows it."""
    packages: list[str]

    def sentence(self) -> str:
        cards = ngettext("{n} card", "{n} cards", self.section_count)
        exercises = ngettext("{n} exercise", "{n} exercises", self.exercise_cell_count)
        return " · ".join([self.document.title, cards, exercises, _("proved by running")])


@tool(lane=Lane.WRITING, risk=Risk.WRITE, label=N_("Writing a lesson"))
async def write_curriculum_yaml(request: Order, turn: TurnContext) -> WrittenLesson:
    """Have a lesson written for a gap of the plan. It is proved by running, saved to the personal curriculum and opened."""
    services = turn.services
    order = f"Write a lesson of 3 to 5 sections on: {request.topic}\nLevel: {turn.level or 'beginner'}\n{request.brief}"
    lesson = await draft_for(turn, order, whole_lesson=True)
    await _vet(turn, lesson)
    folder, stem = (
        services.catalog.personal_folder or services.settings.data_path / "curricula",
        file_stem(lesson.meta.id),
    )
    lesson.meta.id = next(
        name for name in numbered(stem) if not services.catalog.info(name) and not (folder / f"{name}.yaml").exists()
    )
    lesson.meta.keywords = list(dict.fromkeys([request.topic, *lesson.meta.keywords]))
    await asyncio.to_thread(_save, lesson, folder / f"{lesson.meta.id}.yaml")
    path, _created = await services.lessons.open(lesson.meta.id)
    turn.path, turn.cell_id = path, None
    await services.workspace.show(path)
    sections, runtime = (
        [section.title for section in lesson.sections],
        [step.detail for step in lesson.intro.diagram.runtime],
    )
    return WrittenLesson(
        document=Document(
            id=lesson.meta.id, title=lesson.meta.title, notebook=path, sections=sections, runtime=runtime
        ),
        section_count=len(sections),
        exercise_cell_count=len(list(lesson.tasks())),
        contract_gap_count=len(lesson.contract_gaps()),
        loaded_in_editor=True,
        packages=lesson.meta.packages,
    )


class AddedCard(ToolOutput):
    title: str
    cell_ids: list[str]

    def sentence(self) -> str:
        return _("Added “{title}”", title=self.title)


async def _add(turn: TurnContext, section: Section, packages: list[str]) -> AddedCard:
    """Below the selected card. The card is a lesson of one section, so it is checked and hinted like any other."""
    notebook, name = await turn.notebook(), new_id()[:10]
    section = section.model_copy(update={"id": f"extra-{name}"})
    lesson = Lesson(meta=Meta(id=EXTRA + name, title=section.title, packages=packages), sections=[section])
    await _vet(turn, lesson)
    await asyncio.to_thread(_save, lesson, turn.services.lessons.extra_file(lesson.meta.id))
    selected = next((cell for cell in notebook.cells if cell.id == turn.cell_id), None)
    in_card = selected and selected.tag and selected.tag.section
    card = [
        c for c in notebook.cells if c is selected or (in_card and c.tag and c.tag.section == in_card)
    ] or notebook.cells
    cells = guest_cells(lesson, section.id)
    added = AddedCard(title=section.title, cell_ids=[cell.id for cell in cells])
    await turn.edit(notebook, inserts(cells, card[-1].id if card else None), added.sentence())
    return added


class GuideText(ToolInput):
    title: Line
    explanation: Prose
    """Markdown."""

    def doing(self) -> str:
        return _("Writing about {topic}", topic=self.title)


@tool(lane=Lane.WRITING, risk=Risk.WRITE, label=N_("Adding an explanation"))
async def create_guide(request: GuideText, turn: TurnContext) -> AddedCard:
    """Add one card of explanation to the open notebook."""
    return await _add(turn, Section(id="guide", title=request.title, explanation=request.explanation), [])


class CardText(GuideText):
    snippet: Prose
    """A worked example that runs by itself."""


@tool(lane=Lane.WRITING, risk=Risk.WRITE, label=N_("Adding a worked example"))
async def create_learning_card(request: CardText, turn: TurnContext) -> AddedCard:
    """Add one card with an explanation and a worked example to the open notebook. The example is run in the sandbox first."""
    section = Section(id="card", title=request.title, explanation=request.explanation, snippet=request.snippet)
    lesson = Lesson(meta=Meta(id="card", title=request.title), sections=[section])
    report = await asyncio.to_thread(verify_lesson, lesson, await turn.services.workspace.checker(turn.notebook_path()))
    for problem in report.problems:
        if problem.place == "snippet":
            raise InputError(_("The example does not run. {problem}", problem=problem.message))
    return await _add(turn, section, [])


async def _add_drafted(turn: TurnContext, order: str, request: Order) -> AddedCard:
    turn.notebook_path()
    lesson = await draft_for(
        turn, f"{order} Use no setup or files. Topic: {request.topic}\n{request.brief}", whole_lesson=False
    )
    return await _add(turn, lesson.sections[0], lesson.meta.packages)


@tool(lane=Lane.WRITING, risk=Risk.WRITE, label=N_("Adding a quiz"))
async def create_quiz(request: Order, turn: TurnContext) -> AddedCard:
    """Have one multiple-choice question written and added to the open notebook."""
    order = (
        "Write exactly one section that is a multiple-choice question, with no snippet. The prompt lists choices a to d and asks "
        'for the letter; the starter is `answer = "?"`; the check is `{type: asserts, tests: [{code: ..., hidden: true, '
        "message: <a nudge>}]}`, accepting either letter case."
    )
    return await _add_drafted(turn, order, request)


@tool(lane=Lane.WRITING, risk=Risk.WRITE, label=N_("Adding an exercise"))
async def create_notebook_exercise(request: Order, turn: TurnContext) -> AddedCard:
    """Have one more checked exercise written and added to the open notebook."""
    return await _add_drafted(turn, "Write exactly one section, with an exercise.", request)


AUTHORING = Skill(
    "authoring",
    ("write-curriculum-yaml", "create-guide", "create-learning-card", "create-quiz", "create-notebook-exercise"),
    "Call write-curriculum-yaml only for a gap that compose-master-plan has just reported. For one extra item in "
    "the open notebook use a create tool. Lessons and exercises are drafted elsewhere from your brief, so never put"
    " a solution in it.",
)
