"""Limits how much of the server each address and each player may use."""

import asyncio
import math
import time
from collections.abc import Callable, Hashable
from contextvars import ContextVar

from prismbox.engine.messages import Message, sentences
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.tables.refusals import Code, Refusal

# A rate allows a burst of this many seconds' worth, since a whole club opens the page at once.
BURST_SECONDS = 30
DAY = 86_400
# This many requests of one address may start before the other addresses get a turn.
REQUESTS_PER_TURN = 16
# The share of the event loop for one address's heavy requests, however many tokens it has.
HEAVY_SHARE = 0.5
HEAVY_BURST = 0.25  # seconds

# Whose request this is. A task that the request starts, such as a table's bots, inherits it.
ADDRESS: ContextVar[str] = ContextVar("address", default="")


class Allowance:
    """A token bucket for each key. It can go into debt, since some costs are known only after."""

    def __init__(
        self, rate: float, burst: float, message: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate, self._burst, self._message, self._clock = rate, burst, message, clock
        self._repaid_at: dict[Hashable, float] = {}

    def wait_for(self, key: Hashable, amount: float) -> float:
        """Returns the seconds until the amount can be taken, or less than zero if it can now."""
        return self._repaid_at.get(key, 0) - self._clock() - (self._burst - amount) / self._rate

    def take(self, key: Hashable, amount: float = 1) -> None:
        if (wait := self.wait_for(key, amount)) > 0:
            seconds = math.ceil(wait)
            logger.warning("%s reached a limit. %s", ADDRESS.get(), self._message)
            advice = Message("Try again in {seconds} s.", seconds=seconds)
            raise Refusal(Code.TOO_MANY, sentences(self._message, advice), seconds)
        self.charge(key, amount)

    def charge(self, key: Hashable, amount: float) -> None:
        owed_from = max(self._repaid_at.get(key, 0), self._clock())
        self._repaid_at[key] = owed_from + amount / self._rate

    def forget_repaid(self) -> None:
        now = self._clock()
        self._repaid_at = {key: at for key, at in self._repaid_at.items() if at > now}


class AddressUse:
    """Counts the connections that one address has open, and takes its requests in turns."""

    def __init__(self) -> None:
        self.open = 0
        # Players have a gate of their own, so a flood from their address does not delay them.
        self._gates = [asyncio.Semaphore(REQUESTS_PER_TURN) for _ in range(2)]

    async def wait_turn(self, is_player: bool) -> None:
        async with self._gates[is_player]:
            await asyncio.sleep(0)


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._uses: dict[str, AddressUse] = {}
        rate = limits.requests_per_address
        spent = Message(
            "One address may send {rate, plural, one {# request} other {# requests}} a second.",
            rate=rate,
        )
        self.strangers = Allowance(rate, rate * BURST_SECONDS, spent)
        rate = limits.requests_per_player
        spent = Message(
            "One player may send {rate, plural, one {# request} other {# requests}} a second.",
            rate=rate,
        )
        self.players = Allowance(rate, rate * BURST_SECONDS, spent)
        most = limits.tables_per_address
        spent = Message(
            "One address may make {most, plural, one {# table} other {# tables}} a day.", most=most
        )
        self.tables = Allowance(most / DAY, most, spent)
        self.heavy = Allowance(HEAVY_SHARE, HEAVY_BURST, "")

    async def wait_for_share(self, share_key: Hashable) -> None:
        """Delays heavy requests, and does not refuse them, since a whole club may share the key."""
        while (wait := self.heavy.wait_for(share_key, 0)) > 0:
            await asyncio.sleep(wait)

    def arrive(self, address: str) -> AddressUse:
        use = self._uses.get(address) or self._uses.setdefault(address, AddressUse())
        if use.open >= self._limits.connections_per_address:
            raise too_many_connections(self._limits, address)
        use.open += 1
        return use

    def forget_idle_addresses(self) -> None:
        self._uses = {address: use for address, use in self._uses.items() if use.open}
        for allowance in (self.strangers, self.players, self.tables, self.heavy):
            allowance.forget_repaid()


def too_many_connections(limits: Limits, address: str) -> Refusal:
    message = Message(
        "One address may have {most, plural, one {# connection} other {# connections}}.",
        most=limits.connections_per_address,
    )
    logger.warning("%s reached a limit. %s", address, message)
    return Refusal(Code.TOO_MANY, message, 1)
