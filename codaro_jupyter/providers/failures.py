"""Each way that a call can fail, as a sentence that says what to try."""

import re

from codaro_jupyter.i18n import N_, _
from codaro_jupyter.providers.base import Failure, ProviderError

_SENTENCES: dict[Failure, str] = {
    "key": N_("The model's service did not accept the key. Paste a working key in Settings."),
    "rate": N_("The model's service is getting too many requests from this key. Wait a minute and try again."),
    "overloaded": N_("The model's service is busy or having trouble. Try again in a moment."),
    "cutOff": N_("The model's answer broke off before its end. Try again."),
    "maxTokens": N_("The model's answer grew too long and was cut short. Ask for one part at a time."),
    "contextFull": N_("This conversation is too long for the model. Start a new one."),
    "refusal": N_("The model declined to answer this. Try asking in another way."),
    "other": N_("The model sent an answer that could not be read. Try again."),
}
# No service has a code for this that the others share.
_CONTEXT_FULL = re.compile(
    r"prompt is too long|context[ _](length|size|window|limit)|maximum model length", re.IGNORECASE
)
# These come as 400 or 429, and neither another setting nor a minute's wait helps.
_NO_CREDIT = re.compile("insufficient_quota|credit balance is too low")
_SPENDING_LIMIT = re.compile(r"spend_limit_reached|reached your specified (workspace )?API usage limits")


def failure(kind: Failure) -> ProviderError:
    return ProviderError(kind, _(_SENTENCES[kind]))


def unreachable(address: str) -> ProviderError:
    return ProviderError(
        "connection",
        _("The connection to {address} failed. Check the network, and that the server is running.", address=address),
    )


def rejection(status: int, said: str, *, model: str, key: str | None) -> ProviderError:
    """The failure for an HTTP status and the service's own words, which may quote the key."""
    if status == 401:
        return failure("key")
    if status == 400 and "anthropic-workspace-id" in said:
        return ProviderError(
            "key", _("This key belongs to no single workspace. In the Claude Console, make one for a workspace.")
        )
    if _SPENDING_LIMIT.search(said):
        return ProviderError(
            "other", _("The account behind this key has reached its spending limit. Check its billing page.")
        )
    if status == 402 or _NO_CREDIT.search(said):
        return ProviderError("other", _("The account behind this key has no credit left. Check its billing page."))
    if status == 429:
        return failure("rate")
    if status == 413 or (_CONTEXT_FULL.search(said) and "deadline" not in said):
        return failure("contextFull")
    if status == 404 or 300 <= status < 400:
        return ProviderError(
            "other",
            _("The service did not find {model}. Check the model's id and the address in Settings.", model=model),
        )
    if status == 408 or status > 500:
        return failure("overloaded")
    reason = " ".join(re.sub(r"\bsk-\S+", "••••", said.replace(key, "••••") if key else said).split())[:300]
    if status == 500:
        return ProviderError(
            "overloaded", _("The model's service had an error of its own ({reason}). Try again.", reason=reason)
        )
    return ProviderError(
        "other", _("The model's service turned the request down ({reason}). Check Settings.", reason=reason)
    )
