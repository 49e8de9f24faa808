"""Opening a model API with a key, and trying a key before it is kept."""

import asyncio
import re
from importlib.util import find_spec

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderError, ProviderName
from codaro_jupyter.providers.failures import unreachable
from codaro_jupyter.providers.metered import within
from codaro_jupyter.providers.remote import Api

_KEY_CHECK_SECONDS = 20


async def check_key(name: ProviderName, address: str, key: str) -> None:
    if name == "builtin":
        raise InputError(_("The built-in teacher needs no key. Choose a provider first."))
    if name == "hub":
        raise InputError(_("Your class's model needs no key of yours. To use your own, choose a provider first."))
    try:
        api = await asyncio.to_thread(connect, name, address, key)
        try:
            await within(_KEY_CHECK_SECONDS, api.check_key())
        finally:
            await api.close()
    except ProviderError as error:
        raise InputError(_("The key was not saved. {reason}", reason=error)) from None


def connect(name: ProviderName, address: str, key: str | None) -> Api:
    if key is not None and not re.fullmatch(r"[!-~]{1,4096}", key):
        raise ProviderError("key", _("A key is one run of plain letters, digits and signs. Copy it again."))
    if not address:
        raise ProviderError("connection", _("Give the address of the model's server in Settings."))
    if name == "openai" and find_spec("openai") is None:
        raise ProviderError("other", _("This provider needs one more package: pip install 'codaro-jupyter[openai]'"))
    import httpx2

    try:
        if name == "anthropic":
            from codaro_jupyter.providers.claude import Claude

            return Claude(address, key)
        from codaro_jupyter.providers.openai_compatible import OpenAICompatible

        return OpenAICompatible(address, key)
    except (httpx2.InvalidURL, ValueError):
        raise unreachable(address) from None
