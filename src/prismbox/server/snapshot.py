"""The one place where a game leaves the server."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from prismbox.engine.data import Event, Outcome, Seat
from prismbox.engine.options import Value
from prismbox.engine.registry import is_built_in
from prismbox.server.plain import PageWords
from prismbox.server.position import Status
from prismbox.server.room import RoomView, room_view
from prismbox.server.seat_log import EntryView, entries_since
from prismbox.server.seating import Caller
from prismbox.server.wire import as_json

if TYPE_CHECKING:
    from prismbox.server.table import Table


class SeatView(TypedDict):
    name: str | None
    kind: str
    connected: bool


class Setting(TypedDict):
    """What a move seldom changes."""

    game: str
    options: dict[str, Value]
    seat: Seat | None
    seats: list[SeatView]
    # These two, and the last three of `Play`, are private to the page.
    room: RoomView
    caution: str | None


class Play(TypedDict):
    status: Status
    version: int
    seq: int
    to_act: list[Seat]
    seconds_left: float | None
    legal_actions: list[str]
    view: dict[str, Any] | None
    events: list[Event]
    result: Outcome | None
    previews: Mapping[str, Any]
    notice: str | None
    seat_log: list[EntryView]


class Snapshot(Setting, Play):
    pass


class Taken(NamedTuple):
    json: bytes
    events: int  # how many it holds


class Written:
    """A table's JSON that need not be written again. Each piece is for one caller alone."""

    def __init__(self) -> None:
        # Of this instant: a move's reply and its player's socket get the same.
        self.fresh: dict[tuple[Caller, int], Taken] = {}
        self.settings: dict[Caller, bytes] = {}
        self.settings_rest_on: object = None


def snapshot(table: Table, caller: Caller, since: int) -> Taken:
    fresh = table.written.fresh
    if (taken := fresh.get((caller, since))) is None:
        if not fresh:
            # They say how much time is left, so they do not keep.
            asyncio.get_running_loop().call_soon(fresh.clear)
        play = _play(table, caller.seat, since)
        if not is_built_in(table.position.state.game.id):
            _add_words(play, table, caller)
        joined = b"%s,%s" % (_setting_json(table, caller)[:-1], as_json(play)[1:])
        taken = fresh[caller, since] = Taken(joined, len(play["events"]))
    return taken


def _setting_json(table: Table, caller: Caller) -> bytes:
    at, written = table.position, table.written
    rests_on = (
        at.company,
        at.status,
        at.turn_clock,
        table.stand_ins_wait,
        at.is_stopped,
        table.present,
        table.sequel,
    )
    if rests_on != written.settings_rest_on:
        written.settings, written.settings_rest_on = {}, rests_on
    if caller not in written.settings:
        written.settings[caller] = as_json(_setting(table, caller))
    return written.settings[caller]


def _setting(table: Table, caller: Caller) -> Setting:
    position, game = table.position, table.position.state.game
    return {
        "game": game.id,
        "options": game.options,
        "seat": caller.seat,
        "seats": [
            {
                "name": name,
                "kind": each.kind,
                "connected": each.is_bot or each.token_hash in table.present,
            }
            for name, each in zip(position.company.names, position.sitters, strict=True)
        ],
        "room": room_view(table, caller),
        "caution": game.caution,
    }


def _add_words(play: Play, table: Table, caller: Caller) -> None:
    if (view := play["view"]) is None:
        return
    company = table.position.company
    # On a shared device, "You" would not say who.
    you = caller.seat if len(company.seats_of(caller.token_hash)) == 1 else None
    words = PageWords(table.position.state.game, company.names, you)
    play["view"] = {**view, "_board": words.board(view)}
    play["events"] = words.told(play["events"])


def _play(table: Table, seat: Seat | None, since: int) -> Play:
    position = table.position
    state, deadline = position.state, position.deadline
    # Nobody sees the deal until everyone can.
    view, legal = None, list[str]()
    previews: Mapping[str, Any] = {}
    if seat in position.to_act:
        known = state.perspective(seat)
        view, legal, previews = known.view, known.legal_actions, state.game.previews(known)
    elif position.status != "waiting":
        view = state.view(seat)
    return {
        "status": position.status,
        "version": position.version,
        "seq": position.seq_of(seat),
        "to_act": position.to_act,
        "seconds_left": None if deadline is None else round(max(deadline - table.clock(), 0), 1),
        "legal_actions": legal,
        "view": view,
        "events": state.events_to_send(seat, since) if view else [],
        "result": view["result"] if view else None,
        "previews": previews,
        "notice": table.length_notice or table.notice,
        "seat_log": entries_since(position.seat_log, seat, since),
    }
