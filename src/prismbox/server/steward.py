"""Plays a table's bots and keeps its clock, whether or not any page is open."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from prismbox.bots.levels import DEFAULT_BOT, levels
from prismbox.bots.own.failures import BotFailed
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.state import State
from prismbox.server.errors import Code, Refusal
from prismbox.server.logs import logger
from prismbox.server.offers import Offers
from prismbox.server.position import Position
from prismbox.server.table import Table
from prismbox.server.workers import Workers

FIRST_RETRY = 0.5
LONGEST_RETRY = 30.0
STORE_RETRY = 4.0
# A wall clock can jump, as it does when a laptop wakes.
LONGEST_SLEEP = 1.0
# A longer gap between two steps, with no bot thinking, was an outage or a sleeping computer.
LONGEST_GAP = 4.0


class Stewards:
    """A table has one only while something is due there."""

    def __init__(self, workers: Workers, offers: Offers) -> None:
        self._workers, self._offers = workers, offers
        self._at_work: dict[str, tuple[_Steward, asyncio.Task[None]]] = {}
        self._is_stopped = False

    def wake(self, table: Table) -> None:
        if at_work := self._at_work.get(table.heading.id):
            at_work[0].changed.set()
        elif table.is_due and not self._is_stopped:
            steward = _Steward(table, self._workers, self._offers)
            task = asyncio.create_task(self._employ(table.heading.id, steward))
            self._at_work[table.heading.id] = steward, task

    async def stop(self) -> None:
        self._is_stopped = True
        tasks = [task for _, task in self._at_work.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _employ(self, table_id: str, steward: "_Steward") -> None:
        try:
            await steward.run()
        finally:
            del self._at_work[table_id]


class _Steward:
    def __init__(self, table: Table, workers: Workers, offers: Offers) -> None:
        self._table = table
        self._workers, self._offers = workers, offers
        self.changed = asyncio.Event()
        self._stepped_at = table.clock()

    async def run(self) -> None:
        retry = FIRST_RETRY
        while self._table.is_due:
            try:
                await self._step()
            except Exception as error:
                self._report(error)
                # The database may be back at any moment, and asking it costs little.
                await asyncio.sleep(min(retry, STORE_RETRY) if _is_unsaved(error) else retry)
                retry = min(2 * retry, LONGEST_RETRY)
            else:
                retry = FIRST_RETRY

    def _report(self, error: Exception) -> None:
        if _is_unsaved(error):
            self._table.announce("The server cannot save just now. It will try again.")
            return
        if isinstance(error, BrokenExecutor):
            logger.error("A process that thinks for bots has died. Another will take its place.")
        else:
            game_id = self._table.position.state.game.id
            logger.error("A bot failed at a %s table.", game_id, exc_info=error)
        self._table.announce("A bot has failed. The server will ask it again.")

    async def _step(self) -> None:
        self.changed.clear()
        position, bots, now = self._table.position, self._table.bots_to_move, self._table.clock()
        gap, self._stepped_at = now - self._stepped_at, now
        if gap > LONGEST_GAP:
            await self._table.restart_clock()
        elif (wait := _due_at(position, bots) - now) > 0:
            # In Python 3.11, `wait_for` loses a cancellation that comes with a change.
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait, LONGEST_SLEEP)):
                    await self.changed.wait()
        elif bots:
            # Bots that act at once take it in turns to be first.
            await self._play_bot(position, bots[position.version % len(bots)])
        elif position.state.timer is None:
            await self._play_bot(position, position.people_to_act[0])
        else:
            await self._table.expire()

    async def _play_bot(self, position: Position, seat: Seat) -> None:
        """A bot's private steps make one move with the action that follows them."""
        state, actions = position.state.copy(), []
        level = position.sitters[seat].bot or DEFAULT_BOT
        while (action := await self._decision(level, state, seat)) is not None:
            self._stepped_at = self._table.clock()
            actions.append(action)
            if not state.is_private_step(seat, action):
                await self._table.move_for(seat, position, level, actions)
                return
            state.apply(seat, action)
        await self._table.stand_in_for_bot(seat, level, DEFAULT_BOT)

    async def _decision(self, level: str, state: State, seat: Seat) -> str | None:
        """Nothing, if the host's own bot cannot go on."""
        seed, perspective = f"{self._table.heading.bot_seed} {seat}", state.perspective(seat)
        if level in levels(state.game):
            return await self._workers.choose(level, seed, perspective, self._table.announce)
        after = f"The {DEFAULT_BOT} bot takes its seat."
        try:
            if level not in self._offers.names_for(state.game):
                raise BadInput(f"A table seats the bot {level!r}, which no --bot offers.")
            return await self._workers.choose_own(self._offers.bots[level], seed, perspective)
        except BotFailed as failed:
            words = f"At a table of {state.game.title}, {{}} {after}"
            await asyncio.to_thread(self._offers.failures.add, failed.record(state), words)
        except BadInput as error:
            logger.error("%s %s", error, after)
        return None


def _is_unsaved(error: Exception) -> bool:
    return isinstance(error, Refusal) and error.code is Code.STORE_UNAVAILABLE


def _due_at(position: Position, bots: Sequence[Seat]) -> float:
    """Under a game's timer, bots wait for the people, or for half of it."""
    deadline, timer = position.deadline, position.state.timer
    if deadline is None:
        return 0
    if not bots:
        return deadline
    return deadline - timer / 2 if timer and position.people_to_act else 0
