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
        self.borrower: Participant | None = None

    def update(self, roster: Roster, present: Set[str], on_due: Callable[[], None]) -> None:
        """Call it after any change, and when it calls `on_due`. The first connected player in seat
        order has the role, so one who reloads the page gets it back."""
        now = self._loop.time()
        if not roster.host or roster.host.token_hash in present:
            self.due_at = None
        elif self.due_at is None:
            self.due_at = now + AWAY_SECONDS
        self.borrower = None
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.due_at is None or not present:
            return
        if now < self.due_at:
            self._timer = self._loop.call_at(self.due_at, self._fall_due, on_due)
        else:
            players = (each for each in roster.seated if each.token_hash in present)
            self.borrower = next(players, None)

    def _fall_due(self, on_due: Callable[[], None]) -> None:
        # A timer may fire a moment early.
        self.due_at = self._loop.time()
        on_due()
