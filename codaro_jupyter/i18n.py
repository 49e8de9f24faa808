"""Sentences in the reader's language, from the gettext catalogs under `locale/`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Literal

Language = Literal["en", "ko"]

_SENTENCE_ENDINGS = "요다까줘죠해돼야어니나왜뭐"
_current: ContextVar[Language] = ContextVar("language", default="en")


def current_language() -> Language:
    return _current.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def language_of(text: str, default: Language = "en") -> Language:
    """By the words outside code and quotes. A Korean name does not make a sentence Korean, nor a traceback English."""
    prose = re.sub(r'```.*?```|`[^`]*`|"[^"]*"', " ", text, flags=re.DOTALL)
    korean, english = re.findall("[가-힣]+", prose), re.findall("[A-Za-z]+", prose)
    if korean and (3 * len(korean) >= len(english) or any(word[-1] in _SENTENCE_ENDINGS for word in korean)):
        return "ko"
    return "en" if len(english) > 2 else default


@cache
def catalog(language: Language) -> dict[str, str]:
    """Each English sentence with its translation. Plurals are keyed by their singular and their plural."""
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    entries: dict[str, str] = {}
    with files("codaro_jupyter").joinpath(f"locale/{language}.po").open("rb") as file:
        for message in read_po(file):
            sources = [message.id] if isinstance(message.id, str) else message.id
            text = message.string if isinstance(message.string, str) else (message.string or [""])[0]
            entries.update({source: text for source in sources if source and text and not message.fuzzy})
    return entries


def _(message: str, /, **values: object) -> str:
    text = catalog(_current.get()).get(message, message)
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The sentence for this count, which is available to it as `{n}`."""
    return _(singular if count == 1 else plural, n=count, **values)


def N_(message: str) -> str:
    """Mark a sentence for the catalog where it is declared; `_` translates it where it is shown."""
    return message
