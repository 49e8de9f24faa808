"""The Library view."""

import asyncio

from codaro_jupyter.learner.browsing import Browser, LibraryOverview, LibraryPage, LibraryQuery
from codaro_jupyter.server.application import Application
from codaro_jupyter.server.routing import route

MAX_MATCHES = 500
"""Enough for a filter to have something left to show."""


@route("GET", "library")
async def overview(app: Application) -> LibraryOverview:
    """Also picks up changed lesson files, which a search as one types has no time for."""

    def read() -> LibraryOverview:
        app.services.catalog.refresh()
        return Browser(app.services.catalog, app.services.record).overview()

    return await asyncio.to_thread(read)


@route("POST", "library/lessons")
async def lessons(app: Application, body: LibraryQuery) -> LibraryPage:
    def read() -> LibraryPage:
        browser = Browser(app.services.catalog, app.services.record)
        if not body.text.strip():
            return browser.page(body)
        found = app.services.finder.search(body.text, MAX_MATCHES)
        return browser.page(body, [match.id for match in found.matches]).model_copy(update={"notice": found.notice})

    return await asyncio.to_thread(read)
