"""What the settings and usage views are shown, and what they may change."""

from typing import Literal

from pydantic import ConfigDict, Field

from codaro_jupyter.providers.base import Failure, Module, ProviderName, Usage
from codaro_jupyter.schema import Model, StrictModel
from codaro_jupyter.store.log import Entry

KeySource = Literal["keyring", "file", "environment"]
Thumb = Literal["up", "down"]


class KeyView(Model):
    masked: str
    source: KeySource
    status: Literal["ok", "failed"]


class SettingsView(Model):
    provider: ProviderName
    base_url: str
    """The address of the OpenAI-compatible server."""
    models: dict[str, str]
    """A model id for each module or for `default`, as chosen for this provider."""
    model_in_use: str
    """The teacher's model; empty for the built-in teacher."""
    needs_model: bool
    """An OpenAI-compatible server would be asked for Claude, since no model has been named."""
    monthly_token_limit: int
    """0 is no limit."""
    key: KeyView | None
    environment_key: str | None
    """A masked key from the server's environment that is on offer. It is not used until it is accepted."""
    class_model: str | None
    """The name of the class whose model is on offer, as the provider `hub`."""
    sends: list[str]
    """What will be sent, and where."""


class SettingsChange(StrictModel):
    """What is left out stays as it is. Models and keys are those of the provider chosen after the change."""

    model_config = ConfigDict(hide_input_in_errors=True)

    provider: ProviderName | None = None
    base_url: str | None = None
    models: dict[str, str] | None = None
    """Replaces the earlier choices; an empty id is no choice."""
    monthly_token_limit: int | None = None
    key: str | None = Field(default=None, repr=False)
    accept_environment_key: bool | None = None
    forget_key: bool | None = None


class Call(Entry):
    """One request to a model."""

    provider: ProviderName
    model: str
    module: Module
    prompt_version: str
    trace_id: str
    outcome: Literal["ok", "cancelled"] | Failure
    usage: Usage
    latency_ms: int
    key_source: KeySource | None
    request_id: str | None
    tool_outcomes: dict[str, bool]


class Rating(Entry):
    trace_id: str
    thumb: Thumb | None
    comment: str = ""


class UsageRow(Usage):
    module: Module
    model: str
    prompt_version: str
    turns: int
    failed_turns: int
    calls: int
    failures: int
    """Without the calls that the user stopped."""
    mean_latency_ms: int
    p95_latency_ms: int = Field(alias="p95LatencyMs")
    tool_failures: int
    thumbs_up: int
    thumbs_down: int


class DayTokens(Model):
    day: str
    """YYYY-MM-DD."""
    tokens: int


class UsageReport(Model):
    """The calendar month so far, in the server's time zone."""

    month: str
    """YYYY-MM."""
    tokens: int
    limit: int
    """0 is no limit."""
    rows: list[UsageRow]
    days: list[DayTokens]
    latest: list[Call]
    """Newest first."""
    ratings: list[Rating]
    """Newest first, with those of the built-in teacher's answers."""
