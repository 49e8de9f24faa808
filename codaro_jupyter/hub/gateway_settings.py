"""Each class's gateway: whether it is on, whose key it uses, its models and its limits."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from codaro_jupyter.classroom.database import Database
from codaro_jupyter.classroom.remote_api import ClassKeyView, GatewayChange
from codaro_jupyter.errors import InputError
from codaro_jupyter.hub.class_keys import Secrets
from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import Module, ProviderError, ProviderName
from codaro_jupyter.providers.choices import Choices
from codaro_jupyter.providers.connecting import check_key
from codaro_jupyter.providers.keys import environment_key, masked
from codaro_jupyter.providers.views import SettingsChange
from codaro_jupyter.schema import Model
from codaro_jupyter.settings import CodaroApp


class ClassGateway(Model):
    enabled: bool = False
    platform_key: bool = False
    sealed: str = ""
    masked: str = ""
    failed: bool = False
    models: dict[str, str] = {}
    class_limit: int = 0
    learner_limit: int = 0


@dataclass(frozen=True)
class Payer:
    source: Literal["platform", "class"]
    key: str | None = field(repr=False)


class GatewaySettings:
    """The provider and its address are the operator's alone, so nobody else can point the service at a host."""

    def __init__(self, database: Database, secrets: Secrets, settings: CodaroApp, keys: Mapping[str, str]) -> None:
        self._database, self._secrets, self._settings = database, secrets, settings
        self.provider: ProviderName = "openai" if settings.provider == "openai" else "anthropic"
        self.address = Choices(settings).address(self.provider)
        self._platform_key = environment_key(self.provider, keys)
        rows = database.rows("SELECT class_id, body FROM gateways")
        self._all = {class_id: ClassGateway.model_validate_json(body) for class_id, body in rows}

    def of(self, class_id: str) -> ClassGateway:
        return self._all.get(class_id) or ClassGateway()

    def forget(self, class_id: str) -> None:
        self._all.pop(class_id, None)

    def models(self, class_id: str) -> dict[Module, str]:
        own, choices = self.of(class_id).models, Choices(self._settings)
        return {m: own.get(m) or own.get("default") or choices.model(self.provider, m) for m in get_args(Module)}

    def key_view(self, class_id: str) -> ClassKeyView | None:
        if not (gateway := self.of(class_id)).sealed:
            return None
        if self._reveal(class_id, gateway) is None:
            return ClassKeyView(masked=gateway.masked, status="unreadable")
        return ClassKeyView(masked=gateway.masked, status="failed" if gateway.failed else "ok")

    def payer(self, class_id: str, gateway: ClassGateway) -> Payer:
        """A class with a key of its own never spends the platform's, whatever has become of that key."""
        if not gateway.enabled:
            raise ProviderError("key", _("The class's model is turned off. The built-in teacher still works."))
        if gateway.sealed:
            if gateway.failed or (key := self._reveal(class_id, gateway)) is None:
                raise key_failure(Payer("class", None))
            return Payer("class", key)
        if not gateway.platform_key:
            raise ProviderError(
                "key", _("The class has no key. A teacher can add one, or an administrator the platform's.")
            )
        if self._platform_key is None and self.provider == "anthropic":
            raise ProviderError("key", _("The class service was started without a key. Tell whoever runs the Hub."))
        return Payer("platform", self._platform_key)

    async def change(self, change: GatewayChange) -> None:
        """The whole change, or none of it."""
        update = change.model_dump(
            include={"enabled", "platform_key", "class_limit", "learner_limit"}, exclude_none=True, by_alias=False
        )
        if change.models is not None:
            choice = Choices(self._settings).checked(SettingsChange(provider=self.provider, models=change.models))
            update["models"] = choice.models[self.provider]
        key = (change.key or "").strip()
        if key and change.forget_key:
            raise InputError(_("Choose one: paste a key, or forget the key."))
        if key:
            await check_key(self.provider, self.address, key)

        def changed(old: ClassGateway) -> ClassGateway:
            if key or change.forget_key:
                sealed = key and self._secrets.seal(key, self._bound(change.class_id))
                update.update(sealed=sealed, masked=key and masked(key), failed=False)
            return old.model_copy(update=update)

        await asyncio.to_thread(self._update, change.class_id, changed)

    def mark_failed(self, class_id: str, key: str | None) -> None:
        """Unless it has been replaced since the call began."""
        self._update(
            class_id, lambda now: now.model_copy(update={"failed": True}) if self._reveal(class_id, now) == key else now
        )

    def rotate(self) -> int:
        """Seal every key with a new secret. The old one goes last, so a crash at any point loses no key."""
        with self._database.held():
            self._secrets.add()
            keys = {id_: key for id_, gateway in list(self._all.items()) if (key := self._reveal(id_, gateway))}
            for class_id, key in keys.items():
                sealed = self._secrets.seal(key, self._bound(class_id))
                self._keep(class_id, self.of(class_id).model_copy(update={"sealed": sealed}))
            self._secrets.destroy_older()
        return len(keys)

    def _bound(self, class_id: str) -> str:
        return f"{class_id} {self.address}"

    def _reveal(self, class_id: str, gateway: ClassGateway) -> str | None:
        return self._secrets.unseal(gateway.sealed, self._bound(class_id))

    def _update(self, class_id: str, changed: Callable[[ClassGateway], ClassGateway]) -> None:
        with self._database.held():
            self._keep(class_id, changed(self.of(class_id)))

    def _keep(self, class_id: str, gateway: ClassGateway) -> None:
        with self._database.transaction():
            self._database.rows("DELETE FROM gateways WHERE class_id = ?", class_id)
            self._database.insert("gateways", [(class_id, gateway.model_dump_json())])
        self._all[class_id] = gateway


def key_failure(payer: Payer) -> ProviderError:
    if payer.source == "class":
        return ProviderError("key", _("The class's key does not work. A teacher of the class can replace it."))
    return ProviderError("key", _("The platform's key does not work. Tell whoever runs the Hub."))
