"""The Class view at full size, against a real server and Chromium: `python -m benchmarks.class_view`."""

import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.large_class import BIG, fill
from benchmarks.timing import report, timed
from tests.browser.lab import Lab, button, chromium, lab_server

FRAMES = 300
# Resolves with the milliseconds between frames.
SCROLL = """async (node, [across, down, frames]) => {
    node.scrollTo(0, 0);
    const times = [];
    while (times.length <= frames) {
        times.push(await new Promise(requestAnimationFrame));
        node.scrollBy(across, down);
    }
    return times.slice(1).map((time, place) => time - times[place]);
}"""


def serve(lab, route):
    first, *later = timed(lambda: lab.request("POST", f"classes/{route}", {"classId": BIG.id}), 10)
    report(f"{route} over HTTP, the first", [first])
    report(f"{route} over HTTP", later)


def main(folder):
    server = lab_server(folder)
    fill(server.data_dir / "codaro/classes/classes.duckdb")
    with server, chromium() as browser:
        lab = Lab(browser, server).load()
        for route in ("heat-map", "report"):
            serve(lab, route)
        lab.command("codaro:open-class")
        tab = lab.page.locator("#codaro-class")
        expect(tab).to_contain_text("Stuck now")
        button(tab, "Heat map").click()
        for name, across, down in (("down", 0, 20), ("down, fast", 0, 80), ("across", 10, 0)):
            gaps = tab.get_by_role("grid").evaluate(SCROLL, [across, down, FRAMES])
            slow = statistics.quantiles(gaps, n=20)[-1]
            print(f"Scrolling {name}: {1000 / statistics.fmean(gaps):.0f} frames/s, 95% within {slow:.0f} ms")
        print(f"{tab.get_by_role('gridcell').count()} cells in the page; load average {os.getloadavg()[0]:.1f}")
        lab.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
