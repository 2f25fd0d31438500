"""A chart as SVG, narrow enough for a phone. Each series has a shape as well as a colour."""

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
INK, QUIET, GRID = "#1c2030", "#555c72", "#e3e5ec"
# Colours that stay apart under each common kind of colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#1c2030", "#cc79a7", "#946b00")
MARKERS = "osD^vP*"
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "prismbox",
    # Or a $ in a variant's name would begin a formula.
    "text.parse_math": False,
    "font.size": 9,
    "lines.solid_capstyle": "butt",
    "text.color": INK,
}
NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


def svg_of(chart: Chart, series: Sequence[str], *, is_titled: bool = False) -> str:
    """`series` are all who appear in the report, so that each looks the same throughout."""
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
    depth = _plot(axes, chart, series)
    shown = [*dict.fromkeys(point.who for row in chart.rows for point in row.points)]
    keys = [Line2D([], [], label=who, linestyle="", **_look(who, series)) for who in shown]
    if any(row.even_share for row in chart.rows):
        keys.append(Line2D([], [], label="even share", color=QUIET, linestyle=":", linewidth=1.2))
    columns = (
        len(keys) if sum(len(str(key.get_label())) + 4 for key in keys) <= LABEL_LETTERS else 1
    )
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
    axes.spines["bottom"].set_color(QUIET)
    axes.tick_params(colors=QUIET, labelsize=8.5, length=3)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.set_xlabel(chart.measure.unit, color=QUIET, labelpad=2, fontsize=8.5)
    axes.grid(axis="x", color=GRID, linewidth=0.7)
    axes.set_axisbelow(True)
    if chart.measure.unit:
        axes.ticklabel_format(axis="x", style="plain", useOffset=False)
    else:
        low, high = axes.get_xlim()
        axes.set_xlim(max(low, -0.03 * high), min(high, 1.02))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0 if high - low > 0.05 else 1))
    return figure


def _plot(axes: Axes, chart: Chart, series: Sequence[str]) -> float:
    """Gives how far down it reached."""
    axes.plot(chart.reach, [0] * len(chart.reach), linestyle="")
    y = 0.0
    for row in chart.rows:
        for line in textwrap.wrap(row.label, LABEL_LETTERS):
            y += LABEL_LINE
            axes.text(0, y - 2, line, transform=axes.get_yaxis_transform())
        top = y
        for point in row.points:
            _draw(axes, point, y + POINT_LINE / 2 + 1, series)
            y += POINT_LINE
        if row.even_share:
            axes.plot([row.even_share] * 2, [top, y + 3], ":", color=QUIET, linewidth=1.2)
        y += ROW_GAP
        axes.axhline(y - 1, color=GRID, linewidth=0.7)
    return y


def _draw(axes: Axes, point: Point, y: float, series: Sequence[str]) -> None:
    look = _look(point.who, series)
    mean, low, high = point.estimate
    if point.spread:
        axes.plot(point.spread, [y, y], color=look["color"], alpha=0.18, linewidth=5.5)
    if isfinite(low):
        axes.plot([low, high], [y, y], color=look["color"], linewidth=1.4)
    axes.plot([mean], [y], **look)


def _look(who: str, series: Sequence[str]) -> dict[str, Any]:
    at = series.index(who) if who in series else 0
    return {"color": COLOURS[at % len(COLOURS)], "marker": MARKERS[at % len(MARKERS)], "ms": 4.5}
