"""While the host is away, their role is lent to a player. The loan is kept only in memory."""

import asyncio
from collections.abc import Callable, Set

from prismbox.tables.rooms.people import Participant
from prismbox.tables.rooms.roster import Roster

AWAY_SECONDS = 30


class HostLoan:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        # By the loop's clock. A table that has just been loaded has nobody at it.
        self.due_at: float | None = self._loop.time() + AWAY_SECONDS
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None
        self.borrower: Participant | None = None

    def update(self, roster: Roster, present: Set[str], on_due: Callable[[], None]) -> None:
        """Call it after any change, and when it calls `on_due`. The first connected player in seat
        order has the role, so one who reloads the page gets it back."""
        now = self._loop.time()
        if not roster.host or roster.host.token_hash in present:
            self.due_at = None
        elif self.due_at is None:
            self.due_at = now + AWAY_SECONDS
        # With nobody there, the role need not be lent.
        due_at = self.due_at if present else None
        is_due = due_at is not None and now >= due_at
        players = (each for each in roster.seated if each.token_hash in present)
        self.borrower = next(players, None) if is_due else None
        self._set_timer(None if is_due else due_at, on_due)

    def _set_timer(self, at: float | None, on_due: Callable[[], None]) -> None:
        if at == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = None if at is None else self._loop.call_at(at, self._fall_due, on_due)
        self._timer_at = at

    def _fall_due(self, on_due: Callable[[], None]) -> None:
        # A timer may fire a moment early.
        self.due_at = self._loop.time()
        on_due()
