"""What a lab run reported, as JSON data."""

import csv
import html
import re

FIGURE = re.compile(r"<figcaption>(.*?)</figcaption>(.*?)</figure>", re.S)
ROW = re.compile(r'<tr><th scope="row">(.*?)</th>(.*?)</tr>', re.S)
CELL = re.compile(r"<td>(.*?)</td>", re.S)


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


def games_in(folder):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
