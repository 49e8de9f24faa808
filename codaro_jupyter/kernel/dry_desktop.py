"""Inside a dry run: libraries that click, type or notify do nothing, and what they were asked to do is noted."""

from __future__ import annotations

import importlib.machinery
import os
import sys
import types
from collections.abc import Callable
from typing import Any

from .dry_watch import Note

_STOOD_IN_FOR = {
    "pyautogui": "click", "pydirectinput": "click", "pywinauto": "click", "pynput": "click", "mouse": "click",
    "keyboard": "key", "pyperclip": "key", "plyer": "notification", "notifypy": "notification",
    "notify2": "notification", "win10toast": "notification", "winotify": "notification", "pync": "notification",
    "desktop_notifier": "notification", "webbrowser": "click",
}  # fmt: skip
_TYPING = ("fill", "type", "press", "write", "hotkey", "key", "insert_text")
_PAGE_ACTIONS = (
    "click dblclick tap check uncheck set_checked select_option set_input_files drag_to drag_and_drop dispatch_event "
    "fill type press press_sequentially insert_text down up"
)


def _kind(action: str, otherwise: str) -> str:
    return "key" if otherwise == "click" and any(word in action.lower() for word in _TYPING) else otherwise


class _StandIn(types.ModuleType):
    """Has every attribute, and notes every call."""

    def __init__(self, name: str, note: Note) -> None:
        super().__init__(name)
        self._note = note

    def __getattr__(self, name: str) -> _StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return _StandIn(f"{self.__name__}.{name}", self._note)

    def __call__(self, *arguments: Any, **options: Any) -> _StandIn:
        library, _dot, action = self.__name__.partition(".")
        if not action.rpartition(".")[2][:1].isupper():  # Making an object does nothing yet.
            given = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in options.items())]
            self._note(_kind(action, _STOOD_IN_FOR[library]), f"{self.__name__}({', '.join(given)})")
        return self


def _hold_playwright(api: types.ModuleType, note: Note) -> None:
    """The browser really loads pages, through the dry run's proxy, so that a recipe can read an allowed site."""

    async def nothing() -> None:
        return None

    def held(owner: str, action: str) -> Callable[..., Any]:
        def method(self: Any, *arguments: Any, **_options: Any) -> Any:
            # Never the text that is typed, which may be a password.
            where = (
                repr(self).partition("selector=")[2][:-1].strip("'").replace("internal:", "").partition(" >> or=")[0]
            )
            where = str(arguments[0]) if owner in ("Page", "Frame") and arguments else where or owner.lower()
            note(_kind(f"{owner}.{action}", "click"), f"{action} {where}")
            return nothing() if "async" in api.__name__ else None

        return method

    def with_options(owner: Any, name: str, **forced: Any) -> None:
        method = getattr(owner, name)
        setattr(owner, name, lambda self, *arguments, **options: method(self, *arguments, **{**options, **forced}))

    for owner in ("Page", "Frame", "Locator", "ElementHandle", "Keyboard", "Mouse", "Touchscreen"):
        for action in _PAGE_ACTIONS.split():
            if hasattr(getattr(api, owner), action):
                setattr(getattr(api, owner), action, held(owner, action))
    # Only pages get the proxy, so the browser's calls to its maker fail without being listed as the recipe's.
    direct = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    proxy = {"server": os.environ["HTTP_PROXY"], "bypass": "content-autofill.googleapis.com"}
    proxied = {"proxy": proxy, "ignore_https_errors": True}
    with_options(api.BrowserType, "launch", headless=True, env=direct)
    with_options(api.BrowserType, "launch_persistent_context", headless=True, **proxied)
    for name in ("new_context", "new_page"):
        with_options(api.Browser, name, **proxied)


class Desktop:
    """An import finder and loader, for `sys.meta_path`."""

    def __init__(self, note: Note) -> None:
        self._note = note

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        library = name.partition(".")[0]
        if library in _STOOD_IN_FOR:
            found = importlib.machinery.PathFinder.find_spec(library)
            if not (found and os.path.dirname(found.origin or "") == sys.path[0]):  # The user's own module.
                return importlib.machinery.ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if name not in ("playwright.sync_api", "playwright.async_api"):
            return None
        spec: Any = importlib.machinery.PathFinder.find_spec(name, path)
        load = spec.loader.exec_module

        def load_and_hold(module: types.ModuleType) -> None:
            load(module)
            _hold_playwright(module, self._note)

        spec.loader.exec_module = load_and_hold
        return spec  # type: ignore[no-any-return]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> types.ModuleType:
        return _StandIn(spec.name, self._note)

    def exec_module(self, module: types.ModuleType) -> None:
        return None
