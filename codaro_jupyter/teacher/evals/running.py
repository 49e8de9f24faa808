"""Run golden cases, and score them."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from codaro_jupyter.curriculum.cells import Cell
from codaro_jupyter.errors import InputError
from codaro_jupyter.paths import bundled
from codaro_jupyter.providers.base import Module, Provider
from codaro_jupyter.schema import Model
from codaro_jupyter.teacher.evals.cases import Case, Exchange, ScriptedReply, load_cases
from codaro_jupyter.teacher.evals.players import Recorded, Recording, Scripted
from codaro_jupyter.teacher.evals.scoring import Played, problems
from codaro_jupyter.teacher.evals.stage import keep_cache, set_stage, theatre
from codaro_jupyter.teacher.prompts import prompt_version
from codaro_jupyter.teacher.running_turn import Providers
from codaro_jupyter.teacher.teacher import Teacher
from codaro_jupyter.teacher.turns import Ask, Assistant
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.channel import Edit

MAX_SCORE = 10
MINIMUM_SCORE = 9.0


class CaseResult(Model):
    id: str
    module: str
    provider: Literal["builtin", "scripted", "live"]
    passed: bool
    problems: list[str]
    tokens: int
    latency_ms: int


class EvalReport(Model):
    kind: Literal["offline", "live"]
    """An offline run proves the loop and its rules, and says nothing about any model."""
    model: str | None
    prompt_version: str
    at: float
    score: float
    max_score: int = MAX_SCORE
    minimum_score: float = MINIMUM_SCORE
    pass_rate: float
    tokens: int
    mean_latency_ms: int
    cases: list[CaseResult]


def golden_cases(module: str | None = None) -> list[tuple[str, Case]]:
    folders = {folder.name: folder for folder in sorted(bundled("golden").glob("*/")) if folder.name != "curricula"}
    if module is not None and module not in folders:
        raise InputError(f"There are golden cases for: {', '.join(folders)}.")
    return [(name, case) for name, folder in folders.items() if module in (None, name) for case in load_cases(folder)]


async def evaluate(
    cases: Sequence[tuple[str, Case]], live: Providers | None = None, model: str | None = None
) -> EvalReport:
    """A live run leaves out the scripted cases, which show what happens when a model misbehaves."""
    async with theatre() as folder:
        results = [
            await _Performance(case, live).play(module, folder)
            for module, case in cases
            if not (live and case.scripted)
        ]
    rate = sum(result.passed for result in results) / len(results)
    return EvalReport(
        kind="live" if live else "offline",
        model=model,
        prompt_version=prompt_version(),
        at=time.time(),
        score=round(MAX_SCORE * rate, 2),
        pass_rate=rate,
        tokens=sum(result.tokens for result in results),
        mean_latency_ms=sum(result.latency_ms for result in results) // len(results),
        cases=results,
    )


class _Performance:
    services: Services

    def __init__(self, case: Case, live: Providers | None) -> None:
        self._case, self._live = case, live
        self._path: str | None = None
        self._conversation: str | None = None
        self._scripts: dict[bool, Provider] = {}
        """By whether it drafts lessons."""
        self._recording = Recording()
        self._seconds = 0.0

    async def play(self, module: str, folder: Path) -> CaseResult:
        self.services, self._path = await set_stage(self._case, folder)
        teacher = Teacher(self.services, providers=self._provider)
        found = []
        try:
            for number, exchange in enumerate(self._case.turns, 1):
                played = await self._exchange(teacher, exchange, module)
                found += [
                    f"turn {number}: {problem}" for problem in problems(played, exchange.expect, live=bool(self._live))
                ]
        finally:
            await teacher.close()
        keep_cache(self.services, folder)
        return CaseResult(
            id=self._case.id,
            module=module,
            provider="live" if self._live else "scripted" if self._case.scripted else "builtin",
            passed=not found,
            problems=found,
            tokens=self._recording.tokens,
            latency_ms=round(self._seconds * 1000),
        )

    def _provider(self, module: Module) -> Provider | None:
        provider = self._live(module) if self._live else self._scripts.get(module == "authoring")
        return Recorded(provider, self._recording) if provider else None

    async def _cells(self) -> list[Cell]:
        return (await self.services.workspace.read(self._path)).cells if self._path else []

    async def _cell_id(self, name: str) -> str:
        for cell in reversed(await self._cells()):
            if name == (f"@{cell.tag.role}:{cell.tag.section}" if cell.tag else "@new"):
                return cell.id
        return name

    async def _exchange(self, teacher: Teacher, exchange: Exchange, module: str) -> Played:
        for cell in await self._cells():
            if self._path and cell.tag and cell.tag.role == "exercise" and cell.tag.section in exchange.answers:
                typed = cell.model_copy(update={"source": exchange.answers[cell.tag.section]})
                await self.services.workspace.apply(self._path, [Edit(old=cell, new=typed)])
        drafts = [ScriptedReply(say=draft) for draft in exchange.drafts]
        scripts = {} if exchange.model is None else {False: list(exchange.model), True: drafts}
        self._scripts = {drafting: Scripted(replies, self._cell_id) for drafting, replies in scripts.items()}
        self._recording.requests = []
        before, started = await self._cells(), time.monotonic()
        ask = Ask(
            text=exchange.say,
            conversation_id=self._conversation,
            notebook=self._path,
            cell_id=await self._cell_id(exchange.cell) if exchange.cell else None,
            view=exchange.view,
            module=next((name for name in get_args(Assistant) if name == module), "teacher"),
            subject=exchange.subject,
            confirm=exchange.confirm,
        )
        turn = await teacher.ask(ask)
        self._seconds += time.monotonic() - started
        self._conversation, self._path = turn.conversation_id, turn.notebook
        return Played(
            turn,
            teacher.conversations.turns(turn.conversation_id)[-1].messages,
            [request for request in self._recording.requests if request.module != "authoring"],
            [cell.source for cell in before],
            [cell.source for cell in await self._cells()],
        )
