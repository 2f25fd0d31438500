"""The offline edition's Python under CPython, with a dict in place of IndexedDB."""

import asyncio
import json
import time

from prismbox.offline.browser import Browser
from prismbox.offline.host import Host
from prismbox.offline.workers import JobRunner


class Database:
    """Does what `STORE` does in `web/src/offline/database.ts`. Several tabs may share one."""

    def __init__(self):
        self.tables = {}  # by id, each as `readTable` returns it
        self.is_full = False

    def _change(self, table_id, revision, **changes):
        table = self.tables[table_id]
        if table["revision"] != revision:
            return False
        table["row"].update(changes)
        table["revision"] += 1
        return True

    def addTable(self, row, token, follows):
        following = {"id": row["id"], "game": row["game"]}
        is_first = (
            self._change(*follows, next_table=following) if follows else not self.roomOf(token)
        )
        if is_first:
            self.tables[row["id"]] = {"row": row, "token": token, "revision": 0}
        return is_first

    def changeTable(self, follows, progress, moves):
        earlier = self.tables[follows[0]]["row"]["moves"]
        return self._change(*follows, **progress, moves=[*earlier, *moves])

    def readTable(self, table_id):
        return self.tables.get(table_id)

    def roomOf(self, token):
        rooms = (each["row"]["room"] for each in self.tables.values() if each["token"] == token)
        return next(rooms, None)

    def revisionsOf(self, ids):
        return [self.tables[each]["revision"] for each in ids]


class Tab:
    """One page, with its core and its job's worker."""

    def __init__(self, database, has_bots=True, clock=time.time):
        self.told = []
        self._database, self._has_bots = database, has_bots
        browser = Browser(self._answer, lambda message: self.told.append(json.loads(message)))
        self.host, self._jobs = Host(browser, clock), JobRunner(browser)

    async def ask(self, *request):
        return json.loads(await self.host.answer(json.dumps(request)))

    async def call(self, name, /, caller=None, **arguments):
        return await self.ask("call", name, arguments, caller or {})

    async def _answer(self, request):
        name, *arguments = json.loads(request)
        await asyncio.sleep(0)
        if name == "runJob":
            if not self._has_bots:
                await asyncio.Future()
            return json.dumps({"value": await self._jobs.answer(arguments[0])})
        if self._database.is_full and name in ("addTable", "changeTable"):
            return json.dumps({"error": {"code": "store_unavailable", "message": "It is full."}})
        return json.dumps({"value": getattr(self._database, name)(*arguments)})
