"""Draws a chart as SVG, narrow enough for a phone."""

import io
import re
import textwrap
import warnings
from collections.abc import Sequence
from math import isfinite
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from prismbox.lab.report.charts import Chart, Point

# In points. A line holds one estimate, or one line of a label.
WIDTH, SIDE, TICKS = 264, 12, 18
LABEL_LINE, POINT_LINE, ROW_GAP, KEY_LINE = 11, 8, 6, 11
LABEL_LETTERS, TITLE_LETTERS = 50, 44
TEXT_COLOUR, MUTED_COLOUR, GRID_COLOUR = "#1c2030", "#555c72", "#e3e5ec"
# Colours that stay apart under each common kind of colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#1c2030", "#cc79a7", "#946b00")
MARKERS = "osD^vP*"
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "prismbox",
    # Otherwise a $ in a variant's name would begin a formula.
    "text.parse_math": False,
    "font.size": 9,
    "lines.solid_capstyle": "butt",
    "text.color": TEXT_COLOUR,
}
NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


def draw_svg(chart: Chart, series: Sequence[str], *, is_titled: bool = False) -> str:
    """`series` lists every line-up in the report, so that each has one style in all charts."""
    file = io.StringIO()
    with rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        # The reader's browser draws the letters, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        _figure(chart, series, is_titled).savefig(file, format="svg", metadata=NO_METADATA)
    svg = file.getvalue()
    svg = re.sub(r"(?s)<defs>\s*<style.*?</defs>", "", svg[svg.index("<svg") :])
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r"'DejaVu Sans'[^;\"]*", "system-ui, sans-serif", svg)
    return re.sub(r"\s*\n\s*", " ", svg).strip()


def _figure(chart: Chart, series: Sequence[str], is_titled: bool) -> Figure:
    figure = Figure()
    axes = figure.add_axes((0, 0, 1, 1))
    depth = _plot_rows(axes, chart, series)
    shown = dict.fromkeys(point.played_by for row in chart.rows for point in row.points)
    keys = [
        Line2D([], [], label=played_by, linestyle="", **_series_style(played_by, series))
        for played_by in shown
    ]
    if any(row.even_share for row in chart.rows):
        keys.append(
            Line2D([], [], label="even share", color=MUTED_COLOUR, linestyle=":", linewidth=1.2)
        )
    letters = sum(len(str(key.get_label())) + 4 for key in keys)
    columns = len(keys) if letters <= LABEL_LETTERS else 1
    title = textwrap.wrap(chart.title, TITLE_LETTERS) if is_titled else []
    head = KEY_LINE * (len(keys) / columns + len(title)) + 10 + 2 * is_titled
    foot = TICKS + (LABEL_LINE if chart.measure.unit else 0)
    height = head + depth + foot
    figure.set_size_inches(WIDTH / 72, height / 72)
    axes.set_position((SIDE / WIDTH, foot / height, 1 - 2 * SIDE / WIDTH, depth / height))
    figure.legend(
        handles=keys,
        title="\n".join(title),
        title_fontproperties={"weight": "bold"},
        alignment="left",
        loc="upper left",
        ncols=columns,
        frameon=False,
        fontsize=8.5,
        handlelength=1.2,
        handletextpad=0.4,
        columnspacing=1,
        labelspacing=0.3,
        borderaxespad=0.2,
    )
    axes.set_ylim(depth, 0)
    axes.set_yticks([])
    axes.spines[["left", "top", "right"]].set_visible(False)
    axes.spines["bottom"].set_color(MUTED_COLOUR)
    axes.tick_params(colors=MUTED_COLOUR, labelsize=8.5, length=3)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.set_xlabel(chart.measure.unit, color=MUTED_COLOUR, labelpad=2, fontsize=8.5)
    axes.grid(axis="x", color=GRID_COLOUR, linewidth=0.7)
    axes.set_axisbelow(True)
    if chart.measure.unit:
        axes.ticklabel_format(axis="x", style="plain", useOffset=False)
    else:
        low, high = axes.get_xlim()
        axes.set_xlim(max(low, -0.03 * high), min(high, 1.02))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0 if high - low > 0.05 else 1))
    return figure


def _plot_rows(axes: Axes, chart: Chart, series: Sequence[str]) -> float:
    """Draws the rows from the top down, and returns their total height."""
    axes.plot(chart.axis_range, [0] * len(chart.axis_range), linestyle="")
    y = 0.0
    for row in chart.rows:
        for line in textwrap.wrap(row.label, LABEL_LETTERS):
            y += LABEL_LINE
            axes.text(0, y - 2, line, transform=axes.get_yaxis_transform())
        top = y
        for point in row.points:
            _plot_point(axes, point, y + POINT_LINE / 2 + 1, series)
            y += POINT_LINE
        if row.even_share:
            axes.plot([row.even_share] * 2, [top, y + 3], ":", color=MUTED_COLOUR, linewidth=1.2)
        y += ROW_GAP
        axes.axhline(y - 1, color=GRID_COLOUR, linewidth=0.7)
    return y


def _plot_point(axes: Axes, point: Point, y: float, series: Sequence[str]) -> None:
    style = _series_style(point.played_by, series)
    mean, low, high = point.estimate
    if point.spread:
        axes.plot(point.spread, [y, y], color=style["color"], alpha=0.18, linewidth=5.5)
    if isfinite(low):
        axes.plot([low, high], [y, y], color=style["color"], linewidth=1.4)
    axes.plot([mean], [y], **style)


def _series_style(played_by: str, series: Sequence[str]) -> dict[str, Any]:
    at = series.index(played_by) if played_by in series else 0
    return {"color": COLOURS[at % len(COLOURS)], "marker": MARKERS[at % len(MARKERS)], "ms": 4.5}
