"""What every call is made of: who is calling, and the types of its arguments and reply."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, TypedDict, TypeVar

from prismbox.engine.data import Seat
from prismbox.engine.errors import WithAdvice
from prismbox.engine.messages import Message
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import Caller
from prismbox.tables.table import Table

Call = Callable[..., Awaitable[Any]]
C = TypeVar("C", bound=Call)

MAX_COUNT = 2**31
NOT_A_PLAYER = WithAdvice(
    Message("Only a player may do that."), "Send your token as 'Authorization: Bearer TOKEN'."
)

CALLS: dict[str, Call] = {}


def call(function: C) -> C:
    """Offers a function to the page, by its name. It takes the Core or a Client, and then JSON
    data, which the host checks against its annotations."""
    CALLS[function.__name__] = function
    return function


@dataclass(frozen=True)
class Bounds:
    """Limits an argument, in `Annotated`. The lengths are of a string, list or dict."""

    ge: int | None = None
    le: int | None = None
    min_length: int | None = None
    max_length: int | None = None
    pattern: str | None = None


Count = Annotated[int, Bounds(ge=0, le=MAX_COUNT)]
# A caller who makes their own token can send it again if the reply is lost.
OWN_TOKEN = Bounds(min_length=22, max_length=256, pattern=r"^[A-Za-z0-9._~-]+$")
NewToken = Annotated[str | None, OWN_TOKEN]


class Wifi(TypedDict):
    is_open: bool
    switch: str  # its address, which only the host's computer can reach


# Of the tunnel of `serve --share`. It is off if the server was started without that.
TunnelState = Literal["off", "up", "down"]


class Invite(TypedDict):
    url: str
    qr: list[str] | None  # rows of 0 and 1, if another device can follow the link
    is_public: bool
    wifi: Wifi | None  # for a browser that seems to be on the host's computer
    tunnel: TunnelState | None  # likewise


def _local_invite(path: str) -> Invite:
    return {"url": path, "qr": None, "is_public": False, "wifi": None, "tunnel": None}


class Client(NamedTuple):
    """A page that makes a call. Without a token, it is a spectator's."""

    core: Core
    token: str | None = None
    seat: Seat | None = None  # picks among the people who share the token
    address: str = ""  # on the network, for limits
    invite_to: Callable[[str], Invite] = _local_invite  # from a path of the site

    async def as_viewer(self, table_id: str) -> tuple[Table, Caller]:
        table = await self.core.find(table_id)
        return table, table.position.roster.caller(self.token, self.seat)

    async def as_member(self, table_id: str) -> tuple[Table, Caller]:
        """Refuses anyone who is not in the room."""
        table, caller = await self.as_viewer(table_id)
        if caller.token_hash is None:
            raise Refusal(Code.BAD_TOKEN, NOT_A_PLAYER)
        return table, caller

    async def as_player(self, table_id: str) -> tuple[Table, Caller, Seat]:
        """Refuses anyone who has no seat."""
        table, caller = await self.as_viewer(table_id)
        if caller.seat is None:
            raise Refusal(Code.BAD_TOKEN, NOT_A_PLAYER)
        return table, caller, caller.seat
