"""One user's provider, models, key and usage. All of it is on disk, so every process sees the same."""

import asyncio
import os
import time
from collections.abc import Iterable, Mapping
from functools import cached_property, partial

from pydantic import TypeAdapter

from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import Module, Provider, ProviderError, ProviderName
from codaro_jupyter.providers.choices import DEFAULT_MODEL, Choice, Choices
from codaro_jupyter.providers.connecting import check_key, connect
from codaro_jupyter.providers.disclosure import what_is_sent
from codaro_jupyter.providers.hub_link import HubLink
from codaro_jupyter.providers.keys import environment_key
from codaro_jupyter.providers.meter import Meter, month_of
from codaro_jupyter.providers.metered import Access, MeteredProvider
from codaro_jupyter.providers.relay import ModelOffer, Relay, read_offer
from codaro_jupyter.providers.remote import Api
from codaro_jupyter.providers.report import usage_report
from codaro_jupyter.providers.vault import KeyRecord, Vault
from codaro_jupyter.providers.views import KeyView, Rating, SettingsChange, SettingsView, Thumb, UsageReport
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.store.log import Log

__all__ = ["Account", "Rating", "SettingsChange", "SettingsView", "UsageReport"]


class Account:
    def __init__(self, settings: CodaroApp, environment_keys: Mapping[str, str] | None = None) -> None:
        self._settings = settings
        self._environment = os.environ if environment_keys is None else environment_keys
        self.hub = HubLink.of(self._environment)
        self._vault = Vault(settings.data_path / "keys")
        self._apis: dict[tuple[asyncio.AbstractEventLoop, ProviderName, str, str | None], Api] = {}

    @cached_property
    def _meter(self) -> Meter:
        return Meter(self._settings.data_path / "usage")

    @cached_property
    def _log(self) -> Log[Choice]:
        return Log(self._settings.data_path / "choices", TypeAdapter(Choice))

    def provider(self, module: Module = "teacher", model: str | None = None) -> Provider | None:
        """The chosen provider, or None for the built-in teacher."""
        return self._provider(self._choices().provider, module, model, accepted=False)

    def named(self, provider: ProviderName, module: Module = "teacher", model: str | None = None) -> Provider | None:
        """A provider that was asked for by name, which accepts its key in the environment."""
        return self._provider(provider, module, model, accepted=True)

    def view(self) -> SettingsView:
        choices = self._choices()
        name = choices.provider
        key, offered = self._key(choices, name), self._offered(choices, name)
        failed = key is not None and choices.key_failed(key.id)
        return SettingsView(
            provider=name,
            base_url=choices.base_url,
            models=choices.models(name),
            model_in_use="" if name == "builtin" else choices.model(name, "teacher"),
            needs_model=name == "openai"
            and choices.model(name, "teacher") == DEFAULT_MODEL
            and not choices.models(name),
            monthly_token_limit=choices.limit,
            key=KeyView(masked=key.masked, source=key.source, status="failed" if failed else "ok") if key else None,
            environment_key=offered.masked if offered and (offered != key or failed) else None,
            class_model=choices.offer.class_name if choices.offer else None,
            sends=what_is_sent(name, choices.address(name)),
        )

    async def update(self, change: SettingsChange) -> SettingsView:
        """Make the whole change, or none of it and raise `InputError`."""
        choices = self._choices()
        choice = choices.checked(change)
        choices.apply(choice)
        name, pasted = choices.provider, (change.key or "").strip()
        if sum(map(bool, (pasted, change.accept_environment_key, change.forget_key))) > 1:
            raise InputError(_("Choose one: paste a key, use the key from the environment, or forget the key."))
        try:
            if pasted:
                await check_key(name, choices.address(name), pasted)
                await asyncio.to_thread(self._vault.save, name, choices.address(name), pasted)
            elif change.accept_environment_key:
                if not (offered := self._offered(choices, name)):
                    raise InputError(_("The server's environment has no key for this provider and address."))
                await check_key(name, offered.address, self._reveal(offered) or "")
                await asyncio.to_thread(self._vault.keep, offered)
                choice.key_works[offered.id] = True
            elif change.forget_key:
                await asyncio.to_thread(self._vault.forget, name)
        except OSError as error:
            folder = self._settings.data_path
            raise InputError(
                _("The key cannot be changed in {folder} ({reason}).", folder=folder, reason=error.strerror)
            ) from None
        choice.at = time.time()
        await asyncio.to_thread(self._log.append, choice)
        return self.view()

    def rate(self, trace_id: str, thumb: Thumb | None, comment: str = "") -> Rating:
        """Replace an answer's rating. No thumb and no comment takes it back."""
        return self._meter.rate(trace_id, thumb, comment)

    def ratings(self, trace_ids: Iterable[str]) -> dict[str, Rating]:
        return self._meter.ratings(trace_ids)

    def usage(self) -> UsageReport:
        """This imports DuckDB and reads the month's calls, so a server runs it in a thread."""
        return usage_report(self._meter, self._choices().limit)

    async def close(self) -> None:
        """Close the connections that this event loop has kept open."""
        for held in [held for held in self._apis if held[0] is asyncio.get_running_loop()]:
            await self._apis.pop(held).close()
        if self.hub:
            await self.hub.close()

    def _choices(self) -> Choices:
        choices = Choices(self._settings, read_offer(self._settings.data_path) if self.hub else None)
        for choice in sorted(self._log.read(), key=lambda choice: choice.at):
            choices.apply(choice)
        return choices

    def _provider(self, name: ProviderName, module: Module, model: str | None, accepted: bool) -> Provider | None:
        if name == "builtin":
            return None
        choices, admit = self._choices(), partial(self._admit, name, accepted)
        if name == "hub":
            if not (self.hub and choices.offer):
                return None
            admit = partial(self._admit_to_class, self.hub, choices.offer)
        model = model or choices.model(name, module)
        return MeteredProvider(name, model, admit, self._meter.record, self._settings.deadline_seconds)

    def _offered(self, choices: Choices, name: ProviderName) -> KeyRecord | None:
        address, key = choices.address(name), environment_key(name, self._environment)
        # An operator's key belongs to the operator's server, whatever address a user types.
        configured = name == "openai" and (choices.configured_url or self._settings.provider == name)
        if not key or not address or (configured and address != choices.configured_url):
            return None
        return KeyRecord.in_environment(name, address, key)

    def _key(self, choices: Choices, name: ProviderName, accepted: bool = False) -> KeyRecord | None:
        saved, offered = self._vault.record(name), self._offered(choices, name)
        if saved and saved.source != "environment" and saved.address == choices.address(name):
            return saved
        return offered if accepted or saved == offered or self._settings.provider == name else None

    def _reveal(self, record: KeyRecord) -> str | None:
        if record.source == "environment":
            return environment_key(record.provider, self._environment)
        return self._vault.reveal(record)

    def _require_room(self, choices: Choices) -> None:
        if choices.limit and self._meter.tokens(month_of(time.time())) >= choices.limit:
            raise ProviderError(
                "limit",
                _(
                    "This month's limit of {limit} tokens is used up. The built-in teacher still works.",
                    limit=f"{choices.limit:,}",
                ),
            )

    def _allowed(self, name: ProviderName, accepted: bool) -> tuple[str, KeyRecord | None, str | None]:
        """The address and key for a call that may be made now."""
        choices = self._choices()
        self._require_room(choices)
        record = self._key(choices, name, accepted)
        if record is None:
            if name == "anthropic":
                raise ProviderError("key", _("Claude needs an API key. Add one in Settings."))
            return choices.address(name), None, None
        if choices.key_failed(record.id):
            raise ProviderError("key", _("The key was turned down earlier. Paste a working key in Settings."))
        if (key := self._reveal(record)) is None:
            raise ProviderError("key", _("The saved key cannot be read. Unlock the keyring, or paste the key again."))
        return record.address, record, key

    async def _admit(self, name: ProviderName, accepted: bool) -> Access:
        address, record, key = await asyncio.to_thread(self._allowed, name, accepted)
        # Connections are kept between calls, and belong to the event loop that opened them.
        held = (asyncio.get_running_loop(), name, address, key)
        if held not in self._apis:
            self._apis = {other: api for other, api in self._apis.items() if not other[0].is_closed()}
            api = await asyncio.to_thread(connect, name, address, key)
            self._apis.setdefault(held, api)

        def mark_key_failed() -> None:
            if record:
                self._log.append(Choice(key_works={record.id: False}))

        return Access(self._apis[held], record.source if record else None, mark_key_failed)

    async def _admit_to_class(self, link: HubLink, offer: ModelOffer) -> Access:
        await asyncio.to_thread(lambda: self._require_room(self._choices()))
        return Access(Relay(link, offer.class_id), None, lambda: None)
