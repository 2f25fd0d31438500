"""The guided game of Spectrum!: the second half of a round for three."""

from prismbox.engine.hooks.lesson import Cue, Lesson, one_move
from prismbox.engine.messages import Message
from prismbox.engine.state import State

MOVES_PLAYED = 24
RIVAL = "Bix"


def _lead_in(state: State) -> None:
    for _ in range(MOVES_PLAYED):
        seat = state.to_act[0]
        legal = state.legal_actions(seat)
        state.apply(seat, "pass" if "pass" in legal else legal[0])


def _place(rule: str, why: str, placement: str) -> Cue:
    return one_move(
        rule, why, Message("[“it” is a tile] Place it in the lit cell."), f"place {placement}"
    )


LESSON = Lesson(
    options={"players": 3, "rounds": 1},
    seed=926,
    lead_in=_lead_in,
    moves=[
        _place(
            Message("A tile must match all it touches."),
            Message("Match colour or number. You join halfway, with a yellow 60."),
            "yellow 60 at 3,-2",
        ),
        "pass",
        "place yellow 20 at 1,2",
        Cue(
            Message("Each tile brings a modifier chance."),
            Message(
                "The player two turns ahead gets it: you. Tap your ×5, then the lit purple 20."
            ),
            ["put x5 in 0,2"],
            Message("Tap your ×5, then the lit tile, and hide it there."),
        ),
        "place red 60 at -1,0",
        "pass",
        _place(
            Message("Join three alike, and you score them."),
            Message("Your ×5 will multiply its tile, and your purple 50 makes three."),
            "purple 50 at -1,3",
        ),
        "put x-5 in 2,-1",
        "place yellow 10 at 0,2",
        Cue(
            Message("Modifiers stay secret until scoring."),
            Message(
                "[Pass is a button] {who, name} just hid one. You need not use a chance: Pass.",
                who=RIVAL,
            ),
            ["pass"],
            Message("[Pass is the button that adds no modifier] Tap Pass."),
        ),
        "place yellow 70 at 4,-2",
        "pass",
        _place(
            Message("A black is any colour."),
            Message(
                "[“Yours” is a black tile] Yours would take the yellows, and with them the white "
                "−100 that they touch."
            ),
            "black 0 at 5,-2",
        ),
        "pass",
        "place blue 10 at -1,3",
        "pass",
        "place blue 40 at -1,4",
        "pass",
        _place(
            Message("Your last tile ends the round."),
            Message(
                "[“theirs” and “Yours” are tiles] The others pay for theirs. "
                "Yours is a white, which fits anywhere."
            ),
            "white -100 at 3,-3",
        ),
    ],
    ending=Message(
        "{who, name}'s ×−5 turned your white into +500. A match has several rounds.", who=RIVAL
    ),
)
