"""Moving a seat to another device, by a code that works once. Codes live in memory alone."""

from typing import NamedTuple

from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import hashed, new_token
from prismbox.server.table import Clock
from prismbox.server.visitors import ADDRESS

MINUTES = 10
MAX_WAITING = 1024
MAX_FROM_ONE_ADDRESS = 64
LAPSED = f"This link is used, or over {MINUTES} minutes old. Make another on the old device."


class Handover(NamedTuple):
    token_hash: str
    name: str  # of the one person who moves, since a device may be shared
    notes: dict[str, str]  # the page's own, such as a draft
    lapses_at: float
    address: str
    heir_hash: str | None = None


class Handovers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[str, Handover] = {}

    def offer(self, token_hash: str, name: str, notes: dict[str, str]) -> str:
        """A new code, which ends that person's earlier one."""
        now, code = self._clock(), new_token()
        live = [
            (key, each)
            for key, each in self._waiting.items()
            if each.lapses_at > now and (each.token_hash, each.name) != (token_hash, name)
        ]
        # An address that makes too many pushes out its own.
        own = [each for each in live if each[1].address == ADDRESS.get()]
        if len(own) >= MAX_FROM_ONE_ADDRESS:
            live.remove(own[0])
        self._waiting = dict(live[1 - MAX_WAITING :])
        lapses_at = now + 60 * MINUTES
        self._waiting[hashed(code)] = Handover(token_hash, name, notes, lapses_at, ADDRESS.get())
        return code

    def claim(self, code: str, heir_hash: str) -> Handover:
        """The same heir may claim it again, in case the reply was lost."""
        found = self._waiting.get(hashed(code))
        if (
            not found
            or found.lapses_at <= self._clock()
            or found.heir_hash not in (None, heir_hash)
        ):
            raise Refusal(Code.BAD_TOKEN, LAPSED)
        self._waiting[hashed(code)] = found._replace(heir_hash=heir_hash)
        return found
