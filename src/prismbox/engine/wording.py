"""A plain game in words, for one seat. The terminal and the page both show this text."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import cleandoc
from typing import Any

from prismbox.engine.data import Event, Seat, View, plain
from prismbox.engine.errors import listed, quoted
from prismbox.engine.game import Game
from prismbox.engine.guards import fault

COMMON = frozenset(View.__annotations__)


def rules_of(game: Game | type[Game]) -> str:
    return cleandoc(game.rules_text) or game.blurb


class Wording:
    """It is given only the seat's view and events, so it can leak nothing."""

    def __init__(self, game: Game, names: Sequence[str], seat: Seat | None) -> None:
        self._game = game
        self._names = ["You" if each == seat else name for each, name in enumerate(names)]

    def board(self, view: Mapping[str, Any]) -> str:
        text = self._game.board_text(plain(view), self._names[:])
        if text is None:
            return self.fields(view)
        return self._checked(text, "board_text").strip("\n")

    def fields(self, view: Mapping[str, Any]) -> str:
        own = {name: value for name, value in view.items() if name not in COMMON}
        return "\n".join(row for field in own.items() for row in self._rows(*field))

    def sentence(self, event: Event) -> str:
        """Empty if the event is not worth saying."""
        if event["type"] == "resigned":
            return f"{self._names[event['seat']]} resigned."
        if event["type"] == "over":
            winners = listed(self._names[seat] for seat in event["winners"]) or "Nobody"
            verb = "shared the win" if len(event["winners"]) > 1 else "won"
            return f"Game over. {winners} {verb}."
        text = self._game.event_text(plain(event), self._names[:])
        return self.spelt_out(event) if text is None else self._checked(text, "event_text")

    def spelt_out(self, event: Event) -> str:
        """`took`, with a seat and a card, is `Ada took: card red 3.`"""
        fields = {name: value for name, value in event.items() if name not in ("n", "type")}
        what = event["type"].replace("_", " ")
        if type(fields.get("seat")) is int and fields["seat"] in range(len(self._names)):
            what = f"{self._names[fields.pop('seat')]} {what}"
        else:
            what = what[:1].upper() + what[1:]
        return f"{what}: {_phrase(fields)}." if fields else f"{what}."

    def scores(self, scores: Iterable[int]) -> str:
        return ", ".join(f"{name} {score}" for name, score in zip(self._names, scores, strict=True))

    def _checked(self, text: object, hook: str) -> str:
        if not isinstance(text, str):
            raise fault(self._game, f"`{hook}` must return a string or None, not {quoted(text)}.")
        return text

    def _rows(self, name: str, value: Any) -> list[str]:
        label = name.replace("_", " ").capitalize()
        if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
            return [f"{label} {at}: {_phrase(item)}" for at, item in enumerate(value, 1)]
        return [f"{label}: {_phrase(value)}"]


def _phrase(value: Any, is_inside: bool = False) -> str:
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
    return f"({', '.join(parts)})" if is_inside and len(parts) > 1 else ", ".join(parts)
