"""The guided game of Colorful Clues: two lifts and a guess."""

from prismbox.engine.lesson import Cue, Lesson

LESSON = Lesson(
    options={"players": 3, "noise": 8},
    seed=16460,
    moves=[
        Cue(
            "Name what the four covers hide.",
            "Yours hides blue. The other six colours are in nests. Tap the yellow nest, and lift.",
            ["lift 1 large"],
            "Tap the nest at the top left, and then Lift.",
        ),
        "lift 4 large",
        "lift 4 medium",
        Cue(
            "Light mixes through a nest.",
            "Its centre is brighter than its blue: is white inside? Lift that blue to see.",
            ["lift 1 medium"],
            "Tap the nest at the top left again, and lift its blue.",
        ),
        "guess orange cyan purple black",
        "lift 2 large",
        Cue(
            "The covers move on each round.",
            "You have seen three. No nest has a nearly black centre, so tick black, and guess.",
            ["guess yellow blue purple black"],
            "Keep the three that you saw ticked, and add black.",
        ),
        "guess yellow blue purple black",
    ],
    ending="Of equal guesses the earlier wins, so guess once you dare.",
)
