"""What a host gives the table core: a store, workers and a clock."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypedDict, TypeVar

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.engine.state import State
from prismbox.tables.position import Position
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.solo.origins import Origin

T = TypeVar("T")

Clock = Callable[[], float]  # seconds since the epoch, as from `time.time`
Job = Callable[[], T]  # it can be pickled, so a host may run it in another process
OnNotice = Callable[[str | None], None]
Encoder = Callable[[object], bytes]  # writes data as compact JSON


class Json(bytes, Generic[T]):
    """A reply that is already encoded, so that a host can send it as it is."""


class TableInfo(NamedTuple):
    """What never changes about a table."""

    id: str
    bot_seed: str
    room: str  # the id of the room's first table
    rematch_of: str | None = None  # the id of the room's previous table
    opened_by: str | None = None  # in a room's first table, the hash of its maker's token
    origin: Origin | None = None
    # In a blind playtest, the names of its study and of this table's variant. Both are secret.
    study: str | None = None
    variant: str | None = None


class NextTable(TypedDict):
    id: str
    game: str


class StoredTable(NamedTuple):
    info: TableInfo
    position: Position
    next_table: NextTable | None = None


class WriteConflict(Refusal):
    """Another host of the same store changed the table first, so this write did not happen."""

    def __init__(self) -> None:
        message = Message("The game has just changed elsewhere. Try again.")
        super().__init__(Code.STORE_UNAVAILABLE, message)


class Store(Protocol):
    """Keeps tables. A write returns once it would survive a crash.

    Any method may raise a Refusal with STORE_UNAVAILABLE. The write may then have happened or not.
    A store that several hosts share, as a browser's tabs do, also raises WriteConflict.
    """

    async def create(self, info: TableInfo, position: Position, now: float) -> None: ...

    async def save(self, table_id: str, before: Position, after: Position, now: float) -> None:
        """Writes the difference between two positions, which is one move at most."""

    async def load(self, table_id: str) -> StoredTable | None: ...

    async def opened_by(self, token_hash: str) -> str | None:
        """Returns the id of the table with which this token opened a room, if it did."""

    async def due(self) -> list[str]:
        """Returns the ids of the tables at which a bot or a clock has something to do."""


class WorkerDied(Exception):
    """A worker stopped in the middle of a bot's decision. Asking again starts another."""


class Workers(Protocol):
    """Runs slow jobs without holding up play. A host may refuse one that is past its limits."""

    async def think(self, job: Job[T], game: Game, on_notice: OnNotice) -> T:
        """Runs a bot's decision, which is never refused. `on_notice` is given the reason for a
        long wait, such as a compile."""

    async def solve(self, job: Job[T]) -> T:
        """Runs a job that needs a game's solver."""

    async def review(self, job: Job[T]) -> T:
        """Runs a job that replays or judges a record."""

    async def read(self, job: Job[T], size: int) -> T:
        """Runs a job that parses so many bytes of a user's text."""

    def custom_bots(self, game: Game | type[Game]) -> list[str]:
        """Returns the names of the host's own bots that play this game."""

    async def ask_custom_bot(self, name: str, seed: str, state: State, seat: Seat) -> str | None:
        """Returns the bot's action, or None if it has failed or is no longer offered. The bot gets
        only its seat's perspective; the state is for the record of a failure."""
