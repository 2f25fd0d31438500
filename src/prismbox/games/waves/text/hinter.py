"""The terminal's `hint` and `deduce`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from prismbox.games.waves.board.mine import Mine, MineData, from_data
from prismbox.games.waves.explanation.facts import Fact, from_findings
from prismbox.games.waves.hints import Step, hint, next_deduction
from prismbox.games.waves.text.sheet import place_of, short_name
from prismbox.games.waves.text.steps import KEY, picture_of
from prismbox.games.waves.view import WavesView, hunted_answers
from prismbox.text.presenter import lines

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

# Each hint's step, or None for the deduction, and the line that offers the next.
HINTS: tuple[tuple[Step | None, str | None], ...] = (
    ("conflict", "Type 'hint' again for the next deduction."),
    (None, "Type 'hint' again for a good question."),
    ("question", "Type 'hint' again for a certain gem."),
    ("piece", None),
)


class Hinter:
    """Remembers which hint is next, and what the deductions have shown."""

    def __init__(self, game: Waves) -> None:
        self._game = game
        self._last: tuple[object, int] = (None, 0)  # its position, and the next hint
        self._shown: list[Fact] = []

    def hint(self, view: WavesView, draft: Mine) -> Text:
        """Gives the next hint. They start again when an answer or the draft changes."""
        position = (hunted_answers(self._game, view), draft)
        at = self._last[1] if self._last[0] == position else 0
        step, offer = HINTS[at]
        if step:
            given = hint(self._game, view, step, draft)
            said = [given["text"], *_typed(given["gems"] if step == "piece" else {})]
        else:
            said = self._deduction(view, draft)
        first, *rows = said
        self._last = (position, (at + 1) % len(HINTS))
        heading = Text.assemble((f"Hint {at + 1} of {len(HINTS)}. ", "bold"), first)
        return lines([heading, *rows, *filter(None, [offer])])

    def deduce(self, view: WavesView, draft: Mine) -> Text:
        return lines(self._deduction(view, draft))

    def _deduction(self, view: WavesView, draft: Mine) -> list[Text | str]:
        explanation = next_deduction(self._game, view, [*self._shown, *draft])
        if end := explanation["end"]:
            lacking = {
                piece: corners
                for piece, corners in end["known"]["gems"].items()
                if from_data({piece: corners})[0] not in draft
            }
            return [end["text"], *_typed(lacking)]
        [step] = explanation["steps"]
        found = step["found"].copy()
        found["empty"] = found["empty"] + step["then_empty"]
        self._shown += from_findings(found, self._game.pieces)
        picture = picture_of(step)
        return [
            step["text"],
            *picture,
            *([KEY] if picture else []),
            *_typed(found["gems"]),
            "Type 'deduce' for the deduction after this.",
        ]


def _typed(gems: MineData) -> list[Text | str]:
    commands = (f"{short_name(gem.piece)} {place_of(gem)}" for gem in from_data(gems))
    return [f"To draft it, type: {command.lower()}" for command in commands]
