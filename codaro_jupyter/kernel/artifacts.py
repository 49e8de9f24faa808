"""What code leaves behind besides values, as plain data: matplotlib figures and files."""

from __future__ import annotations

import io
import json
import os
import sys
import zipfile
from typing import Any


def figures() -> list[list[dict[str, Any]]]:
    """Each open figure as a list of panels, each with its labels and the data that it draws."""
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot is None:
        return []
    drawn = [pyplot.figure(number) for number in pyplot.get_fignums()]
    return [
        [_panel(axes) for axes in figure.axes if axes.get_label() != "<colorbar>"] for figure in drawn if figure.axes
    ]


def close_figures() -> None:
    if "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")


def _panel(axes: Any) -> dict[str, Any]:
    legend = axes.get_legend()
    bars = [group for group in axes.containers if hasattr(group, "datavalues")]
    points = [c.get_offsets().tolist() for c in axes.collections if type(c).__name__ == "PathCollection"]
    lines = [line for line in axes.get_lines() if len(line.get_xydata())]
    sideways = any(group.orientation == "horizontal" for group in bars)
    along = axes.yaxis if sideways else axes.xaxis
    named = type(along.get_major_formatter()).__name__ in ("StrCategoryFormatter", "FixedFormatter", "FuncFormatter")
    heading = axes.get_title() or axes.get_title("left") or axes.get_title("right")
    return {
        "lines": [line.get_xydata().tolist() for line in lines if line.get_linestyle() != "None"],
        "points": points + [line.get_xydata().tolist() for line in lines if line.get_linestyle() == "None"],
        "bars": [[float(size) for size in group.datavalues] for group in bars],
        "direction": ("horizontal" if sideways else "vertical") if bars else "",
        "slices": [p.theta2 - p.theta1 for p in axes.patches if type(p).__name__ == "Wedge"],
        "images": [image.get_array().tolist() for image in axes.images],
        "categories": [label.get_text() for label in along.get_ticklabels()] if named else [],
        "title": heading or (axes.figure.get_suptitle() if len(axes.figure.axes) == 1 else ""),
        "xlabel": axes.get_xlabel(),
        "ylabel": axes.get_ylabel(),
        "legend": [text.get_text() for text in legend.get_texts()] if legend else [],
    }


def file_content(name: str) -> Any:
    """What a file means, apart from how it was saved; None if it is not there."""
    if os.path.isdir(name):
        found = [os.path.join(folder, file) for folder, _dirs, files in os.walk(name) for file in files]
        return {os.path.relpath(path, name).replace(os.sep, "/"): file_content(path) for path in found}
    if not os.path.isfile(name):
        return None
    with open(name, "rb") as file:
        content = file.read()
    suffix = os.path.splitext(name)[1].lower()
    try:
        if suffix == ".json":
            return json.loads(content)
        if suffix == ".xlsx":
            book = __import__("openpyxl").load_workbook(io.BytesIO(content))
            return {sheet.title: [list(row) for row in sheet.values] for sheet in book}
        if suffix == ".zip":
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                return {item.filename: archive.read(item) for item in archive.infolist() if not item.is_dir()}
        if suffix in (".png", ".jpg", ".jpeg", ".pdf", ".svg"):
            # No two renderings have the same bytes; a figure check compares what is drawn.
            return "a picture" if content else ""
        return content.decode("utf-8-sig").replace("\r\n", "\n").rstrip()
    except (ValueError, KeyError, zipfile.BadZipFile):
        return content
