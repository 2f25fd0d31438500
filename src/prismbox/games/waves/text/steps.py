"""Draws proved steps for the terminal: each one's sentence, over a small picture of it."""

from rich.text import Text

from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.explanation.reports import Explanation, ProvedStep
from prismbox.games.waves.text.drawing import answer_row, miniature
from prismbox.text.presenter import lines, two_columns

KEY = "× is known to be empty, and * is emptied by the step."
PICTURE_WIDTH = 26


def picture_of(step: ProvedStep) -> list[Text]:
    """Draws the cells and gems known after the step, if any, beside the answers it rests on."""
    known, found = step["known"], step["found"]
    marks = {CELLS[name]: "×" for name in known["empty"]}
    marks |= {CELLS[name]: "*" for name in (*found["empty"], *step["then_empty"])}
    gems = from_data(known["gems"] | found["gems"])
    if not marks and not gems:
        return []
    cited = [Text(), *(answer_row(Answer.from_data(each)) for each in step["answers"])]
    return two_columns(miniature(gems, marks), cited, PICTURE_WIDTH)


def explanation_text(explanation: Explanation) -> Text:
    steps, end = explanation["steps"], explanation["end"]
    rows: list[Text | str] = [KEY, ""] if steps else []
    for number, step in enumerate(steps, 1):
        heading = f"Step {number} of {len(steps)}. "
        rows += [Text.assemble((heading, "bold"), step["text"]), *picture_of(step), ""]
    return lines([*rows, Text(end["text"] if end else "", "bold")])
