"""A record, move by move with its secrets open. This runs in a worker, and replies in JSON text."""

import json
from collections.abc import Mapping
from typing import Any, TypedDict

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, BadRecord
from prismbox.engine.insight import Turn
from prismbox.engine.options import Value
from prismbox.engine.record_file import parse
from prismbox.engine.registry import is_built_in
from prismbox.engine.replay import turns_of
from prismbox.engine.state import State
from prismbox.server.errors import Refusal
from prismbox.server.plain import PageWords
from prismbox.server.seating import free_name, isolated, tidy

MAX_ACTIONS = 5000


class Still(TypedDict):
    view: dict[str, Any]
    events: list[Event]  # since the still before, as a spectator heard them


class Review(TypedDict):
    game: str
    options: dict[str, Value]
    names: list[str]
    contenders: list[Seat]
    stills: list[Still]


def review(raw: bytes) -> str:
    opening, turns, names = _read(raw)
    game, stills, heard = opening.game, list[Still](), 0
    words = None if is_built_in(game.id) else PageWords(game, names, None)
    for state in (opening, *(turn.after for turn in turns)):
        still: Still = {"view": dict(game.open_view(state)), "events": state.events(None, heard)}
        if words:
            # Its secrets are opened a seat at a time.
            still["view"]["_boards"] = [words.board(state.view(seat)) for seat in state.all_seats]
            still["events"] = words.told(still["events"])
        stills.append(still)
        heard = state.events_heard(None)
    made: Review = {
        "game": game.id,
        "options": game.options,
        "names": names,
        "contenders": list(game.contenders),
        "stills": stills,
    }
    return json.dumps(made, separators=(",", ":"))


def insight(raw: bytes, game_id: str, seat: Seat) -> str:
    opening, turns, names = _read(raw)
    game = opening.game
    if game.id != game_id or seat not in game.contenders:
        raise BadInput(f"Seat {seat} did not play {game_id} in this record.")
    return json.dumps(game.insight(turns, seat, [*map(isolated, names)]))


def _read(raw: bytes) -> tuple[State, list[Turn], list[str]]:
    record = parse(raw, "The file")
    actions = record.get("actions") if isinstance(record, dict) else None
    if isinstance(actions, list) and len(actions) > MAX_ACTIONS:
        raise BadRecord(f"A review takes {MAX_ACTIONS:,} actions, and this has {len(actions):,}.")
    opening, turns = turns_of(record)
    return opening, turns, _names(record, opening.game.players)


def _names(record: Mapping[str, Any], players: int) -> list[str]:
    """From the page's `names` or the terminal's `table`. A record needs neither."""
    match record:
        case {"names": [*given]}:
            pass
        case {"table": {"seats": [*seats]}}:
            given = [seat.get("name") if isinstance(seat, dict) else None for seat in seats]
        case _:
            given = []
    names: list[str] = []
    for seat, name in enumerate([*given, *[None] * players][:players]):
        try:
            wanted = tidy(name) if isinstance(name, str) else ""
        except Refusal:
            wanted = ""
        names.append(free_name(wanted or f"Player {seat + 1}", names))
    return names
