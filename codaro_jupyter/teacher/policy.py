"""The rules that every tool call passes, whoever made it. A rule raises `Blocked`."""

import ast
from collections.abc import Awaitable, Callable
from typing import Any

from codaro_jupyter.checks.flow import flow
from codaro_jupyter.checks.syntax import syntax_tree
from codaro_jupyter.i18n import _
from codaro_jupyter.tools.base import Blocked, Lane, Tool, ToolInput
from codaro_jupyter.tools.cells import WriteCell
from codaro_jupyter.tools.context import TurnContext
from codaro_jupyter.tools.discovery import compose_master_plan, open_lesson, resolve_learning_goal, search_curricula
from codaro_jupyter.tools.packages import notebook_packages, packages_check, packages_install, still_missing
from codaro_jupyter.tools.writing import write_curriculum_yaml
from codaro_jupyter.workspace.packages import package_name

Rule = Callable[[Tool[Any, Any], ToolInput, TurnContext], Awaitable[None]]

_DISCOVERY: list[Tool[Any, Any]] = [resolve_learning_goal, search_curricula, compose_master_plan, open_lesson]


async def discovery_order(tool: Tool[Any, Any], request: ToolInput, turn: TurnContext) -> None:
    if tool is compose_master_plan or (turn.goal and tool in _DISCOVERY):
        for earlier in _DISCOVERY[: _DISCOVERY.index(tool)]:
            if turn.result_of(earlier) is None:
                sentence = _("Existing lessons are looked at first, in order.")
                raise Blocked("goal-discovery-required", sentence, f"Call {earlier.name} first.", earlier.name)


async def gap_only(tool: Tool[Any, Any], request: ToolInput, turn: TurnContext) -> None:
    if tool is write_curriculum_yaml:
        plan = turn.result_of(compose_master_plan)
        written = sum(done.tool is tool and not done.error for done in turn.done)
        if plan is None or written >= len(plan.gaps):
            sentence = _("A new lesson is written only where the plan has found none.")
            instruction = "Use the plan's lessons." if plan else "Resolve the goal, search, and compose a plan first."
            raise Blocked(
                "curriculum-gap-required", sentence, instruction, "open-lesson" if plan else "resolve-learning-goal"
            )


async def check_before_install(tool: Tool[Any, Any], request: ToolInput, turn: TurnContext) -> None:
    if tool is packages_install and turn.result_of(packages_check) is None:
        sentence = _("What is already installed is checked first.")
        raise Blocked("packages-check-required", sentence, "Call packages-check first.", "packages-check")


async def preflight(tool: Tool[Any, Any], request: ToolInput, turn: TurnContext) -> None:
    if tool.lane is not Lane.RUNNING:
        return
    last = next((done for done in reversed(turn.done) if done.tool is packages_check), None)
    report = turn.result_of(packages_check)
    checked = {package_name(name) for name in report.checked} if report else set()
    if (last and last.error) or {package_name(name) for name in await notebook_packages(turn)} - checked:
        sentence = _("Nothing runs until the notebook's libraries have been checked.")
        raise Blocked("dependency-preflight-required", sentence, "Call packages-check first.", "packages-check")
    if missing := ", ".join(still_missing(turn)):
        sentence = _("Nothing runs until {names} is installed.", names=missing)
        raise Blocked("dependency-preflight-required", sentence, f"Install {missing} first.", "packages-install")


def _is_code(source: str) -> bool:
    statements = (syntax_tree(source) or ast.Module([], [])).body
    return any(
        not isinstance(node, ast.Expr | ast.AnnAssign) or isinstance(node.value, ast.Call) for node in statements
    )


async def cell_roles(tool: Tool[Any, Any], request: ToolInput, turn: TurnContext) -> None:
    if not isinstance(request, WriteCell) or request.action == "insert":
        return
    notebook = await turn.notebook()
    cell = notebook.cell(request.cell_id or "")
    role, source = cell.tag.role if cell.tag else None, request.source or ""
    if role == "check":
        raise Blocked("cell-role-violation", _("An exercise's check cannot be changed."), "Leave check cells alone.")
    if role in ("title", "explanation") and _is_code(source):
        raise Blocked("cell-role-violation", _("Code does not go into a cell of text."), "Insert a code cell instead.")
    answers = [
        other
        for other in notebook.cells
        if other.tag and cell.tag and (other.tag.role, other.tag.section) == ("exercise", cell.tag.section)
    ]
    if role == "snippet" and any(
        (flow(other.source).certain - flow(cell.source).binds) & flow(source).binds for other in answers
    ):
        sentence = _("Your answer does not go into an example.")
        raise Blocked("cell-role-violation", sentence, "A snippet must not define what the exercise asks for.")


RULES: dict[str, Rule] = {
    rule.__name__: rule for rule in (discovery_order, gap_only, check_before_install, preflight, cell_roles)
}
