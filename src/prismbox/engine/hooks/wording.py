"""A game's `board_text` and `event_text`, with their defaults, for the terminal and the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from inspect import cleandoc
from typing import TYPE_CHECKING, Any

from prismbox.engine.data import Event, Seat, View, copy_json
from prismbox.engine.errors import game_fault, quoted

if TYPE_CHECKING:
    from prismbox.engine.game import Game

COMMON_FIELDS = frozenset(View.__annotations__)


def rules_of(game: Game | type[Game]) -> str:
    return cleandoc(game.rules_text) or game.blurb


def spectator_board(game: Game, view: Mapping[str, Any]) -> str:
    """Returns what `print(state)` shows."""
    names = [f"Seat {seat}" for seat in range(game.players)]
    if presenter := game.presenter(names, None):
        board = presenter.board(view).plain
    else:
        board = "\n".join(Wording(game, names, None).board_with_scores(view))
    return "\n".join(row.rstrip() for row in board.splitlines())


class Wording:
    """Words a game for one seat. It sees only that seat's view and events, so it cannot leak."""

    def __init__(self, game: Game, names: Sequence[str], seat: Seat | None) -> None:
        self._game = game
        self._names = ["You" if each == seat else name for each, name in enumerate(names)]

    def board(self, view: Mapping[str, Any]) -> str:
        text = self._game.board_text(copy_json(view), self._names[:])
        if text is None:
            return self.default_board(view)
        return self._checked(text, "board_text").strip("\n")

    def default_board(self, view: Mapping[str, Any]) -> str:
        own = {name: value for name, value in view.items() if name not in COMMON_FIELDS}
        return "\n".join(row for field in own.items() for row in self._rows(*field))

    def sentence(self, event: Event) -> str:
        """Words one of the game's own events. Returns "" if it is not worth saying."""
        text = self._game.event_text(copy_json(event), self._names[:])
        return self.default_sentence(event) if text is None else self._checked(text, "event_text")

    def default_sentence(self, event: Event) -> str:
        """Lists an event's fields: `took`, with a seat and a card, is `Ada took: card red 3.`"""
        fields = {name: value for name, value in event.items() if name not in ("n", "type")}
        what = event["type"].replace("_", " ")
        if type(fields.get("seat")) is int and fields["seat"] in range(len(self._names)):
            what = f"{self._names[fields.pop('seat')]} {what}"
        else:
            what = what[:1].upper() + what[1:]
        return f"{what}: {_phrase(fields)}." if fields else f"{what}."

    def board_with_scores(self, view: Mapping[str, Any]) -> list[str]:
        rows = self.board(view).splitlines()
        if result := view["result"]:
            scores = zip(self._names, result["scores"], strict=True)
            rows += ["", "Final scores: " + ", ".join(f"{name} {score}" for name, score in scores)]
        return rows

    def _checked(self, text: object, hook: str) -> str:
        if not isinstance(text, str):
            problem = f"`{hook}` must return a string or None, not {quoted(text)}."
            raise game_fault(self._game.id, problem)
        return text

    def _rows(self, name: str, value: Any) -> list[str]:
        label = name.replace("_", " ").capitalize()
        if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
            return [f"{label} {at}: {_phrase(item)}" for at, item in enumerate(value, 1)]
        return [f"{label}: {_phrase(value)}"]


def _phrase(value: Any, is_nested: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, "", [], {}):
        return "none"
    if isinstance(value, dict):
        parts = [f"{key.replace('_', ' ')} {_phrase(item, True)}" for key, item in value.items()]
    elif isinstance(value, list):
        parts = [_phrase(item, True) for item in value]
    else:
        return str(value)
    return f"({', '.join(parts)})" if is_nested and len(parts) > 1 else ", ".join(parts)
