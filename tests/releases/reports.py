"""Runs of the lab, and what they reported, as JSON data."""

import csv
import html
import os
import re
from importlib.metadata import distribution

from tests.serving import ROOT

FIGURE = re.compile(r"<figcaption>(.*?)</figcaption>(.*?)</figure>", re.S)
ROW = re.compile(r'<tr><th scope="row">(.*?)</th>(.*?)</tr>', re.S)
CELL = re.compile(r"<td>(.*?)</td>", re.S)
PEOPLES_TABLE = re.compile(r'<table class="grid people">.*?</table>', re.S)
BOLD = re.compile(r"<b>(.*?)</b>", re.S)


def numbered(version, site):
    """The variables for a process in which today's code has that version number."""
    (info := site / f"prismbox-{version}.dist-info").mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Name: prismbox\nVersion: {version}\n", encoding="utf-8")
    points = distribution("prismbox").read_text("entry_points.txt")
    (info / "entry_points.txt").write_text(points, encoding="utf-8")
    return {"PYTHONPATH": os.pathsep.join(map(str, [site, ROOT / "src", ROOT]))}


def playtest_arguments(playtest, out):
    study, export = playtest / "study.toml", playtest / "games.jsonl"
    return ["lab", "run", str(study), f"--records={export}", f"--out={out}", "--workers=1"]


def _text(markup):
    return html.unescape(re.sub(r"<.*?>", "", markup)).strip()


def figures_in(folder):
    """By chart and row: the mean, its interval and the size of the sample."""
    report = (folder / "report.html").read_text(encoding="utf-8")
    return {
        _text(title): {
            _text(name): [*map(_text, CELL.findall(cells))] for name, cells in ROW.findall(chart)
        }
        for title, chart in FIGURE.findall(report)
    }


def _rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def games_in(folder):
    return _rows_in(folder / "games.csv")


def people_in(folder):
    """Their games and feedback, and by variant their rating, minutes and games abandoned."""
    (table,) = PEOPLES_TABLE.findall((folder / "report.html").read_text(encoding="utf-8"))
    return {
        "games": [game for game in games_in(folder) if game["source"]],
        "feedback": _rows_in(folder / "feedback.csv"),
        "variants": [
            {"variant": _text(name), "figures": BOLD.findall(cells)}
            for name, cells in ROW.findall(table)
        ],
    }


def with_columns_of(expected, rows):
    """Without the columns that were added later."""
    return [{name: now[name] for name in then} for now, then in zip(rows, expected, strict=True)]
