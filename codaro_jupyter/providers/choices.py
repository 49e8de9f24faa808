"""What the user has chosen in Settings, over what the operator has configured."""

import os
import re
from dataclasses import dataclass, field
from typing import get_args
from urllib.parse import urlsplit

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import Module, ProviderName
from codaro_jupyter.providers.relay import ModelOffer
from codaro_jupyter.providers.views import SettingsChange
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.log import Entry

DEFAULT_MODEL = "claude-opus-4-8"
_ANTHROPIC = "https://api.anthropic.com"
_MOST_TOKENS = 10**15


class Choice(Entry):
    """Only what changed, so that two processes cannot undo each other's choices."""

    provider: ProviderName | None = None
    base_url: str | None = None
    models: dict[ProviderName, dict[str, str]] = {}
    monthly_token_limit: int | None = None
    key_works: dict[str, bool] = {}
    """By the id of the key's record."""


@dataclass
class Choices:
    settings: CodaroApp
    offer: ModelOffer | None = None
    _all: Choice = field(default_factory=Choice)

    def apply(self, choice: Choice) -> None:
        for name in ("provider", "base_url", "monthly_token_limit"):
            if (value := getattr(choice, name)) is not None:
                setattr(self._all, name, value)
        self._all.models.update(choice.models)
        self._all.key_works.update(choice.key_works)

    @property
    def provider(self) -> ProviderName:
        configured: ProviderName = self.settings.provider  # type: ignore[assignment]
        chosen = self._all.provider or ("hub" if configured == "builtin" else configured)
        return "builtin" if chosen == "hub" and not self.offer else chosen

    @property
    def configured_url(self) -> str:
        return self.settings.base_url.strip().rstrip("/")

    @property
    def base_url(self) -> str:
        return self._all.base_url or self.configured_url

    @property
    def limit(self) -> int:
        return min(filter(None, (self._all.monthly_token_limit, self.settings.monthly_token_limit)), default=0)

    def address(self, provider: ProviderName) -> str:
        if provider == "anthropic":
            return (os.environ.get("ANTHROPIC_BASE_URL") or _ANTHROPIC).rstrip("/")
        return self.base_url

    def models(self, provider: ProviderName) -> dict[str, str]:
        return {**self.settings.models, **self._all.models.get(provider, {})}

    def model(self, provider: ProviderName, module: Module) -> str:
        if provider == "hub" and self.offer:
            return self.offer.models[module]
        own, configured = self._all.models.get(provider, {}), self.settings.models
        return (
            own.get(module)
            or configured.get(module)
            or own.get("default")
            or configured.get("default")
            or os.environ.get(f"AI_MODEL_{module.upper()}")
            or os.environ.get("AI_MODEL_DEFAULT")
            or DEFAULT_MODEL
        )

    def key_failed(self, key_id: str) -> bool:
        return not self._all.key_works.get(key_id, True)

    def checked(self, change: SettingsChange) -> Choice:
        """The part of a change that is not about keys, or an `InputError`."""
        if change.provider == "hub" and not self.offer:
            raise InputError(_("None of your classes has a model turned on."))
        choice = Choice(provider=change.provider)
        if change.base_url is not None:
            choice.base_url = _checked_address(change.base_url)
        if change.models is not None:
            choice.models[change.provider or self.provider] = _checked_models(change.models)
        if (limit := change.monthly_token_limit) is not None:
            most = self.settings.monthly_token_limit
            if not 0 <= limit <= _MOST_TOKENS:
                raise InputError(_("The monthly limit is a number of tokens, such as 1000000, or 0 for no limit."))
            if most and not 0 < limit <= most:
                raise InputError(
                    _("Whoever runs this server allows {most} tokens a month. Choose that or less.", most=f"{most:,}")
                )
            choice.monthly_token_limit = limit
        return choice


def _checked_address(text: str) -> str:
    if not (address := text.strip().rstrip("/")):
        return ""
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    # The address is not quoted back, since a key may have been pasted in its place.
    if not valid or len(address) > 500 or not address.isprintable() or " " in address:
        raise InputError(_("The server's address should look like http://localhost:11434/v1."))
    if "@" in parts.netloc or "?" in address or "#" in address:
        raise InputError(_("The server's address cannot hold a password, ? or #. A key goes in the key field."))
    return address if parts.path else f"{address}/v1"


def _checked_models(models: dict[str, str]) -> dict[str, str]:
    names = ("default", *get_args(Module))
    chosen = {name: model.strip() for name, model in models.items() if model.strip()}
    for name, model in chosen.items():
        if name not in names:
            raise InputError(
                _("A model cannot be chosen for {name}. Choose for: {names}.", name=name[:40], names=", ".join(names))
            )
        if len(model) > 200 or not model.isprintable() or re.match(r"sk-[\w-]{16}", model):
            raise InputError(
                _("The model for {name} should be an id, such as {example}.", name=name, example=DEFAULT_MODEL)
            )
    return chosen
