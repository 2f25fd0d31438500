"""The one place where a game leaves the server."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypedDict

from prismbox.engine.data import Event, Outcome, Seat
from prismbox.engine.options import Value
from prismbox.server.position import Status
from prismbox.server.seating import names_of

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
    host: Seat
    previews: Mapping[str, Any]
    caution: str | None
    notice: str | None
    rematch: str | None


def snapshot(table: Table, seat: Seat | None, since: int) -> Snapshot:
    position = table.position
    state, game = position.state, position.state.game
    # Nobody sees the deal until everyone can.
    known = None if position.status == "waiting" else state.perspective(seat)
    deadline = position.deadline
    watching = {watcher.seat for watcher in table.watchers}
    names = names_of(position.sitters)
    return {
        "game": game.id,
        "options": game.options,
        "seat": seat,
        "seats": [
            {"name": names[at], "kind": sitter.kind, "connected": sitter.is_bot or at in watching}
            for at, sitter in enumerate(position.sitters)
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
        "host": table.heading.host,
        "previews": game.previews(known) if known and known.legal_actions else {},
        "caution": game.caution,
        "notice": table.notice,
        "rematch": table.rematch,
    }
