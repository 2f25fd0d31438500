"""Plays a table's bots and keeps its clock, whether or not any page is open."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from prismbox.bots.base import Decision, decide
from prismbox.bots.levels import DEFAULT_BOT, bot_factory, levels
from prismbox.engine.data import Seat
from prismbox.engine.game import Player
from prismbox.engine.messages import Message
from prismbox.engine.options import Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import find
from prismbox.engine.state import State
from prismbox.tables.position import Position
from prismbox.tables.protocols import WorkerDied, Workers, WriteConflict
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.solo.dailies import daily_decision
from prismbox.tables.solo.origins import RATED, day_of
from prismbox.tables.table import Table

FIRST_RETRY = 0.5
LONGEST_RETRY = 30.0
STORE_RETRY = 4.0
# A wall clock can jump, as it does when a laptop wakes.
LONGEST_SLEEP = 1.0
# A longer gap between two steps, with no bot thinking, was an outage or a sleeping computer.
LONGEST_GAP = 4.0
MAX_BOTS = 1024

logger = logging.getLogger("prismbox")


class BotDrivers:
    """Runs a driver for each table at which a bot or a clock has something to do."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._running: dict[str, tuple[_BotDriver, asyncio.Task[None]]] = {}
        self._is_stopped = False

    def wake(self, table: Table) -> None:
        if running := self._running.get(table.info.id):
            running[0].changed.set()
        elif table.is_due and not self._is_stopped:
            driver = _BotDriver(table, self._workers)
            task = asyncio.create_task(self._run(table.info.id, driver))
            self._running[table.info.id] = driver, task

    async def stop(self) -> None:
        self._is_stopped = True
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, table_id: str, driver: "_BotDriver") -> None:
        try:
            await driver.run()
        finally:
            del self._running[table_id]


class _BotDriver:
    def __init__(self, table: Table, workers: Workers) -> None:
        self._table = table
        self._workers = workers
        self.changed = asyncio.Event()
        self._stepped_at = table.clock()

    async def run(self) -> None:
        retry = FIRST_RETRY
        while self._table.is_due:
            try:
                await self._step()
            except WriteConflict:
                pass  # the next step loads what the other host has played
            except Exception as error:
                self._report(error)
                # The database may be back at any moment, and asking it costs little.
                await asyncio.sleep(min(retry, STORE_RETRY) if _is_unsaved(error) else retry)
                retry = min(2 * retry, LONGEST_RETRY)
            else:
                retry = FIRST_RETRY

    def _report(self, error: Exception) -> None:
        if _is_unsaved(error):
            self._table.set_notice(Message("The game cannot be saved just now. Trying again…"))
            return
        if isinstance(error, WorkerDied):
            logger.error("A process that thinks for bots has died. Another will take its place.")
        else:
            game_id = self._table.position.state.game.id
            logger.error("A bot failed at a %s table.", game_id, exc_info=error)
        self._table.set_notice(Message("A bot has failed. It will be asked again."))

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
            # Where bots act simultaneously, a different one goes first each time.
            await self._play_bot(position, bots[position.version % len(bots)])
        elif position.state.timer is None:
            await self._play_bot(position, position.people_to_act[0])
        else:
            await self._table.expire()

    async def _play_bot(self, position: Position, seat: Seat) -> None:
        """A bot's private steps make one move with the action that follows them."""
        state, actions = position.state.copy(), []
        level = position.seated[seat].bot or DEFAULT_BOT
        while (action := await self._choose(level, state, seat)) is not None:
            self._stepped_at = self._table.clock()
            actions.append(action)
            if not state.is_private_step(seat, action):
                await self._table.bot_move(seat, position, level, actions)
                return
            state.apply(seat, action)
        await self._table.replace_failed_bot(seat, level, DEFAULT_BOT)

    async def _choose(self, level: str, state: State, seat: Seat) -> str | None:
        """Returns the bot's action, or None if it is one of the host's own and has failed."""
        seed = f"{self._table.info.bot_seed} {seat}"
        # A host's bot may have the name of a rung, but a rating needs the rung itself.
        is_hosts = level in self._workers.custom_bots(state.game)
        if (is_hosts and self._table.info.origin != RATED) or level not in levels(state.game):
            return await self._workers.ask_custom_bot(level, seed, state, seat)
        day = day_of(self._table.info.origin)
        choose = partial(daily_decision, level, day) if day else partial(_decide, level, seed)
        job = partial(choose, state.perspective(seat))
        action, hold = await self._workers.think(job, state.game, self._table.set_notice)
        # Waiting here leaves the worker free for other tables.
        await asyncio.sleep(hold)
        return action


def _decide(level: str, seed: str, perspective: Perspective) -> Decision:
    game = perspective.game
    return decide(_bot(level, seed, game.id, tuple(game.options.items())), perspective)


@lru_cache(MAX_BOTS)
def _bot(level: str, seed: str, game_id: str, options: tuple[tuple[str, Value], ...]) -> Player:
    """A worker keeps a bot between decisions, or it would draw the same random numbers at each."""
    game = find(game_id)(dict(options))
    return bot_factory(level, game)(game, Random(seed).getrandbits(64))


def _is_unsaved(error: Exception) -> bool:
    return isinstance(error, Refusal) and error.code is Code.STORE_UNAVAILABLE


def _due_at(position: Position, bots: Sequence[Seat]) -> float:
    """Returns the time of the next step. Under a game's timer, bots wait for the people to move,
    or for half of the time."""
    deadline, timer = position.deadline, position.state.timer
    if deadline is None:
        return 0
    if not bots:
        return deadline
    return deadline - timer / 2 if timer and position.people_to_act else 0
