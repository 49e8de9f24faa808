"""Our own connection to a learner's kernel, which leaves their cells, names and history alone."""

import asyncio
import contextlib
import json
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.session import Session

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.i18n import _
from codaro_jupyter.parsing import literal_value
from codaro_jupyter.sandbox.shipping import PACKAGE, shipped_source
from codaro_jupyter.workspace.observed import ObservedRun, Variable

BUSY_SECONDS = 3
START_SECONDS = 60
RUN_SECONDS = 120
LOOK_SECONDS = 0.25
MAX_OUTPUTS = 1_000
"""One more is kept if it is an error, which decides whether the next cell runs."""

_OUTPUTS = ("stream", "display_data", "execute_result", "error")
_MODULE = f"{PACKAGE}.observer"
_BUILTINS = "__import__('builtins')"  # The notebook may have a variable called `exec`.


class KernelBusy(CodaroError):
    def __init__(self) -> None:
        super().__init__(_("The kernel is busy. Wait for the running cell, or interrupt it, and ask again."))


class KernelEnded(CodaroError):
    def __init__(self) -> None:
        super().__init__(_("The kernel stopped or was restarted, so its variables are gone. Run the cells again."))


def _load_observer() -> str:
    install = f"\n__import__('IPython').get_ipython().extension_manager.load_extension({_MODULE!r})"
    return (
        f"{_MODULE!r} in __import__('sys').modules or {_BUILTINS}.exec({shipped_source('observer') + install!r}, {{}})"
    )


class KernelLink:
    def __init__(self, manager: Any) -> None:
        self.manager = manager
        self.python: str | None = None
        """The interpreter, as the kernel itself reports it."""
        # Two clients of one manager share a session id, and then the first gets no replies.
        self._client = AsyncKernelClient(session=Session(key=manager.session.key))
        self._client.load_connection_info(manager.get_connection_info())
        self._client.start_channels(stdin=False, hb=False, control=False)
        self._replies: dict[str, asyncio.Future[dict[str, Any]]] = {}
        self._outputs: dict[str, tuple[list[dict[str, Any]], asyncio.Event]] = {}
        self._life: str | None = None
        self._heard_from: list[object] = []
        """The process whose broadcasts are known to reach us."""
        self._tasks = [asyncio.create_task(job) for job in (self._read_replies(), self._read_broadcasts())]
        self._loading = asyncio.create_task(self._load())

    def close(self) -> None:
        for task in (*self._tasks, self._loading):
            task.cancel()
        self._client.stop_channels()

    async def _read_replies(self) -> None:
        while True:
            message = await self._client.get_shell_msg()
            waiting = self._replies.get(message["parent_header"].get("msg_id"))
            if waiting and not waiting.done():
                waiting.set_result(message["content"])

    async def _read_broadcasts(self) -> None:
        while True:
            message = await self._client.get_iopub_msg()
            kind, life = message["msg_type"], message["header"]["session"]
            if kind == "status" and life != self._life:
                if self._life is not None:  # A restarted kernel signs with a new session id.
                    self._loading.cancel()
                    self._loading = asyncio.create_task(self._load())
                self._life = life
            if watched := self._outputs.get(message["parent_header"].get("msg_id")):
                outputs, idle = watched
                if kind == "status" and message["content"]["execution_state"] == "idle":
                    idle.set()
                elif kind in _OUTPUTS and len(outputs) < MAX_OUTPUTS + (kind == "error"):
                    content = {key: value for key, value in message["content"].items() if key != "transient"}
                    outputs.append({"output_type": kind, **content})

    async def _load(self) -> None:
        # If the kernel is busy for longer than this, the request still waits its turn and loads the extension.
        with contextlib.suppress(CodaroError):
            self.python = await self._ask("interpreter()", START_SECONDS)

    def _process(self) -> object:
        return getattr(self.manager.provisioner, "process", None)

    async def _reply(self, message_id: str, seconds: float) -> dict[str, Any]:
        self._replies[message_id] = asyncio.get_running_loop().create_future()
        reply, process = self._replies[message_id], self._process()
        # The send that has just been made uses up the socket's signal of a reply that came in meanwhile, and jupyter_client
        # sends behind asyncio's back. Without this look, that reply and every later one would never be read.
        if socket := self._client.shell_channel.socket:
            socket.get(zmq.EVENTS)
        try:
            async with asyncio.timeout(seconds):
                # A kernel that dies or is restarted says nothing about the requests that it had.
                while not (await asyncio.wait([reply], timeout=LOOK_SECONDS))[0]:
                    if not await self.manager.is_alive() or self._process() is not process:
                        raise KernelEnded
            return reply.result()
        except TimeoutError:
            raise KernelBusy from None
        finally:
            del self._replies[message_id]

    async def _ask(self, call: str, seconds: float) -> Any:
        expressions = {"a": _load_observer(), "b": f"__import__('sys').modules[{_MODULE!r}].{call}"}
        # An error in a cell that the learner queued first aborts our request too, so it is made again.
        for _try in range(3):
            request = self._client.execute(
                "",
                silent=True,
                store_history=False,
                user_expressions=expressions,
                allow_stdin=False,
                stop_on_error=False,
            )
            reply = await self._reply(request, seconds)
            if reply["status"] != "aborted":
                break
        try:
            return json.loads(literal_value(reply["user_expressions"]["b"]["data"]["text/plain"]))
        except (KeyError, ValueError, SyntaxError):
            raise CodaroError(_("This kernel cannot be asked about its variables. Is it a Python kernel?")) from None

    async def _query(self, call: str) -> Any:
        return await self._ask(call, BUSY_SECONDS if self.python else START_SECONDS / 4)

    async def variables(self, names: list[str]) -> list[Variable]:
        return [Variable.model_validate(found) for found in await self._query(f"variables({names!r})")]

    async def last_run(self, cell_id: str) -> ObservedRun | None:
        found = await self._query(f"last_run({cell_id!r})")
        return ObservedRun.model_validate(found) if found else None

    async def _subscribe(self) -> None:
        """Output sent before our subscription is through would be lost, at the start and after each restart."""
        while self._heard_from != [process := self._process()]:
            request = self._client.kernel_info()
            idle = asyncio.Event()
            self._outputs[request] = [], idle
            try:
                await self._reply(request, START_SECONDS)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(idle.wait(), LOOK_SECONDS)
                    self._heard_from = [process]
            finally:
                del self._outputs[request]

    async def run(self, cell_id: str, source: str) -> tuple[list[dict[str, Any]], int | None]:
        """A cell's outputs and execution count. A run that is cancelled or takes too long is interrupted."""
        await self._subscribe()
        content = {"code": source, "silent": False, "store_history": True, "allow_stdin": False, "stop_on_error": False}
        request = self._client.session.msg("execute_request", content, metadata={"cellId": cell_id})
        outputs, idle = self._outputs[request["msg_id"]] = [], asyncio.Event()
        self._client.shell_channel.send(request)
        try:
            reply = await self._reply(request["msg_id"], RUN_SECONDS)
            await asyncio.wait_for(idle.wait(), START_SECONDS)
        except (KernelBusy, asyncio.CancelledError) as error:
            await self.manager.interrupt_kernel()
            if isinstance(error, KernelBusy):
                raise CodaroError(
                    _("The cell was still running after {n} seconds, and was interrupted.", n=RUN_SECONDS)
                ) from None
            raise
        finally:
            del self._outputs[request["msg_id"]]
        return outputs, reply.get("execution_count")
