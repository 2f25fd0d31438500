"""Follows each guided game, doing what its words say and nothing else."""

import re

# For each cue, the names of the buttons to tap.
TAPS = {
    "waves": [
        *([f"^Label {label},", f"^Send wave {label}$"] for label in "A4DC"),
        ["^Cell C3", "^Ask C3"],
        ["^Yellow gem", "^Turn$", "^Cell C4", "^Solve$", "^Submit$"],
    ],
    "clues": [
        ["^Nest 1", "^Lift the yellow"],
        ["^Nest 1", "^Lift the blue"],
        ["^black$", "^Guess these four", "^Guess$"],
    ],
    "elements": [
        ["yellow cards in your hand", "^Buy a white$"],
        ["^Give a black", "^Pip", "^Give Pip"],
        ["^Pip", "^Attack Pip"],
        ["^Beat it"],
        ["^Take yellow"],
        ["green cards in your hand", "^Lay green"],
        ["^Block", "^Block"],
        ["^Buy a white One of each", "^Buy a white$"],
        ["black cards? in your hand", "^Discard the black"],
        ["^End turn"],
    ],
    "spectrum": [
        ["^Empty cell.*playable", "^Place"],
        ["^Modifier ×5", "^purple 20, at", "^Hide it there"],
        ["^Empty cell.*playable", "^Place"],
        ["^Pass$"],
        ["^Empty cell.*playable", "^Place"],
        ["^Empty cell.*playable", "^Place"],
    ],
}


def follow(visitor, game, at_each=lambda: None):
    """To the end. Returns what the learner was told."""
    told = []
    for *picks, last in TAPS[game]:
        assert visitor.state() == "deciding"
        told.append(visitor.prompt.inner_text())
        at_each()
        for name in picks:
            visitor.tap(visitor.button(re.compile(name)).first)
        visitor.commit(visitor.button(re.compile(last)))
    assert visitor.state() == "over"
    return [*told, visitor.prompt.inner_text()]
