"""Moving a seat to another device, by a code that works once. Codes are kept only in memory."""

from collections.abc import Callable
from typing import NamedTuple

from prismbox.engine.messages import Message
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import hashed, new_token

MINUTES = 10
MAX_WAITING = 1024
MAX_FROM_ONE_ADDRESS = 64


def expired_link() -> Refusal:
    message = Message(
        "This link is used, or over {minutes, plural, other {# minutes}} old. "
        "Make another on the old device.",
        minutes=MINUTES,
    )
    return Refusal(Code.BAD_TOKEN, message)


class Handover(NamedTuple):
    token_hash: str
    identity: str  # of the one person who moves, since a device may be shared
    notes: dict[str, str]  # the page's own, such as a draft
    expires_at: float
    address: str
    new_token_hash: str | None = None


class Handovers:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: dict[str, Handover] = {}

    def offer(
        self, token_hash: str, identity: str, notes: dict[str, str], address: str = ""
    ) -> str:
        """Returns a new code, and cancels that person's earlier one."""
        now, code = self._clock(), new_token()
        live = [
            (key, each)
            for key, each in self._waiting.items()
            if each.expires_at > now and (each.token_hash, each.identity) != (token_hash, identity)
        ]
        # An address that makes too many loses its own oldest.
        own = [each for each in live if each[1].address == address]
        if len(own) >= MAX_FROM_ONE_ADDRESS:
            live.remove(own[0])
        self._waiting = dict(live[1 - MAX_WAITING :])
        expires_at = now + 60 * MINUTES
        self._waiting[hashed(code)] = Handover(token_hash, identity, notes, expires_at, address)
        return code

    def claim(self, code: str, new_token_hash: str) -> Handover:
        """The same new token may claim a code again, in case the reply was lost."""
        found = self._waiting.get(hashed(code))
        if (
            not found
            or found.expires_at <= self._clock()
            or found.new_token_hash not in (None, new_token_hash)
        ):
            raise expired_link()
        self._waiting[hashed(code)] = found._replace(new_token_hash=new_token_hash)
        return found
