"""What the table core needs of a host, with no database, process or real time."""

import asyncio
import json
import pickle
import selectors
from collections import Counter
from typing import NamedTuple

from prismbox.tables.position import Move, Position
from prismbox.tables.protocols import StoredTable, TableInfo, WorkerDied
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import Participant
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.rooms.seat_log import Entry
from prismbox.tables.rooms.tally import Standing


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """Where another loop would wait for a timer, this one moves its clock on."""

    def __init__(self):
        self.now = 0.0
        super().__init__(_SkippingSelector(self))

    def time(self):
        return self.now


class _SkippingSelector(selectors.SelectSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        assert timeout is not None, "Every task is waiting for another."
        self._loop.now += timeout
        return []


class Row(NamedTuple):
    """A stored table. It is JSON text, so it shares no object with the core."""

    about: str
    opening: str
    moves: tuple[str, ...]
    people_and_clock: str
    is_due: bool

    @property
    def info(self):
        return TableInfo(*json.loads(self.about))

    def position(self):
        *people, deadline, turn_clock, log = json.loads(self.people_and_clock)
        seated, guests, revoked, tally, maker_seat = people
        return Position.replayed(
            json.loads(self.opening),
            tuple(Move(*json.loads(move)) for move in self.moves),
            Roster(
                _participants(seated),
                _participants(guests),
                frozenset(revoked),
                tuple(Standing(*each) for each in tally),
                maker_seat,
            ),
            deadline,
            turn_clock,
            tuple(Entry(*entry) for entry in log),
        )


def _participants(lists):
    return tuple(Participant(*each) for each in lists)


def _people_and_clock(position):
    roster = position.roster
    people = roster.seated, roster.guests, sorted(roster.revoked), roster.tally, roster.maker_seat
    return json.dumps([*people, position.deadline, position.turn_clock, position.seat_log])


class MemoryStore:
    """Every method lets other tasks run, as a database would, so that calls can cross."""

    def __init__(self):
        self.rows, self.feedback = {}, {}
        self.is_down = False
        self.loses_answers = False  # each write happens, and is then reported as failed

    async def create(self, info, position, now):
        about, opening = json.dumps(info), json.dumps(position.state.record())
        await self._write(Row(about, opening, (), _people_and_clock(position), position.is_due))

    async def save(self, table_id, before, after, now):
        row = self.rows[table_id]
        assert len(row.moves) == before.version >= after.version - 1
        moves = (*row.moves, *map(json.dumps, after.moves[before.version :]))
        await self._write(
            Row(row.about, row.opening, moves, _people_and_clock(after), after.is_due)
        )

    async def load(self, table_id):
        await self._connect()
        if table_id not in self.rows:
            return None
        following = (
            {"id": row.info.id, "game": json.loads(row.opening)["game"]}
            for row in self.rows.values()
            if row.info.rematch_of == table_id
        )
        row = self.rows[table_id]
        return StoredTable(row.info, row.position(), next(following, None))

    async def opened_by(self, token_hash):
        await self._connect()
        return next((at for at, row in self.rows.items() if row.info.opened_by == token_hash), None)

    async def due(self):
        await self._connect()
        return [table_id for table_id, row in self.rows.items() if row.is_due]

    async def tables_by_variant(self, study, opened_since):
        await self._connect()
        return Counter(row.info.variant for row in self.rows.values() if row.info.study == study)

    async def save_feedback(self, table_id, seat, rating, comment):
        await self._connect()
        self.feedback[table_id, seat] = rating, comment

    async def _connect(self):
        await asyncio.sleep(0)
        if self.is_down:
            raise Refusal(Code.STORE_UNAVAILABLE, "The store is down.")

    async def _write(self, row):
        await self._connect()
        self.rows[row.info.id] = row
        await asyncio.sleep(0)
        if self.loses_answers:
            raise Refusal(Code.STORE_UNAVAILABLE, "The store did not answer.")


class InlineWorkers:
    """Runs each job at once. The job and its outcome are pickled, as they are for a process."""

    def __init__(self):
        self.deaths = 0  # how many of the next decisions end with a dead worker

    async def think(self, job, game, on_notice):
        if self.deaths:
            self.deaths -= 1
            raise WorkerDied
        return await self.solve(job)

    async def solve(self, job):
        await asyncio.sleep(0)
        job = _pickled(job)
        try:
            return _pickled(job())
        except Exception as error:
            raise _pickled(error) from error

    review = solve

    async def read(self, job, size):
        return await self.solve(job)

    def custom_bots(self, game):
        return []

    async def ask_custom_bot(self, name, seed, state, seat):
        return None


def _pickled(value):
    return pickle.loads(pickle.dumps(value))
