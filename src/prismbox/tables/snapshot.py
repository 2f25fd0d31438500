"""Snapshots: all that a page is told of a table, built from what its seat may know."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypedDict

from prismbox.engine.data import Event, Outcome, Seat
from prismbox.engine.messages import for_page
from prismbox.engine.options import Value
from prismbox.engine.registry import is_built_in
from prismbox.tables.page_text import PageText
from prismbox.tables.position import Status
from prismbox.tables.protocols import Json, NextTable
from prismbox.tables.refusals import Refusal
from prismbox.tables.rooms.people import HUMAN, Caller
from prismbox.tables.rooms.seat_log import EntryView, entries_since
from prismbox.tables.solo.origins import Origin, in_force
from prismbox.tables.table import Table


class SeatView(TypedDict):
    name: str | None
    kind: str
    connected: bool


class PersonView(TypedDict):
    name: str
    seat: Seat | None
    kept_seat: Seat | None  # the empty seat that is kept for them
    connected: bool
    is_host: bool
    is_here: bool  # on the caller's own device
    has_stand_in: bool
    claims: str | None  # the name of whoever they say that they are


class StandingView(TypedDict):
    name: str
    games: int
    wins: int
    has_left: bool  # a newcomer may have the same name


class RoomView(TypedDict):
    id: str | None  # of its first table, unless this is that table
    people: list[PersonView]
    tally: list[StandingView]
    acting_host: str | None  # who has the role while the host is away
    turn_clock: int
    stand_ins_wait: bool
    is_time_stopped: bool
    failed_bots: list[Seat]  # each has a stand-in
    may_fill: bool
    next_table: NextTable | None
    is_playtest: bool


class Header(TypedDict):
    """The part of a snapshot that a move seldom changes."""

    game: str
    options: dict[str, Value]
    seat: Seat | None
    seats: list[SeatView]
    room: RoomView
    caution: str | None
    origin: Origin | None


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


class Snapshot(Header, Play):
    """`docs/hosts/http.md` lists the fields that are public."""


class Subscription:
    """Sends a snapshot at once and at each change, with the events that have not yet been sent.

    If the caller gains or loses a seat, it calls `on_stale` instead: they should subscribe again.
    """

    def __init__(
        self,
        table: Table,
        token: str | None,
        seat: Seat | None,
        since: int,
        send: Callable[[Json[Snapshot]], None],
        on_stale: Callable[[], None],
    ) -> None:
        self._table, self._token, self._seat = table, token, seat
        self._send, self._on_stale = send, on_stale
        self._roster = table.position.roster
        self.caller = self._roster.caller(token, seat)
        self._since = min(since, table.position.state.count_events_seen(self.caller.seat))
        table.subscribe(self)

    def changed(self) -> None:
        position = self._table.position
        if position.roster is not self._roster:
            with suppress(Refusal):
                if position.roster.caller(self._token, self._seat) == self.caller:
                    self._roster = position.roster
        if position.roster is not self._roster:
            self._on_stale()
            return
        self._send(snapshot_of(self._table, self.caller, self._since))
        if position.status != "waiting":
            self._since = position.state.count_events_seen(self.caller.seat)

    def close(self) -> None:
        self._table.unsubscribe(self)


def snapshot_of(table: Table, caller: Caller, since: int) -> Json[Snapshot]:
    """Returns the table as the caller may see it, with their events after the first `since`."""
    cache, encode = table.snapshots, table.encode
    # A move's reply and its player's subscription need the same one.
    if (caller, since) not in cache:
        if not cache:
            # A snapshot says how much time is left, so it is good only for this instant.
            asyncio.get_running_loop().call_soon(cache.clear)
            _drop_stale_headers(table)
        if caller not in table.headers:
            table.headers[caller] = encode(_header(table, caller))
        play = encode(_play(table, caller, since))
        cache[caller, since] = Json(b"%s,%s" % (table.headers[caller][:-1], play[1:]))
    return cache[caller, since]


def _play(table: Table, caller: Caller, since: int) -> Play:
    position, seat = table.position, caller.seat
    state, deadline = position.state, position.deadline
    # Nobody sees the deal until everyone can.
    view = None if position.status == "waiting" else state.view(seat)
    legal = state.legal_actions(seat) if seat in position.to_act else []
    previews = state.game.previews(view, legal) if legal else {}
    events = state.uncopied_events(seat, since) if view else []
    if view and not is_built_in(state.game.id):
        # On a shared device, "You" would not say who.
        you = seat if len(position.roster.seats_of(caller.token_hash)) == 1 else None
        text = PageText(state.game, position.roster.names, you)
        view, events = {**view, "_board": text.board(view)}, text.with_sentences(events)
    return {
        "status": position.status,
        "version": position.version,
        "seq": position.seq_of(seat),
        "to_act": position.to_act,
        "seconds_left": None if deadline is None else round(max(deadline - table.clock(), 0), 1),
        "legal_actions": legal,
        "view": view,
        "events": events,
        "result": view["result"] if view else None,
        "previews": previews,
        "notice": for_page(table.length_notice or table.notice),
        "seat_log": entries_since(position.seat_log, seat, since) if position.seat_log else [],
    }


def _drop_stale_headers(table: Table) -> None:
    position = table.position
    # All that `_header` reads and that can change.
    inputs = (
        position.roster,
        position.status,
        position.turn_clock,
        position.is_clock_stopped,
        table.stand_ins_wait,
        table.connected,
        table.present,
        table.loan.borrower,
        table.next_table,
    )
    if inputs != table.header_inputs:
        table.headers, table.header_inputs = {}, inputs


def _header(table: Table, caller: Caller) -> Header:
    position, game = table.position, table.position.state.game
    return {
        "game": game.id,
        "options": game.options,
        "seat": caller.seat,
        "seats": [
            {
                "name": name,
                "kind": HUMAN if each.has_left else each.kind,
                "connected": each.token_hash in table.connected
                or (each.is_bot and not each.has_left),
            }
            for name, each in zip(position.roster.names, position.seated, strict=True)
        ],
        "room": _room(table, caller),
        "caution": for_page(game.caution),
        "origin": in_force(table.info.origin, position),
    }


def _room(table: Table, caller: Caller) -> RoomView:
    position, info, roster = table.position, table.info, table.position.roster
    return {
        "id": None if info.room == info.id else info.room,
        "people": [
            {
                "name": person.name or "",
                "seat": roster.seat_of(person),
                "kept_seat": roster.seat_kept_for(person),
                "connected": person.token_hash in table.present,
                "is_host": person.is_host,
                "is_here": person.token_hash == caller.token_hash,
                "has_stand_in": person.stand_in is not None,
                "claims": person.claims,
            }
            for person in roster.people
        ],
        "tally": [
            {
                "name": each.name,
                "games": each.games,
                "wins": each.wins,
                "has_left": not (each.is_bot or roster.known_as(each.identity)),
            }
            for each in roster.tally_after(position.state)
        ],
        "acting_host": table.loan.borrower.name if table.loan.borrower else None,
        "turn_clock": position.turn_clock,
        "stand_ins_wait": table.stand_ins_wait,
        "is_time_stopped": position.is_clock_stopped,
        "failed_bots": [
            seat for seat, each in enumerate(position.seated) if each.is_bot and each.stand_in
        ],
        "may_fill": table.may_fill(caller),
        "next_table": table.next_table,
        "is_playtest": info.study is not None,
    }
