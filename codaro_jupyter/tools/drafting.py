"""Have a model draft lesson YAML in a conversation of its own, so that no solution enters the teaching history."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import aclosing

from codaro_jupyter.authoring.verify import verify_lesson
from codaro_jupyter.checks.syntax import imported_modules
from codaro_jupyter.curriculum.model import Lesson
from codaro_jupyter.curriculum.yaml_files import parse_yaml, validate
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.i18n import _, current_language
from codaro_jupyter.providers.base import AssistantMessage, Message, Provider, Reply, Request, UserMessage, version_of
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.packages import install

MAX_DRAFTS = 4

SYSTEM = """\
You write lessons for a Python teacher that lives in Jupyter notebooks. Reply with one YAML document in a ```yaml fence, \
and nothing else. It will be run: every snippet must work, every solution must pass its check, and no starter may. You will \
be told what to mend; then send the whole document again.

One section is one card about one idea: a worked example, then an exercise that carries the idea to a different situation. \
The prompt states every name, type and order that the check depends on. The three hints are a question, the concept and \
the place, with none of the answer's code. Code runs with no network and no files but the lesson's own `files`, within \
seconds, and gives the same result each time. A lesson that lists packages imports them in `setup`. Fill in every field:

```yaml
meta: {id: rounding, title: Rounding, outcomes: [], packages: [], keywords: [round, decimals]}
intro:
  direction: One sentence on where the lesson goes.
  diagram:
    steps: [{label: A step, detail: What happens in it.}]
    runtime: [{label: Libraries, detail: None needed.}]
setup: ""
files: {}  # name: text
sections:
  - id: to-cents
    title: Round to cents
    subtitle: Two decimals
    goal: What the learner will be able to do.
    why: Why that is worth it.
    explanation: |
      A few short paragraphs of Markdown.
    tips: [One practical tip.]
    snippet: |
      round(3.14159, 3)
    exercise:
      prompt: |
        Write `share(bill, people)`, which returns each person's part, rounded to 2 decimals.
      starterCode: |
        def share(bill, people):
            ...
      solution: |
        def share(bill, people):
            return round(bill / people, 2)
      hints: ["What is each part before rounding?", "Rounding takes a number of decimals.", "Round last, as you return."]
    check:
      type: cases
      cases:  # `expected` is Python source; left out, it is what the solution gives
        - {call: "share(10, 3)", expected: "3.33"}
        - {call: "share(5, 6)", hidden: true}
```

Other checks: `{type: variable, name: total}`, `{type: output}` and `{type: asserts, code: "assert ..."}`. A case may have \
`raises: ValueError`. Top-level `await` works. There are no other keys."""


async def ask(provider: Provider, messages: list[Message], trace_id: str = "") -> AssistantMessage:
    async with aclosing(
        provider.stream(Request(SYSTEM, [], messages, "authoring", version_of(SYSTEM), trace_id))
    ) as stream:
        return [item async for item in stream if isinstance(item, Reply)][-1].message


def parse_draft(text: str) -> Lesson:
    fenced = re.search(r"^(`{3,})ya?ml[ \t]*\n(.*)^\1[ \t]*$", text, re.DOTALL | re.MULTILINE)
    content = fenced[2] if fenced else text
    return validate(Lesson, parse_yaml(content, "lesson.yaml"), content, "lesson.yaml")


async def drafted(
    provider: Provider,
    order: str,
    problems_of: Callable[[Lesson], Awaitable[list[str]]],
    progress: Callable[[str], None] = lambda _sentence: None,
    trace_id: str = "",
) -> Lesson:
    """The first draft that has no problem. The problems may quote solutions, so only the drafting model hears them."""
    language = {"en": "English", "ko": "Korean"}[current_language()]
    messages: list[Message] = [UserMessage(text=f"{order}\n\nWrite the prose in {language}.")]
    for number in range(1, MAX_DRAFTS + 1):
        progress(_("Writing a draft") if number == 1 else _("Mending the draft, try {n}", n=number))
        reply = await ask(provider, messages, trace_id)
        try:
            lesson = parse_draft(reply.text)
        except InputError as error:
            problems = [str(error)]
        else:
            progress(_("Running the draft to prove it"))
            if not (problems := await problems_of(lesson)):
                return lesson
        messages = [
            *messages,
            reply,
            UserMessage(text="Mend these, and send the whole YAML again:\n" + "\n".join(problems[:20])),
        ]
    raise CodaroError(_("None of {n} drafts passed its own checks, so nothing was saved.", n=MAX_DRAFTS))


async def draft_for(turn: TurnContext, order: str, *, whole_lesson: bool) -> Lesson:
    if (provider := turn.host.provider("authoring")) is None:
        raise InputError(_("Writing a new one needs a model, which you can turn on in Settings."))
    workspace, path = turn.services.workspace, None if whole_lesson else turn.path

    async def problems_of(lesson: Lesson) -> list[str]:
        problems = [f"{gap} is missing." for gap in lesson.contract_gaps()] if whole_lesson else []
        checks = [task.check.type for task in lesson.tasks()]
        if not checks or {"noError", "unchecked"} & set(checks):
            problems.append("There must be exercises, each with a check of type cases, variable, output or asserts.")
        if not whole_lesson and (len(lesson.sections) > 1 or lesson.setup or lesson.files):
            problems.append("Write exactly one section, with no setup and no files; it imports what it needs itself.")
        elif whole_lesson and lesson.meta.packages and not imported_modules(lesson.setup):
            problems.append("setup must import the lesson's packages.")
        if problems:
            return problems
        for name in await workspace.missing(path, lesson.meta.packages):
            turn.host.say(_("Preparing {name} with uv", name=name))
            await install(turn, path, name)
        report = await asyncio.to_thread(verify_lesson, lesson, await workspace.checker(path), mutants=False)
        return [f"{problem.section or 'lesson'}, {problem.place}: {problem.message}" for problem in report.problems]

    return await drafted(provider, order, problems_of, turn.host.say, turn.host.trace_id)
