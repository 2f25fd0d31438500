"""The guided game of Colorful Clues: two lifts and a guess."""

from prismbox.engine.hooks.lesson import Cue, Lesson

LESSON = Lesson(
    options={"players": 3, "noise": 8},
    seed=16460,
    moves=[
        Cue(
            "Name what the four covers hide.",
            "Yours hides blue. Six other colours lie in nests, tinted by the pyramids over them. "
            "Tap nest 1, and lift.",
            ["lift 1 large"],
            "Tap nest 1, at the top left, and then Lift.",
        ),
        "lift 4 large",
        "lift 4 medium",
        Cue(
            "What is in a nest is under no cover,",
            "so red is out. Nest 1 has a bright centre: is it white? Lift its blue to see.",
            ["lift 1 medium"],
            "Tap nest 1 again, and lift its blue.",
        ),
        "guess orange cyan purple black",
        "lift 2 large",
        Cue(
            "The covers move on each round.",
            "You have seen three. No nest has a nearly black centre, so tick black, and guess.",
            ["guess yellow blue purple black"],
            "Tick yellow, blue, purple and black, and untick any other.",
        ),
        "guess yellow blue purple black",
    ],
    ending="Of equal guesses the earlier wins, so guess once you dare.",
)
