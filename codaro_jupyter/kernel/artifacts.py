"""What code leaves behind besides values, as plain data: matplotlib figures and files."""

from __future__ import annotations

import csv
import io
import json
import math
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
    legend = _legend(axes)
    bars = _bar_groups(axes)
    wedges = [patch for patch in axes.patches if type(patch).__name__ == "Wedge"]
    series = _series(axes, bars, legend)
    names = [name for _kind, _data, name in series]
    sideways = any(group.orientation == "horizontal" for group in bars)
    along = axes.yaxis if sideways else axes.xaxis
    named = type(along.get_major_formatter()).__name__ in ("StrCategoryFormatter", "FixedFormatter", "FuncFormatter")
    heading = axes.get_title() or axes.get_title("left") or axes.get_title("right")
    alone = len(axes.figure.axes) == 1
    panel: dict[str, Any] = {
        kind: [data for found, data, _name in series if found == kind] for kind in ("lines", "points", "bars")
    }
    # A band around a line is often a random estimate, so areas count only where they are the chart.
    areas = [] if series else [c for c in axes.collections if type(c).__name__.endswith("PolyCollection")]
    stacked = any(bar.get_x() if sideways else bar.get_y() for group in bars for bar in group)
    touching, places = _bar_places(bars[0], sideways) if len(bars) == 1 and not named else (False, [])
    slices = [wedge.get_label() for wedge in wedges if wedge.get_label()[:1] not in ("", "_")]
    return {
        **panel,
        "areas": [sorted({tuple(xy) for path in c.get_paths() for xy in path.vertices.tolist()}) for c in areas],
        "histogram": touching,
        "direction": ("horizontal" if sideways else "vertical") if bars else "",
        "stacking": ("stacked" if stacked else "not stacked") if len(bars) > 1 else "",
        "slices": [wedge.theta2 - wedge.theta1 for wedge in wedges],
        "images": [image.get_array().tolist() for image in axes.images],
        "categories": slices or ([label.get_text() for label in along.get_ticklabels()] if named else places),
        "scales": [
            f"{axis.axis_name}: {axis.get_scale()}" for axis in (axes.xaxis, axes.yaxis) if axis.get_scale() != "linear"
        ],
        "title": heading or (axes.figure.get_suptitle() if alone else ""),
        "suptitle": "" if alone else axes.figure.get_suptitle(),
        "xlabel": axes.get_xlabel(),
        "ylabel": axes.get_ylabel(),
        "legend": names if sorted(names) == sorted(legend) else sorted(legend),
    }


def _legend(axes: Any) -> list[str]:
    """The panel's own or, failing that, its part of the whole figure's."""
    if axes.get_legend():
        return [text.get_text() for text in axes.get_legend().get_texts()]
    names = [text.get_text() for legend in axes.figure.legends for text in legend.get_texts()]
    own = axes.get_legend_handles_labels()[1]
    return names if len(axes.figure.axes) == 1 else [name for name in dict.fromkeys(names) if name in own]


def _bar_groups(axes: Any) -> list[Any]:
    """Bars that were drawn one call each, side by side, are the same chart as one call for all of them."""
    groups = [group for group in axes.containers if hasattr(group, "datavalues")]
    if len(groups) < 2 or any(len(group) != 1 for group in groups) or _legend(axes):
        return groups
    if any(group[0].get_x() if group.orientation == "horizontal" else group[0].get_y() for group in groups):
        return groups
    if len({group[0].get_xy() for group in groups}) < len(groups):  # One hides another.
        return groups
    sizes = [group.datavalues[0] for group in groups]
    return [type(groups[0])([group[0] for group in groups], datavalues=sizes, orientation=groups[0].orientation)]


def _series(axes: Any, bars: list[Any], legend: list[str]) -> list[tuple[str, list[Any], str]]:
    """The kind, data and name of each, sorted by data, since the order of drawing does not change a chart."""
    found = [
        ("points" if line.get_linestyle() == "None" else "lines", line.get_xydata().tolist(), line.get_label())
        for line in axes.get_lines()
        if len(line.get_xydata())
    ]
    dots = [c for c in axes.collections if type(c).__name__ == "PathCollection"]
    found += [("points", c.get_offsets().tolist(), c.get_label()) for c in dots]
    found += [("bars", [float(size) for size in group.datavalues], group.get_label()) for group in bars]
    if len(legend) == len(found) and not any(name in legend for _kind, _data, name in found):
        found = [(kind, data, name) for (kind, data, _unnamed), name in zip(found, legend)]  # noqa: B905
    numpy = sys.modules["numpy"]
    return sorted(
        found, key=lambda one: (one[0], numpy.nan_to_num(numpy.array(one[1], float)).round(6).tolist(), str(one[2]))
    )


def _bar_places(bars: Any, sideways: bool) -> tuple[bool, list[str]]:
    """On an axis of numbers: whether the bars touch, and where their middles are, unless that is just 0, 1, 2."""
    spans = [(bar.get_y(), bar.get_height()) if sideways else (bar.get_x(), bar.get_width()) for bar in bars]
    touching = len(spans) > 1 and math.isclose(sum(spans[0]), spans[1][0], rel_tol=1e-6, abs_tol=1e-9)
    places = [f"{round(start + width / 2, 9) + 0:.7g}" for start, width in spans]
    return touching, [] if places == [str(n) for n in range(len(spans))] else places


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
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
        if suffix == ".csv":
            # Written again, so that quotes which change nothing do not count.
            plain = io.StringIO()
            csv.writer(plain, lineterminator="\n").writerows(csv.reader(io.StringIO(text)))
            text = plain.getvalue()
        return text.rstrip()
    except (ValueError, KeyError, csv.Error, zipfile.BadZipFile):
        return content
