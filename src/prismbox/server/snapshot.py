"""The one place where a game leaves the server."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypedDict

from prismbox.engine.data import Event, Outcome, Seat
from prismbox.engine.options import Value
from prismbox.server.position import Status
from prismbox.server.room import RoomView, room_view
from prismbox.server.seating import Caller

if TYPE_CHECKING:
    from prismbox.server.table import Table


class SeatView(TypedDict):
    name: str | None
    kind: str
    connected: bool


class Snapshot(TypedDict):
    game: str
    options: dict[str, Value]
    seat: Seat | None
    seats: list[SeatView]
    status: Status
    version: int
    seq: int
    to_act: list[Seat]
    seconds_left: float | None
    legal_actions: list[str]
    view: dict[str, Any] | None
    events: list[Event]
    result: Outcome | None
    # The rest are private to the page.
    room: RoomView
    previews: Mapping[str, Any]
    caution: str | None
    notice: str | None


def snapshot(table: Table, caller: Caller, since: int) -> Snapshot:
    position, seat = table.position, caller.seat
    state, game = position.state, position.state.game
    # Nobody sees the deal until everyone can.
    known = None if position.status == "waiting" else state.perspective(seat)
    deadline = position.deadline
    present = table.present
    return {
        "game": game.id,
        "options": game.options,
        "seat": seat,
        "seats": [
            {
                "name": name,
                "kind": each.kind,
                "connected": each.is_bot or each.token_hash in present,
            }
            for name, each in zip(position.company.names, position.sitters, strict=True)
        ],
        "status": position.status,
        "version": position.version,
        "seq": len(position.moves_of(seat)),
        "to_act": position.to_act,
        "seconds_left": None if deadline is None else round(max(deadline - table.clock(), 0), 1),
        "legal_actions": known.legal_actions if known else [],
        "view": known.view if known else None,
        "events": state.events(seat, since) if known else [],
        "result": known.view["result"] if known else None,
        "room": room_view(table, caller),
        "previews": game.previews(known) if known and known.legal_actions else {},
        "caution": game.caution,
        "notice": table.length_notice or table.notice,
    }
