"""Keeps tables in the browser's IndexedDB, which all of its tabs share.

Each tab has a table core of its own. A write names the revision that it follows, and fails if
another tab has written since, so two tabs cannot fork a game.
"""

from prismbox.offline.browser import Browser
from prismbox.offline.rows import new_row, progress_of, rebuilt, text_of
from prismbox.tables.position import Position
from prismbox.tables.protocols import StoredTable, TableInfo, WriteConflict
from prismbox.tables.rooms.people import hashed


class BrowserStore:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._revisions: dict[str, int] = {}
        self._tokens: dict[str, str] = {}

    def remember(self, token: str) -> None:
        """A new table is stored with its token, or a crash could lose the seat at it."""
        self._tokens[hashed(token)] = token

    async def create(self, info: TableInfo, position: Position, now: float) -> None:
        token, previous = self._tokens[position.roster.people[0].token_hash or ""], info.rematch_of
        follows = previous and [previous, self._revisions[previous]]
        if not await self._browser.ask("addTable", new_row(info, position, now), token, follows):
            raise WriteConflict
        self._revisions[info.id] = 0
        if previous:
            self._revisions[previous] += 1

    async def save(self, table_id: str, before: Position, after: Position, now: float) -> None:
        moves = list(map(text_of, after.moves[before.version :]))
        follows = [table_id, self._revisions[table_id]]
        if not await self._browser.ask("changeTable", follows, progress_of(after, now), moves):
            raise WriteConflict
        self._revisions[table_id] += 1

    async def load(self, table_id: str) -> StoredTable | None:
        if not (found := await self._browser.ask("readTable", table_id)):
            return None
        stored = rebuilt(found["row"], hashed(found["token"]))
        self._revisions[table_id] = found["revision"]
        return stored

    async def opened_by(self, token_hash: str) -> str | None:
        table_id: str | None = await self._browser.ask("roomOf", self._tokens[token_hash])
        return table_id

    async def due(self) -> list[str]:
        """Bots and clocks rest until their table is opened."""
        return []

    async def changed_elsewhere(self) -> list[str]:
        """Returns the ids of the tables that have been read here, and since written elsewhere."""
        ids = list(self._revisions)
        stored = await self._browser.ask("revisionsOf", ids)
        return [each for each, now in zip(ids, stored, strict=True) if now != self._revisions[each]]
