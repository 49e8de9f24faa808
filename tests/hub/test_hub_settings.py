"""Hubs that are set up otherwise than the trial is."""

import asyncio
import ssl
from contextlib import closing

from certipy import Certipy
from jupyterhub.utils import make_ssl_context
from tornado import httpserver, netutil, web

from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.hub.groups import LEARN, Groups
from tests.hub.live_hub import A, SideService


def test_under_a_base_url_the_service_answers_at_the_documented_address_too(hub, tmp_path):
    with SideService(hub, tmp_path, {"JUPYTERHUB_SERVICE_PREFIX": "/jupyter/services/codaro/"}) as service:
        assert service.ask("learner-1", "status")["user"] == "learner-1"
        service.service_url = service.service_url.replace("/services/", "/jupyter/services/")
        assert service.ask("learner-1", "status")["user"] == "learner-1"


class GroupList(web.RequestHandler):
    def get(self):
        self.write({"items": [{"name": "class-a", "users": ["learner-1"]}], "_pagination": {"next": None}})


def test_groups_are_read_from_an_api_that_asks_for_the_hubs_certificates(tmp_path, monkeypatch):
    issuer = Certipy(store_dir=str(tmp_path / "certificates"))
    authority = issuer.create_ca("authority")["files"]["cert"]
    pair = issuer.create_signed_pair("local", "authority", alt_names=["IP:127.0.0.1"])["files"]
    for name, path in (("KEYFILE", pair["key"]), ("CERTFILE", pair["cert"]), ("CLIENT_CA", authority)):
        monkeypatch.setenv(f"JUPYTERHUB_SSL_{name}", path)
    tls = make_ssl_context(pair["key"], pair["cert"], cafile=authority, purpose=ssl.Purpose.CLIENT_AUTH)

    async def joined(store):
        (socket,) = netutil.bind_sockets(0, "127.0.0.1")
        server = httpserver.HTTPServer(web.Application([("/hub/api/groups", GroupList)]), ssl_options=tls)
        server.add_socket(socket)
        groups = Groups(store, f"https://127.0.0.1:{socket.getsockname()[1]}/hub/api", "token", "class-")
        try:
            return (await groups.visitor("learner-1", [LEARN])).joined
        finally:
            await groups.close()
            server.stop()

    with closing(ClassStore(tmp_path / "classes.duckdb")) as store:
        assert asyncio.run(joined(store)) == {A}
