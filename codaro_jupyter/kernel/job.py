"""One job: run the steps that the parent sends, as cells of a fresh notebook, and report each as a line of JSON."""

from __future__ import annotations

import ast
import builtins
import contextlib
import errno
import getpass
import io
import json
import linecache
import os
import pickle
import random
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from .values import encode

MAX_OUTPUT = 1_000_000
SEED = 0
_COROUTINE = 0x80
_IGNORED_MAGICS = ("matplotlib", "pip", "conda", "uv", "config", "load_ext", "reload_ext", "autoreload")


class NoInput(EOFError):
    pass


class _Capped(io.RawIOBase):
    def __init__(self) -> None:
        self.kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: MAX_OUTPUT - len(self.kept)]
        return len(data)


class Session:
    """A namespace that behaves like a notebook's. It is made in the template, before anything has run."""

    def __init__(self) -> None:
        self.main = sys.modules["__main__"] = types.ModuleType("__main__")
        self.output = _Capped()
        self.prompts: list[tuple[int, str]] = []
        self.watched: list[tuple[object, Any]] = []
        self.shown: list[Any] = []
        self.last_value: object = ""
        self.home = ""
        self._shell: Any = None
        vars(builtins).update(get_ipython=self.get_ipython, display=self.display, input=self.input)
        getpass.getpass = self.input  # type: ignore[assignment]

    def get_ipython(self) -> Any:
        if sys._getframe(1).f_globals is not vars(self.main):  # A library, asking whether it is in a notebook.
            raise NameError("name 'get_ipython' is not defined")
        return self.shell()

    def shell(self) -> Any:
        """IPython, for magics. Plain cells never pay for it."""
        if self._shell is None:
            from IPython.core.interactiveshell import InteractiveShell
            from traitlets.config import Config

            before = dict(vars(self.main))
            shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}), user_module=self.main)
            vars(self.main).update(before)
            shell.system = self._system  # type: ignore[method-assign]
            shell.showtraceback = _reraise  # type: ignore[method-assign]
            shell.displayhook.write_output_prompt = lambda: None  # type: ignore[method-assign]
            line_magics, cell_magics = (shell.magics_manager.magics[kind] for kind in ("line", "cell"))
            line_magics.update(dict.fromkeys(_IGNORED_MAGICS, lambda line: None))
            for magics in (line_magics, cell_magics):
                magics.update(time=self._untimed, timeit=self._untimed)
            self._shell = shell
        return self._shell

    def _system(self, command: str) -> None:
        """IPython's own `!` wants a terminal, which a job does not have."""
        import subprocess

        if output := subprocess.getoutput(self._shell.var_expand(command, depth=1)):
            print(output)

    def _untimed(self, line: str, cell: str | None = None) -> object:
        """Timings would make the output differ on every run, and `%timeit` would use up the time."""
        words = line.split(" ")
        while words and words[0][:2] in ("-n", "-r", "-p", "-o", "-q"):
            del words[: 2 if words[0] in ("-n", "-r", "-p") else 1]
        source = self._shell.transform_cell(" ".join(words) + "\n" + (cell or ""))
        return self.evaluate(ast.parse(source), "<magic>")

    def display(self, *values: object, **_options: object) -> None:
        for value in values:
            print(value)

    def show(self, *_arguments: object, **_options: object) -> None:
        """As in a notebook, a figure is finished once it is shown: later calls neither add to it nor erase it."""
        from . import artifacts

        self.shown += artifacts.figures()
        artifacts.close_figures()

    def input(self, prompt: object = "") -> str:
        sys.stdout.flush()
        self.prompts.append((len(self.output.kept), str(prompt)[:1000]))
        line: str = sys.stdin.readline()
        if not line:
            raise NoInput("there is no more input")
        return line.removesuffix("\n")

    def watch(self, value: object) -> object:
        if not isinstance(value, Iterator):  # Looking at an iterator would use it up.
            self.watched.append((value, encode(value)))
        return value

    def compared(self, value: object, first: bool) -> object:
        if type(value).__module__ in ("__main__", "unittest.mock") and _equals_anything(value):
            raise AssertionError("the value claims to be equal to everything")
        self.watched[0 if first else len(self.watched) :] = [(value, None)]
        return value

    def evaluate(self, tree: ast.Module, name: str) -> object:
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        parts: list[tuple[Any, str]] = [(tree, "exec")]
        if isinstance(last, ast.Expr):
            parts.append((ast.Expression(last.value), "eval"))
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        value = None
        for code in [compile(part, name, mode, flags, dont_inherit=True) for part, mode in parts]:
            value = eval(code, vars(self.main))
            if code.co_flags & _COROUTINE:
                value = __import__("asyncio").run(value)
        return value

    def run(self, step: dict[str, Any]) -> dict[str, Any]:
        source, name = step["source"], step["name"]
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
        self.output.kept.clear()
        self.prompts, self.watched = [], []
        sys.stdin = io.StringIO("".join(line + "\n" for line in step["stdin"]))
        report: dict[str, Any] = {}
        pyplot = (
            vars(sys.modules["matplotlib.pyplot"]) if step["figures"] and "matplotlib.pyplot" in sys.modules else {}
        )
        usual_show, pyplot["show"] = pyplot.get("show"), self.show
        try:
            tree = ast.parse(source, name)
            if step["watch"]:
                _WATCHERS[step["watch"]](tree)
                ast.fix_missing_locations(tree)
            value = self.evaluate(tree, name)
            if value is not None and name.startswith("<cell "):
                self.last_value = value
            if step["value"]:
                report["value"] = encode(value)
            if step["text"] and value is not None and not source.rstrip().endswith(";"):
                report["text"] = str(value)[:MAX_OUTPUT]
            if step["watch"] == "arguments":
                report["arguments"] = [[before, encode(argument)] for argument, before in self.watched]
        except BaseException as error:
            report["error"] = self.describe(error)
            if step["watch"] == "asserts" and isinstance(error, AssertionError):
                with contextlib.suppress(Exception):
                    report["operands"] = [encode(operand) for operand, _unused in self.watched]
        pyplot["show"] = usual_show
        with contextlib.suppress(ValueError, AttributeError):  # The code may have closed or replaced it.
            sys.stdout.flush()
        report["stdout"] = self.output.kept.decode(errors="replace")
        for position, prompt in reversed(self.prompts[:1000]):
            self.output.kept[position:position] = prompt.encode(errors="replace")
        if self.prompts:
            report["transcript"] = self.output.kept.decode(errors="replace")
        self.collect(step, report)
        return report

    def collect(self, step: dict[str, Any], report: dict[str, Any]) -> None:
        if step["files"] or "matplotlib.pyplot" in sys.modules:
            from . import artifacts

            report["files"] = [encode(artifacts.file_content(os.path.join(self.home, n))) for n in step["files"]]
            if step["figures"]:
                drawn, self.shown = self.shown + artifacts.figures(), []
                report["figures"] = [[{k: encode(v) for k, v in p.items()} for p in f] for f in drawn]
            artifacts.close_figures()  # As a notebook does after each cell.

    def describe(self, error: BaseException) -> dict[str, Any]:
        places = []
        trace = error.__traceback__
        while trace:
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        message = ""
        with contextlib.suppress(Exception):
            message = str(error)[:1000].replace(self.home + os.sep, "")
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
            message = error.msg
        places = [(name, line or 1) for name, line in places if name.startswith("<cell ")]
        return {
            "classes": [kind.__name__ for kind in type(error).__mro__[:-1]],
            "message": message,
            "places": places[:5] + places[5:][-5:],
            "limit": self.limit_behind(error),
        }

    def limit_behind(self, error: BaseException | None) -> str | None:
        for _depth in range(10):
            if error is None:
                break
            number, path = getattr(error, "errno", None), getattr(error, "filename", None)
            if isinstance(error, NoInput):
                return "input"
            if isinstance(error, MemoryError) or number == errno.ENOMEM:
                return "memory"
            if number in (errno.ENOSPC, errno.EFBIG):
                return "disk"
            if number in (errno.ENETUNREACH, errno.EHOSTUNREACH) or type(error).__name__ == "gaierror":
                return "network"
            if isinstance(error, OSError) and isinstance(path, str) and not os.path.abspath(path).startswith(self.home):
                return "files"
            error = error.__cause__ or error.__context__
        return None

    def begin(self, files: dict[str, bytes]) -> None:
        self.home = os.getcwd()
        for name, content in files.items():
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            if not name.endswith("/"):
                with open(name, "wb") as file:
                    file.write(content)
        sys.path.insert(0, self.home)
        sys.argv[:] = [""]
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(self.output), "utf-8", "replace", newline="\n")
        random.seed(SEED)
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(SEED)

    def serve(self, steps: BinaryIO, reports: BinaryIO) -> None:
        sys.modules["_codaro_session"] = self  # type: ignore[assignment]
        pid, dumps = os.getpid(), json.JSONEncoder(separators=(",", ":")).encode
        self.begin(pickle.load(steps))
        reports.write(b"{}\n")
        reports.flush()
        while True:
            for step in pickle.load(steps):
                report = self.run(step)
                if os.getpid() != pid:  # The code forked, and this is the copy.
                    return
                reports.write(dumps({**report, "token": step["token"]}).encode() + b"\n")
                reports.flush()


def _reraise(*_arguments: object, **_options: object) -> None:
    raise


def _equals_anything(value: object) -> bool:
    try:
        return (value == object()) is True
    except Exception:
        return False


def _through(method: str, node: ast.expr, *more: Any) -> ast.expr:
    """`node`, passed through a method of the session, which is reached without a name in the namespace."""
    session = ast.Call(ast.Name("__import__", ast.Load()), [ast.Constant("_codaro_session")], [])
    call = ast.Call(ast.Attribute(session, method, ast.Load()), [node, *map(ast.Constant, more)], [])
    return ast.copy_location(call, node)


def _watch_arguments(tree: ast.Module) -> None:
    if tree.body and isinstance(tree.body[-1], ast.Expr):
        for call in list(_tested_calls(tree.body[-1])):
            call.args = [node if isinstance(node, ast.Starred) else _through("watch", node) for node in call.args]
            for keyword in call.keywords:
                keyword.value = _through("watch", keyword.value)


def _tested_calls(node: ast.AST) -> Iterator[ast.Call]:
    """The call in `f(x)`, and also in `len(f(x))`, `f(x).shape` and `f(x) == y`."""
    inner = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        calls = [found for found in ast.walk(node) if isinstance(found, ast.Call)]
        built_in = [hasattr(builtins, getattr(call.func, "id", "")) for call in calls]
        if not built_in[0] or all(built_in):
            yield node
            inner = [node.func]
    if not isinstance(node, ast.Lambda) and not hasattr(node, "generators"):
        for child in inner:
            yield from _tested_calls(child)


def _watch_asserts(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare) and len(node.test.ops) == 1:
            node.test.left = _through("compared", node.test.left, True)
            node.test.comparators = [_through("compared", node.test.comparators[0], False)]


_WATCHERS: dict[str, Callable[[ast.Module], None]] = {"arguments": _watch_arguments, "asserts": _watch_asserts}
