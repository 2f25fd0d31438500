"""Times each built-in study, and draws the charts of `docs/designers/findings.md`.

Given a folder, it keeps the reports there. A run that the folder holds already is resumed.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from prismbox.lab.analysis.results import Results
from prismbox.lab.report.charts import Chart, chart_of, question_charts
from prismbox.lab.report.svg import draw_svg
from prismbox.lab.run.journal import open_journal
from prismbox.lab.study.reader import built_in, read_study

IMAGES = Path(__file__).parents[2] / "docs" / "images" / "findings"
# For each chart, its measure and the questions, counted from 0, whose variants it shows.
CHARTS = {
    "clues": {
        "dark-blue": ("perfect_guesses", [0]),
        "starter": ("starter_wins", [1]),
        "waiting": ("one_bot_wins", [4, 5]),
    },
    "elements": {
        "battle": ("attacker_wins", [0, 1, 2, 5]),
        "skill": ("skill", [0, 1, 2, 5]),
        "attacks": ("one_bot_wins", [3]),
        "last-mover": ("last_mover_wins", [4]),
    },
    "spectrum": {
        "starter": ("starter_wins", [0]),
        "modifiers": ("modifiers_decide", [1]),
        "stalemates": ("stalemates", [2]),
        "lists": ("modifiers_decide", [3]),
    },
    "waves": {
        "starter": ("starter_wins", [0]),
        "pieces": ("questions", [1]),
        "openings": (None, [2]),
        "mines": (None, [3]),
    },
}


def chart(results: Results, measure: str | None, numbers: list[int]) -> Chart:
    """With no measure, the question's own first chart."""
    questions = [results.study.questions[number] for number in numbers]
    if measure is None:
        return next(question_charts(results, questions[0]))
    wanted = {name for each in questions for name in (each.against, *each.variants)}
    in_order = dict.fromkeys(t.variant for t in results.study.tables if t.variant in wanted)
    return chart_of(results, measure, list(in_order))


def main(folder: Path) -> None:
    IMAGES.mkdir(exist_ok=True)
    for name in built_in():
        command = [sys.executable, "-m", "prismbox", "lab", "run", name, "--out", folder / name]
        start = time.perf_counter()
        subprocess.run([*command, "--workers", "2"], check=True, capture_output=True)
        minutes, study = (time.perf_counter() - start) / 60, read_study(name)
        games = sum(table.games for table in study.tables)
        print(f"{name}: {games:,} games in {minutes:.1f} minutes", flush=True)
        with open_journal(folder / name) as journal:
            results = Results(study, journal)
            for topic, shown in CHARTS[name].items():
                svg = draw_svg(chart(results, *shown), ["easy bots", "medium bots"], is_titled=True)
                (IMAGES / f"{name}-{topic}.svg").write_text(svg + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if len(sys.argv) > 1 else scratch))
