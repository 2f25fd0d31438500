"""A database's games as data for the lab, with no name, token or address.

A table's id is its address, so a line has only a hash of it. `docs/designers/playtests.md` gives
the format.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, select

from prismbox.server.store.schema import feedback, moves, tables
from prismbox.server.store.tables import DAMAGE, read_table
from prismbox.tables.core import ID_LENGTH, ID_LETTERS
from prismbox.tables.position import Position
from prismbox.tables.protocols import StoredTable

Line = dict[str, Any]

HASH_LENGTH = 12
NAME_LEFT_OUT, LINK_LEFT_OUT = "[name]", "[link]"
TABLE_ID = re.compile(rf"(?:https?://\S*/)?\b[{ID_LETTERS}]{{{ID_LENGTH}}}\b")
UNNAMED = re.compile(r"(?:Player|Guest)(?: \d+)?")
SHORTEST_WORD = 3  # of a longer name. An initial or a number would match too much


def exported(connection: Connection, now: float, on_damage: Callable[[], None]) -> Iterator[Line]:
    """Yields each finished game, and each playtest's game that is in play, the oldest first."""
    query = select(tables.c.id, tables.c.created_at).order_by(tables.c.created_at, tables.c.id)
    for table_id, opened_at in connection.execute(query).all():
        try:
            rebuild = read_table(table_id, connection)
            table = rebuild and rebuild()
        except DAMAGE:
            on_damage()
            continue
        assert table
        if table.position.status == "over" or (
            table.info.study and table.position.status == "playing"
        ):
            yield {"exported_at": _date(now), **_line(table, opened_at, connection)}


def _line(table: StoredTable, opened_at: float, connection: Connection) -> Line:
    info, position = table.info, table.position
    state = position.state
    query = select(moves.c.made_at).where(moves.c.table_id == info.id).order_by(moves.c.version)
    made_at = [*connection.scalars(query)]
    is_begun = position.status == "over" or _has_a_person_moved(position)
    line = {
        "id": _hashed(info.id),
        "room": _hashed(info.room),
        "opened_at": _date(opened_at),
        "last_move_at": _date(max([opened_at, *made_at])),
        "study": info.study,
        "variant": info.variant,
        "begun": is_begun,
        "abandoned": is_begun and _is_abandoned(position),
        "result": state.result and vars(state.result),
    }
    if not state.is_over:
        # Its record would show the secrets of a game that may still be going on.
        return line | {"game": state.game.id, "options": state.game.options}
    record = state.record()
    times = [
        round(at - opened_at, 1)
        for move, at in zip(position.moves, made_at, strict=True)
        for _ in move.steps
    ]
    return {
        **line,
        **record,
        # A second try begins with actions that were made at another table.
        "times": [None] * (len(record["actions"]) - len(times)) + times,
        "bots": [
            each.kind if each.is_bot and not each.has_left else None for each in position.seated
        ],
        "stand_ins": _seats_with(position, "stand_in", "timed_out", "given", "left", "removed"),
        "feedback": _feedback(table, connection),
    }


def _has_a_person_moved(position: Position) -> bool:
    """Someone who only looked at a table, or tapped "Play again" and left, gave no game up."""
    people = {seat for seat, each in enumerate(position.seated) if not each.is_bot}
    people.update(_seats_with(position, "left", "removed"))
    return any(people.intersection(move.seats) for move in position.moves)


def _is_abandoned(position: Position) -> bool:
    """Whether the game is unfinished, or some person did not see it through."""
    has_stand_in = any(each.stand_in and not each.is_bot for each in position.seated)
    has_gone = position.state.resigned or _seats_with(position, "left", "removed")
    return bool(position.status != "over" or has_stand_in or has_gone)


def _seats_with(position: Position, *changes: str) -> list[int]:
    entries = (each for each in position.seat_log if each.what in changes)
    return sorted({each.seat for each in entries if each.seat is not None})


def _feedback(table: StoredTable, connection: Connection) -> list[Line]:
    query = select(feedback).where(feedback.c.table_id == table.info.id).order_by(feedback.c.seat)
    return [
        {"seat": seat, "rating": rating, "comment": _without_names(comment, table.position)}
        for _, seat, rating, comment in connection.execute(query)
    ]


def _without_names(comment: str, position: Position) -> str:
    """People write of each other by name. One word of a name goes only as typed or with capitals,
    since Will or Red is a word too."""
    comment = TABLE_ID.sub(LINK_LEFT_OUT, comment)
    names = _people_at(position)
    words = {word for name in names if not UNNAMED.fullmatch(name) for word in name.split()}
    words = {word for word in words if len(word) >= SHORTEST_WORD} | names
    forms = {form for word in words for form in (word, word.title(), word.upper())}
    patterns = [f"(?i:{re.escape(name)})" for name in names if " " in name]
    patterns += map(re.escape, sorted(forms, key=len, reverse=True))
    whole_words = rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)"
    return re.sub(whole_words, NAME_LEFT_OUT, comment) if names else comment


def _people_at(position: Position) -> set[str]:
    """Returns every name that the room's people have, or had in this game or an earlier one."""
    roster = position.roster
    names = {each.name for each in (*roster.seated, *roster.guests)}
    names |= {each.name for each in roster.tally if not each.is_bot}
    names |= {name for each in position.seat_log for name in (each.name, each.name_before)}
    names -= {each.name for each in roster.seated if each.is_bot and not each.has_left}
    return set(filter(None, names))


def _hashed(table_id: str) -> str:
    return hashlib.sha256(table_id.encode()).hexdigest()[:HASH_LENGTH]


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
