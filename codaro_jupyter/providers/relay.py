"""Model calls through the class service's gateway, which holds the key and chooses the model."""

from pathlib import Path

from pydantic import ValidationError

from codaro_jupyter.errors import CodaroError
from codaro_jupyter.paths import write_whole
from codaro_jupyter.providers.base import Failure, Module, ProviderError, Reply, Request, Usage
from codaro_jupyter.providers.failures import failure
from codaro_jupyter.providers.hub_link import HubLink
from codaro_jupyter.providers.remote import Progress
from codaro_jupyter.schema import Model

OPERATION = "model"


class ModelOffer(Model):
    """A class whose gateway this user may call."""

    class_id: str
    class_name: str
    models: dict[Module, str]


class RelayedCall(Model):
    class_id: str
    request: Request


class RelayedFailure(Model):
    kind: Failure
    message: str
    usage: Usage
    request_id: str | None


class RelayedPiece(Model):
    """One line of the answer. The last has a reply or a failure."""

    text: str = ""
    reply: Reply | None = None
    failure: RelayedFailure | None = None


def read_offer(data_dir: Path) -> ModelOffer | None:
    try:
        return ModelOffer.model_validate_json(_offer_path(data_dir).read_bytes())
    except (OSError, ValidationError):
        return None


def keep_offer(data_dir: Path, offer: ModelOffer | None) -> None:
    if offer is None:
        _offer_path(data_dir).unlink(missing_ok=True)
    elif offer != read_offer(data_dir):
        write_whole(_offer_path(data_dir), offer.model_dump_json().encode())


def _offer_path(data_dir: Path) -> Path:
    return data_dir / "hub" / "model.json"


class Relay:
    def __init__(self, link: HubLink, class_id: str) -> None:
        self._link, self._class_id = link, class_id

    async def call(self, model: str, request: Request, progress: Progress) -> Reply:
        last = RelayedPiece()
        try:
            async with self._link.open(OPERATION, RelayedCall(class_id=self._class_id, request=request)) as response:
                # Not by `aiter_lines`, which also breaks at line separators inside a JSON string.
                rest = b""
                async for chunk in response.aiter_bytes():
                    *lines, rest = (rest + chunk).split(b"\n")
                    for line in lines:
                        if (last := RelayedPiece.model_validate_json(line)).text:
                            progress.on_text(last.text)
        except CodaroError as error:
            raise ProviderError("connection", str(error)) from None
        if end := last.reply or last.failure:
            progress.usage, progress.request_id = end.usage, end.request_id
        if last.reply:
            return last.reply
        raise ProviderError(last.failure.kind, last.failure.message) if last.failure else failure("cutOff")
