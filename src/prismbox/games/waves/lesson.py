"""The guided game of Waves: five questions that find one gem."""

from prismbox.engine.hooks.lesson import Cue, Lesson, one_move
from prismbox.engine.messages import Message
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


def _wave(rule: Message, text: Message, label: str) -> Cue:
    ask = Message("Tap label {entry, label}, and send its wave.", entry=label)
    return one_move(rule, text, ask, f"wave {label}", TRACING)


LESSON = Lesson(
    options={"players": 1},
    seed=0,
    given={"mine": MINE},
    moves=[
        _wave(
            Message("Five gems are hidden."),
            Message("[“them” is the gems] Waves find them. For now, you see each route."),
            "A",
        ),
        _wave(
            Message("No gem, no colour."),
            Message("[“it” is a wave] It ran straight to 11, so row A is empty."),
            "4",
        ),
        _wave(
            Message("A flat side sends a wave back."),
            Message("[“it” is a wave] That gem coloured it yellow."),
            "D",
        ),
        _wave(
            Message("A slope turns a wave."),
            Message("[“it” is a wave] In at D and out at L: it turned at D4."),
            "C",
        ),
        Cue(
            Message("Colours mix like paint."),
            Message("Orange ▲● met yellow ● and red ▲. You may also ask about a cell: tap C3."),
            ["cell C3"],
            Message("Tap the cell in row C and column 3, and ask."),
            TRACING,
        ),
        Cue(
            Message("Make your draft fit every answer."),
            Message(
                "[Turn and Solve are buttons] We placed four gems. Tap the yellow one, then Turn, "
                "then cell C4, and Solve."
            ),
            ["solve", *(placement.action for placement in from_data(MINE))],
            Message("The yellow gem's square corner belongs at the top right of C4."),
            {"mine": MINE, "given": OTHERS},
        ),
    ],
    ending=Message("In a real game you see no routes, find all five gems, and have two tries."),
)
