"""A table as the browser stores it, and as a backup holds it. It has no token, or hash of one.

Everyone at such a table is on the one device, so a row says only who is a person. Its larger parts
are JSON text, so that they come back from JavaScript as they went in.
"""

import json
from datetime import date
from typing import Any, TypedDict

from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.tables.position import Move, Position
from prismbox.tables.protocols import NextTable, StoredTable, TableInfo
from prismbox.tables.refusals import Refusal, unreadable_table
from prismbox.tables.rooms.people import Participant, checked_name
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.rooms.seat_log import Entry
from prismbox.tables.rooms.tally import Standing
from prismbox.tables.solo.origins import day_of

DAMAGED = Message("[of a table] Its data is damaged.")


class Progress(TypedDict):
    """What a change can alter, apart from the moves."""

    at: float  # in milliseconds since the epoch
    is_over: bool
    needs_warm_up: bool  # whether its bots load more than Python, such as NumPy
    people: str  # with the tally, the clock and the seat log


class Row(Progress):
    id: str
    room: str
    game: str
    info: str
    opening: str
    moves: list[str]
    next_table: NextTable | None


def new_row(info: TableInfo, position: Position, now: float) -> Row:
    kept = {name: getattr(info, name) for name in ("bot_seed", "rematch_of", "origin")}
    return {
        **progress_of(position, now),
        "id": info.id,
        "room": info.room,
        "game": position.state.game.id,
        "info": _text(kept),
        "opening": _text(position.state.record()),
        "moves": [],
        "next_table": None,
    }


def progress_of(position: Position, now: float) -> Progress:
    people = {
        "seated": list(map(_without_token, position.seated)),
        "guests": list(map(_without_token, position.roster.guests)),
        "tally": [standing._asdict() for standing in position.roster.tally],
        "deadline": position.deadline,
        "turn_clock": position.turn_clock,
        "seat_log": [entry._asdict() for entry in position.seat_log],
    }
    has_warm_up = type(position.state.game).warm_up is not Game.warm_up
    return {
        "at": round(now * 1000),
        "is_over": position.status == "over",
        "needs_warm_up": has_warm_up and has_thinking_bots(position),
        "people": _text(people),
    }


def has_thinking_bots(position: Position) -> bool:
    is_on = position.status == "playing"
    return is_on and any(each.bot not in (None, "random") for each in position.seated)


def text_of(move: Move) -> str:
    return _text(move._asdict())


def rebuilt(row: Row, token_hash: str) -> StoredTable:
    """Replays the table, with its people on the device that has this token."""
    try:
        people, info = json.loads(row["people"]), json.loads(row["info"])
        seated, guests = (
            tuple(_with_token(each, token_hash) for each in people[part])
            for part in ("seated", "guests")
        )
        # Everyone here is on the host's device, so it does not matter who chose the game.
        info.pop("maker_seat", None)
        # Older rows have the tally in their info.
        tally = people.get("tally", info.pop("tally", ()))
        position = Position.replayed(
            json.loads(row["opening"]),
            tuple(Move(**json.loads(move)) for move in row["moves"]),
            Roster(seated, guests, tally=tuple(map(Standing.of, tally))),
            people["deadline"] and float(people["deadline"]),
            int(people["turn_clock"]),
            tuple(Entry(**entry) for entry in people["seat_log"]),
        )
        _check_agrees(row, position)
        about = TableInfo(row["id"], room=row["room"], **info)
        if day := day_of(about.origin):
            date.fromisoformat(day)
        return StoredTable(about, position, row["next_table"])
    except (BadInput, Refusal, ValueError, TypeError, LookupError, RecursionError) as error:
        cause = str(error) if isinstance(error, BadInput) else DAMAGED
        raise unreadable_table(cause) from None


def _check_agrees(row: Row, position: Position) -> None:
    """A row may come from a file, which anyone can have changed."""
    game = position.state.game
    said = row["game"], row["is_over"], len(position.seated)
    if said != (game.id, position.status == "over", game.players) or position.status == "waiting":
        raise ValueError
    following = row["next_table"] or {"id": "", "game": ""}
    ids = row["id"], row["room"], following["id"], following["game"]
    if not (all(isinstance(each, str) for each in ids) and isinstance(row["at"], int)):
        raise ValueError
    if not all(set(move.seats) <= set(position.state.all_seats) for move in position.moves):
        raise ValueError
    if any(len(entry.heard) != game.players + 1 for entry in position.seat_log):
        raise ValueError


def _without_token(participant: Participant) -> dict[str, Any]:
    fields = participant._asdict()
    fields["is_here"] = fields.pop("token_hash") is not None
    return fields


def _with_token(fields: dict[str, Any], token_hash: str) -> Participant:
    fields = {**fields, "name": checked_name(fields["name"])}
    if not isinstance(fields.get("id") or "", str):
        raise ValueError
    return Participant(token_hash=token_hash if fields.pop("is_here") else None, **fields)


def _text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
