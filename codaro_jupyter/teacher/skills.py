"""Skills: ways of working, each with the tools that it needs. They make up the system prompt."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    name: str
    tools: tuple[str, ...]
    guidance: str


SKILLS = (
    Skill(
        "goal-discovery",
        ("resolve-learning-goal", "search-curricula", "compose-master-plan", "open-lesson"),
        "When [Intake] says to act, call resolve-learning-goal, search-curricula and compose-master-plan, in that order, "
        "then open-lesson with the plan's first step. If the goal is declined, say what can be learned here instead. "
        "Do not teach the topic in chat: end with two or three sentences on what is open and what to do first.",
    ),
    Skill(
        "cell-help",
        ("read-cells", "get-variables", "check-exercise", "cell-call", "execute-reactive", "write-cell"),
        "Read before you explain. Pick the cell from the cell map; 'this' is the selected one. For an exercise, call "
        "check-exercise, with nextHint when they ask for help, and go no further than the last hint that it gives: a "
        "question, then the concept, then the place, then a similar worked example on other data. Run cells only when asked. "
        "Put no code in title or explanation cells, and no answer in a snippet.",
    ),
    Skill(
        "preflight",
        ("packages-check", "packages-install"),
        "If the notebook uses packages, call packages-check once, then packages-install for each missing one, before "
        "any running tool. Do the same after opening a lesson that has packages.",
    ),
    Skill(
        "authoring",
        ("write-curriculum-yaml", "create-guide", "create-learning-card", "create-quiz", "create-notebook-exercise"),
        "Call write-curriculum-yaml only for a gap that compose-master-plan has just reported. For one extra item in the "
        "open notebook use a create tool. Lessons and exercises are drafted elsewhere from your brief, so never put a solution in it.",
    ),
    Skill(
        "guide",
        ("search-docs",),
        "Answer questions about this product from search-docs, and name the section that you used.",
    ),
)


def validate_skills(skills: Sequence[Skill], tools: Collection[str]) -> None:
    for skill in skills:
        if unknown := [name for name in skill.tools if name not in tools]:
            raise LookupError(f"The skill {skill.name} needs tools that are not registered: {', '.join(unknown)}")
    if unused := set(tools) - {name for skill in skills for name in skill.tools}:
        raise LookupError(f"No skill says when to use: {', '.join(sorted(unused))}")
