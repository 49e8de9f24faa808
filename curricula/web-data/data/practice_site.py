"""A small made-up website for the web lessons. It runs inside your notebook, and only this computer can reach it."""

import json
import os
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, urlsplit

HOST = "127.0.0.1"
JSON = "application/json"
HTML = "text/html; charset=utf-8"
Reply = tuple[int, str, str]

STATIONS = [
    {"id": 1, "name": "Harbour", "area": "Old Town", "bikes": {"classic": 4, "electric": 2}},
    {"id": 2, "name": "Market", "area": "Old Town", "bikes": {"classic": 7}},
    {"id": 3, "name": "Campus", "area": "Parks & Hills", "bikes": {"classic": 0, "electric": 5}},
    {"id": 4, "name": "Zoo", "area": "Parks & Hills", "bikes": {"classic": 1, "electric": 0}},
    {"id": 5, "name": "Ferry", "area": "Docks", "bikes": {"classic": 3, "electric": 1}},
]
BROKEN_STATION = "13"
TRIP_MINUTES = {"1": [12, 7, 31, 18, 9, 22, 5], "2": [14, 6, 25], "3": [40, 8, 11, 16]}
TRIPS_PER_PAGE = 3

EVENTS = [
    [("Jazz by the river", "Bandstand", "music"), ("Bread for beginners", "Town hall", "class")],
    [("Night market", "Harbour", "food"), ("Choir & friends", "Town hall", "music")],
    [("Repair café", "Library", "class")],
]
SHOP = {
    "monday": [
        [("Tent", "$1,049.00"), ("Stove", "$64.50"), ("Lantern", "$22.00")],
        [("Backpack", "$120.00"), ("Kettle", "Sold out"), ("Compass", "$15.00")],
    ],
    "friday": [
        [("Tent", "$899.00"), ("Stove", "$69.00"), ("Lantern", "Sold out")],
        [("Backpack", "$90.00"), ("Kettle", "$18.00"), ("Compass", "$14.50")],
        [("Hammock", "$45.00")],
    ],
}


def _data(value: object, status: int = 200) -> Reply:
    return status, JSON, json.dumps(value)


def _api(route: list[str], query: dict[str, str]) -> Reply:
    match route:
        case ["status"]:
            return _data({"city": "Port Willow", "open": True})
        case ["stations"]:
            return _data([station for station in STATIONS if query.get("area") in (None, station["area"])])
        case ["stations", number]:
            if number == BROKEN_STATION:
                return _data({"error": "this station is not answering"}, 503)
            for station in STATIONS:
                if str(station["id"]) == number:
                    return _data(station)
        case ["trips"]:
            page = query.get("page", "1")
            if not page.isdecimal() or int(page) < 1:
                return _data({"error": "page must be a whole number from 1 up"}, 400)
            minutes = TRIP_MINUTES.get(query.get("station", ""), [])
            end = int(page) * TRIPS_PER_PAGE
            following = int(page) + 1 if end < len(minutes) else None
            return _data({"minutes": minutes[end - TRIPS_PER_PAGE : end], "next_page": following})
    return _data({"error": "not found"}, 404)


def _page(title: str, cards: list[str], number: int, last: int) -> Reply:
    links = [f'<a class="previous" href="{number - 1}.html">Back</a>'] if number > 1 else []
    links += [f'<a class="next" href="{number + 1}.html">More</a>'] if number < last else []
    lines = ["<html><body>", f"<h1>{title}</h1>", *cards, *links, "</body></html>"]
    return 200, HTML, "\n".join(lines).replace(" & ", " &amp; ")


def _reply(path: str, query: dict[str, str]) -> Reply:
    match path.removesuffix(".html").split("/")[1:]:
        case ["api", *route]:
            return _api(route, query)
        case ["events", page] if page.isdecimal() and 1 <= int(page) <= len(EVENTS):
            cards = [
                f'<div class="event {kind}">\n  <h2>{name}</h2>\n  <span class="place">{place}</span>\n</div>'
                for name, place, kind in EVENTS[int(page) - 1]
            ]
            return _page("What's on in Port Willow", cards, int(page), len(EVENTS))
        case ["shop", day, page] if page.isdecimal() and 1 <= int(page) <= len(SHOP.get(day, [])):
            cards = [
                f'<div class="product">\n  <h2>{name}</h2>\n  <span class="price"> {price} </span>\n</div>'
                for name, price in SHOP[day][int(page) - 1]
            ]
            return _page("Trailhead camping shop", cards, int(page), len(SHOP[day]))
    return 404, HTML, "<html><body><h1>Page not found</h1></body></html>"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        address = urlsplit(self.path)
        status, kind, text = _reply(address.path, dict(parse_qsl(address.query)))
        body = text.encode("utf-8")
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would clutter the notebook."""


@cache
def _port() -> int:
    # Not HTTPServer: it looks up this computer's name first, which can take seconds.
    server = ThreadingTCPServer((HOST, 0), _Handler)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_address[1]


def start_site() -> str:
    """Start the site, unless it is running already, and return its address."""
    # A school's or company's proxy cannot reach a server on this computer.
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    if direct != "*" and HOST not in direct.split(","):
        os.environ["no_proxy"] = f"{direct},{HOST}".lstrip(",")
    return f"http://{HOST}:{_port()}"
