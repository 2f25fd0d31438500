"""Draws an analysis for the terminal. The verdict comes last, so that it stays in view."""

from collections.abc import Sequence

from rich.text import Text

from prismbox.engine.errors import roughly
from prismbox.engine.messages import listed
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.solver.reports import Analysis
from prismbox.games.waves.text.drawing import (
    GRID_WIDTH,
    answer_row,
    grid,
    key_to,
    miniature,
    per_cent,
)
from prismbox.text.presenter import ACCENT, lines, padded, side_by_side, two_columns

FIGURES = 4  # significant figures of an estimate
RUNNERS_UP = 3
MAX_SUSPECTS = 10
MINES_PER_ROW = 3
MINE_WIDTH = 26

Rows = list[Text | str]


def analysis_text(analysis: Analysis) -> Text:
    if analysis["exact"] and not analysis["count"]:
        return lines([*_board(analysis), "", *_suspects(analysis)])
    if not analysis["count"]:
        verdict = Text("The solver could not work out whether any mine fits.", "bold")
        cause = "Its budget ran out first. Another answer will shorten its search."
        return lines([*_board(analysis), "", verdict, cause])
    return lines([*_board(analysis), "", *_mines(analysis), *_count(analysis), *_advice(analysis)])


def _answers(analysis: Analysis) -> list[tuple[int, Answer]]:
    return [(note["line"], Answer.from_data(note)) for note in analysis["notes"]]


def _board(analysis: Analysis) -> Rows:
    answers = _answers(analysis)
    is_open = analysis["count"] > 0 and not analysis["solved"]
    gems = from_data(analysis["mines"][0] if analysis["solved"] else analysis["certain"])
    odds = {CELLS[cell]: each for cell, each in analysis["odds"].items()} if is_open else {}
    listing = [
        Text(f"{line:>4}{' ?' if line in analysis['suspects'] else '  '} ") + answer_row(answer)
        for line, answer in answers
    ]
    beside = [Text("Line   Answer", "bold"), *listing] if listing else []
    drawn = grid(gems, [answer for _, answer in answers], odds, analysis["sampled"] is not None)
    rows: Rows = [*two_columns(drawn, beside, GRID_WIDTH + 3)]
    if not analysis["mines"]:
        return rows
    rows += side_by_side(key_to(from_data(analysis["mines"][0])))
    if odds:
        rows.append("Each cell: its chance of a gem, in %, over the likeliest colour. A dot is 0.")
    elif is_open:
        rows.append("The solver's budget found too few mines to work out the odds.")
    if is_open and gems:
        rows.append("The gems that are drawn are certain.")
    return rows


def _mines(analysis: Analysis) -> Rows:
    """Draws every mine that fits, if there are several and the analysis lists them all."""
    mines = analysis["mines"]
    if not analysis["exact"] or not 1 < analysis["count"] == len(mines):
        return []
    drawn = [
        [Text(f"  Mine {number}", "bold"), *miniature(from_data(mine))]
        for number, mine in enumerate(mines, 1)
    ]
    rows: Rows = []
    for first in range(0, len(drawn), MINES_PER_ROW):
        joined = zip(*drawn[first : first + MINES_PER_ROW], strict=True)
        rows += [
            *(Text().join(padded(part, MINE_WIDTH) for part in row) for row in joined),
            "",
        ]
    return rows


def _count(analysis: Analysis) -> Rows:
    count, (low, high) = analysis["count"], analysis["interval"]
    if not analysis["exact"]:
        return [
            Text(f"About {roughly(count, FIGURES)} mines fit. This is an estimate.", "bold"),
            f"Its 95% interval is {roughly(low, FIGURES)} to {roughly(high, FIGURES)}.",
        ]
    if not analysis["solved"]:
        return [Text(f"Exactly {count:,} mines fit.", "bold")]
    if count == 1:
        return [Text("Solved: exactly 1 mine fits.", f"bold {ACCENT}")]
    return [
        Text(f"Solved: exactly {count} mines fit, and they are twins.", f"bold {ACCENT}"),
        "No question tells them apart, so each is a right solution.",
    ]


def _advice(analysis: Analysis) -> Rows:
    best, bits = analysis["best_question"], analysis["bits"]
    if best is None:
        return [] if analysis["solved"] else ["The best question could not be worked out."]
    others = [
        each for each in sorted(bits, key=lambda each: -bits[each]) if each != best and bits[each]
    ]
    rows: Rows = [
        Text.assemble("Best question: ", (best, f"bold {ACCENT}"), f", for {bits[best]:.2f} bits.")
    ]
    if others:
        named = (f"{each} ({bits[each]:.2f})" for each in others[:RUNNERS_UP])
        rows.append(f"Runners-up: {listed(named)}.")
    if analysis["sampled"]:
        figures = "odds and bits" if analysis["odds"] else "bits"
        rows.append(f"The {figures} rest on a sample worth {analysis['sampled']:,} mines.")
    return rows


def _suspects(analysis: Analysis) -> Rows:
    verdict = Text("No mine fits, so at least one answer is wrong.", "bold")
    if analysis["suspects"]:
        heading = "Without any one of these answers, a mine fits:"
        rows: Rows = [verdict, heading, *_corrections(analysis)]
        if not analysis["all_suspects"]:
            rows.append("Some other lines could not be checked within the budget.")
        return rows
    if pairs := analysis["suspect_pairs"]:
        written = dict(_answers(analysis))
        named = [
            "  " + " and ".join(f"line {line} ({written[line]})" for line in pair) for pair in pairs
        ]
        alone = "explains it" if analysis["all_suspects"] else "was found to explain it"
        return [
            verdict,
            f"No one line {alone}. Without two together, a mine fits:",
            *_shortened(named),
        ]
    return [
        verdict,
        "No line or pair of lines was found to explain it. Check the labels against your",
        "board, and whether the game has the --diamond or the --blackbody.",
    ]


def _corrections(analysis: Analysis) -> Rows:
    written = dict(_answers(analysis))
    suspects = zip(analysis["suspects"], analysis["chances"], analysis["corrections"], strict=True)
    rows = [
        f"{line:>6}  {per_cent(chance):>5}%  {written[line]!s:<21}{correction}"
        for line, chance, correction in suspects
    ]
    return [Text(f"  Line  Chance  {'Noted':<21}Probably", "bold"), *_shortened(rows)]


def _shortened(rows: Sequence[str]) -> list[str]:
    if len(rows) <= MAX_SUSPECTS:
        return list(rows)
    return [*rows[:MAX_SUSPECTS], f"  and {len(rows) - MAX_SUSPECTS} more, which --json lists."]
