"""What the sidebar starts from, its settings, and its usage."""

import asyncio

from codaro_jupyter.about import DISPLAY_NAME
from codaro_jupyter.i18n import Language, catalog, speaking
from codaro_jupyter.providers.views import SettingsChange, SettingsView, UsageReport
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.protocol import Start
from codaro_jupyter.server.routing import route
from codaro_jupyter.teacher.intake import suggested_goals


@route("GET", "start")
async def start(app: Application, locale: str = "") -> Start:
    chosen = app.services.settings.language
    language: Language = "ko" if (locale if chosen == "auto" else chosen).lower().startswith("ko") else "en"
    messages = await asyncio.to_thread(catalog, language)
    with speaking(language):
        return Start(display_name=DISPLAY_NAME, language=language, messages=messages, goals=suggested_goals())


@route("GET", "settings")
async def settings(app: Application) -> SettingsView:
    return await asyncio.to_thread(app.services.account.view)


@route("PUT", "settings")
async def change_settings(app: Application, body: SettingsChange) -> SettingsView:
    return await app.services.account.update(body)


@route("GET", "usage")
async def usage(app: Application) -> UsageReport:
    return await asyncio.to_thread(app.services.account.usage)
