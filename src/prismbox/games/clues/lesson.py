"""The guided game of Colorful Clues: two lifts and a guess."""

from prismbox.engine.hooks.lesson import Cue, Lesson
from prismbox.engine.messages import Message

LESSON = Lesson(
    options={"players": 3, "noise": 8},
    seed=16460,
    moves=[
        Cue(
            Message("Name what the four covers hide."),
            Message(
                "Yours hides blue. Six other colours lie in nests, tinted by the pyramids over "
                "them. Tap nest 1, and lift."
            ),
            ["lift 1 large"],
            Message("Tap nest 1, at the top left, and then Lift."),
        ),
        "lift 4 large",
        "lift 4 medium",
        Cue(
            Message("What is in a nest is under no cover."),
            Message(
                "So red is out. Nest 1 has a bright centre: is it white? Lift its blue to see."
            ),
            ["lift 1 medium"],
            Message("Tap nest 1 again, and lift its blue."),
        ),
        "guess orange cyan purple black",
        "lift 2 large",
        Cue(
            Message("The covers move on each round."),
            Message(
                "You have seen three. No nest has a nearly black centre, so tick black, and guess."
            ),
            ["guess yellow blue purple black"],
            Message("Tick yellow, blue, purple and black, and untick any other."),
        ),
        "guess yellow blue purple black",
    ],
    ending=Message("Of equal guesses the earlier wins, so guess once you dare."),
)
