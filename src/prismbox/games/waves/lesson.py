"""The guided game of Waves: five questions that find one gem."""

from prismbox.engine.hooks.lesson import Cue, Lesson, one_move
from prismbox.games.waves.board.mine import from_data

OTHERS = {
    "red": [[0, 6], [1, 7], [2, 6], [3, 7]],
    "blue": [[7, 3], [9, 1], [9, 5]],
    "white-triangle": [[4, 6], [6, 4], [8, 6]],
    "white-rhombus": [[5, 2], [6, 1], [6, 3], [7, 2]],
}
MINE = {**OTHERS, "yellow": [[2, 2], [4, 2], [4, 4]]}
# The page draws each wave's true route through this mine, and puts the given gems on the sheet.
TRACING = {"mine": MINE, "given": {}}


def _wave(rule: str, text: str, label: str) -> Cue:
    ask = f"Tap label {label}, and send its wave."
    return one_move(rule, text, ask, f"wave {label}", TRACING)


LESSON = Lesson(
    options={"players": 1},
    seed=0,
    given={"mine": MINE},
    moves=[
        _wave(
            "Five gems are hidden.",
            "Waves find them. For now, you see each route.",
            "A",
        ),
        _wave("No gem, no colour.", "It ran straight to 11, so row A is empty.", "4"),
        _wave("A flat side sends a wave back,", "in that gem's colour: yellow.", "D"),
        _wave("A slope turns a wave.", "In at D and out at L: it turned at D4.", "C"),
        Cue(
            "Colours mix like paint.",
            "Orange ▲● met yellow ● and red ▲. You may also ask about a cell: tap C3.",
            ["cell C3"],
            "Tap the cell in row C and column 3, and ask.",
            TRACING,
        ),
        Cue(
            "Make your draft fit every answer.",
            "We placed four gems. Tap the yellow one, then Turn, then cell C4, and Solve.",
            ["solve", *(placement.action for placement in from_data(MINE))],
            "The yellow gem's square corner belongs at the top right of C4.",
            {"mine": MINE, "given": OTHERS},
        ),
    ],
    ending="In a real game you see no routes, find all five gems, and have two tries.",
)
