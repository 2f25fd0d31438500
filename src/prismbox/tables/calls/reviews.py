"""The calls that review a record: move by move with its secrets open, and where it turned."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, TypedDict, TypeVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, BadRecord, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.insight import Insight, Turn
from prismbox.engine.messages import YOU, Message, for_page
from prismbox.engine.options import Value
from prismbox.engine.record import Record
from prismbox.engine.redeal import can_redeal
from prismbox.engine.registry import find, game_ids, is_built_in
from prismbox.engine.replay import turns_of
from prismbox.engine.state import State
from prismbox.formats.record_file import parse
from prismbox.tables.calls.client import call
from prismbox.tables.core import Core
from prismbox.tables.page_text import PageText
from prismbox.tables.protocols import Job, Json
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import checked_name, free_name, free_player_name
from prismbox.text.names import MAX_NAME

T = TypeVar("T")

MAX_ACTIONS = 5000
TERMINAL_DEFAULT_NAME = re.compile("Player [A-Z]")
NO_ROWS = Message(
    "This server has no study open. Its rows are served by: prismbox lab replay DIR ROW"
)


class ReviewPosition(TypedDict):
    view: dict[str, Any]
    events: list[Event]  # since the position before, as a spectator heard them


class Review(TypedDict):
    game: str
    options: dict[str, Value]
    names: list[str]
    bots: list[str | None]  # each seat's level, where the record gives one
    contenders: list[Seat]
    can_try_again: bool
    positions: list[ReviewPosition]


@call
async def review(core: Core, file: bytes) -> Json[Review]:
    """Takes a record's file. A table gives out its record only after the game."""
    return await core.workers.review(partial(review_of, file))


@call
async def insight(
    core: Core, game_id: str, seat: Seat, file: bytes, own_seat: Seat | None = None
) -> Json[Insight | None]:
    """The caller names the game, so that a worker can be picked without reading the file."""
    return await worker_for(core, game_id)(partial(_insight_of, file, game_id, seat, own_seat))


@call
async def study_record(core: Core, row: str) -> Record:
    if core.study_rows is None:
        raise Refusal(Code.NOT_FOUND, NO_ROWS)
    if not re.fullmatch("[0-9]{1,18}", row):
        raise BadInput(
            Message("[of a study] A row has a whole number, not {row, label}.", row=quoted(row))
        )
    try:
        return await core.study_rows(int(row))
    except BadInput as error:
        raise Refusal(Code.NOT_FOUND, str(error)) from None


def worker_for(core: Core, game_id: str) -> Callable[[Job[T]], Awaitable[T]]:
    has_solver = game_id in game_ids() and find(game_id).has_solver
    return core.workers.solve if has_solver else core.workers.review


def check_contender(game: Game, game_id: str, seat: Seat) -> None:
    if game.id != game_id or seat not in game.contenders:
        raise BadInput(f"Seat {seat} did not play {game_id} in this record.")


def review_of(raw: bytes) -> Json[Review]:
    opening, turns, names, bots = read_review(raw)
    game, positions, heard = opening.game, list[ReviewPosition](), 0
    text = None if is_built_in(game.id) else PageText(game, names, None)
    for state in (opening, *(turn.after for turn in turns)):
        view = {**state.common_view(None), **game.open_view(state)}
        position: ReviewPosition = {"view": view, "events": state.events(None, heard)}
        if text:
            # Its secrets are opened a seat at a time.
            position["view"]["_boards"] = [text.board(state.view(seat)) for seat in state.all_seats]
            position["events"] = text.with_sentences(position["events"])
        positions.append(position)
        heard = state.count_events_seen(None)
    made: Review = {
        "game": game.id,
        "options": game.options,
        "names": names,
        "bots": bots,
        "contenders": list(game.contenders),
        "can_try_again": can_redeal(game),
        "positions": positions,
    }
    return Json(json.dumps(made, separators=(",", ":")).encode())


def _insight_of(
    raw: bytes, game_id: str, seat: Seat, own_seat: Seat | None
) -> Json[Insight | None]:
    opening, turns, names, _ = read_review(raw)
    game = opening.game
    check_contender(game, game_id, seat)
    called = [YOU if each == own_seat else name for each, name in enumerate(names)]
    return Json(json.dumps(for_page(game.insight(turns, seat, called))).encode())


def read_review(raw: bytes) -> tuple[State, list[Turn], list[str], list[str | None]]:
    """Returns a file's opening position, its moves, and each seat's name and level."""
    record = parse(raw)
    actions = record.get("actions") if isinstance(record, dict) else None
    if isinstance(actions, list) and len(actions) > MAX_ACTIONS:
        raise BadRecord(
            Message(
                "A review takes {most, plural, other {# actions}}, and this has {count, number}.",
                most=MAX_ACTIONS,
                count=len(actions),
            )
        )
    opening, turns = turns_of(record)
    return opening, turns, _names(record, opening.game.players), _bots(record, opening.game.players)


def _for_each_seat(record: Mapping[str, Any], field: str, players: int) -> list[str | None]:
    """Returns each seat's `name` or `bot`, in a record that the page or the terminal saved."""
    match record.get(f"{field}s"), record.get("table"):
        case [*given], _:
            pass
        case _, {"seats": [*seats]}:
            given = [seat.get(field) if isinstance(seat, dict) else None for seat in seats]
        case _:
            given = []
    padded = [*given, *[None] * players][:players]
    return [each if isinstance(each, str) else None for each in padded]


def _bots(record: Mapping[str, Any], players: int) -> list[str | None]:
    return [level and level[:MAX_NAME] for level in _for_each_seat(record, "bot", players)]


def _names(record: Mapping[str, Any], players: int) -> list[str]:
    """A seat with no name that will do gets a default one, which the page can translate."""
    names: list[str] = []
    for seat, name in enumerate(_for_each_seat(record, "name", players)):
        try:
            wanted = checked_name(name or "")
        except Refusal:
            wanted = ""
        is_named = wanted and not TERMINAL_DEFAULT_NAME.fullmatch(wanted)
        names.append(free_name(wanted, names) if is_named else free_player_name(seat, names))
    return names
