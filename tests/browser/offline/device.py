"""The offline edition as a test sees it: its stored tables, and a stand-in for a server."""

import asyncio
import json
import re

import httpx
from starlette.routing import compile_path

from prismbox.offline.rows import rebuilt
from prismbox.server.replies import status_of
from prismbox.server.routes.api import PRIVATE, PUBLIC
from prismbox.tables.refusals import Code
from prismbox.tables.rooms.people import new_token
from tests.offline.fakes import Database, Tab
from tests.offline.hosting import PREFIX
from tests.serving import Server, in_loop

OPEN = """const opening = indexedDB.open("prismbox", 1);
    opening.onupgradeneeded = ({ target: { result } }) => {
        result.createObjectStore("tables", { keyPath: "id" });
        result.createObjectStore("seats", { keyPath: "id" }).createIndex("token", "token");
    };
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const database = await done(opening);
    const both = database.transaction(["tables", "seats"], "readwrite");
    const [tables, seats] = ["tables", "seats"].map((name) => both.objectStore(name));
    database.close();"""
READ = f"""async () => {{ {OPEN}
    const [rows, held] = await Promise.all([done(tables.getAll()), done(seats.getAll())]);
    return rows.map((row, at) => ({{ row, token: held[at].token, revision: held[at].revision }}));
}}"""
WRITE = f"""async ({{ row, token, revision }}) => {{ {OPEN}
    const {{ id, room, game, at, is_over }} = row;
    tables.put(row);
    seats.put({{ id, room, game, at, is_over, token, revision }});
    await new Promise((resolve) => (both.oncomplete = resolve));
    new BroadcastChannel("prismbox tables").postMessage(null);
}}"""
# Each worker draws from a seed of its own, so the deals are the same at every run.
SEED_WORKERS = """const Real = Worker;
window.Worker = function (url, options) {
    const seed = (localStorage[options.name] = Number(localStorage[options.name] ?? 0) + 1);
    const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const patch = urlOf(`let state = ${seed};
        const next = () => (state = Math.imul(state, 1664525) + 1013904223 | 0) >>> 24;
        crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);`);
    return new Real(urlOf(`import "${patch}"; import "${url}";`), options);
};"""


def tables_in(page):
    """By id, each with its row, token and revision."""
    return {each["row"]["id"]: each for each in page.evaluate(READ)}


def position_in(page, table_id):
    """The stored table, replayed by CPython."""
    return rebuilt(tables_in(page)[table_id]["row"], "hash").position


def wait_until_ready(visitor):
    visitor.page.get_by_text("Ready to play offline").wait_for()
    return visitor


def worker_named(page, name):
    return next((each for each in page.workers if each.evaluate("self.name") == name), None)


def _route_of(request):
    for endpoint in (*PUBLIC, *PRIVATE):
        found = compile_path(endpoint.path)[0].match(request.url.path)
        if found and endpoint.method == request.method:
            return endpoint, found.groupdict()
    raise LookupError(request.url)


class Device:
    """Lets a test that was written for a server run against the offline edition.

    Its `http` answers a table's routes as another tab would: from the visitor's IndexedDB, through
    the edition's own Python. Other routes go to a real server, whose replies the page should match.
    """

    create, prefix = Server.create, PREFIX

    def __init__(self, host, server):
        self.url, self.port, self._server = host.url, host.port, server
        self.http = httpx.Client(base_url=server.url, transport=httpx.MockTransport(self._answer))
        self._database, self._pages, self._script = Database(), [], host.script

    def receive(self, visitor):
        visitor.device = self
        visitor.context.add_init_script(SEED_WORKERS)
        visitor.context.add_init_script(self._script)
        self._pages.append(visitor.page)

    def give(self, page, table_id):
        page.evaluate(WRITE, self._database.tables[table_id])

    def _answer(self, request):
        if not re.match("/api/(tables|rooms)", request.url.path):
            return self._server.http.send(request)
        endpoint, in_path = _route_of(request)
        query = {name: int(value) for name, value in request.url.params.items()}
        token = request.headers.get("authorization", "").removeprefix("Bearer ") or None
        caller = {"token": token, "seat": query.pop("seat", None)}
        arguments = in_path | query | json.loads(request.content or "{}")
        if not (table_id := arguments.get("table_id")):
            arguments["token"] = new_token()
        page, revision = self._take_from_browser(table_id)
        reply = in_loop(self._call(endpoint.call.__name__, caller, arguments, has_bots=not page))
        if page and self._database.tables[table_id]["revision"] != revision:
            self.give(page, table_id)
        is_refusal = isinstance(reply, dict) and "error" in reply
        status = status_of(Code(reply["error"]["code"])) if is_refusal else endpoint.status
        return httpx.Response(status, content=json.dumps(reply))

    def _take_from_browser(self, table_id):
        for page in self._pages:
            if page.url.startswith(self.url) and (table := tables_in(page).get(table_id)):
                self._database.tables[table_id] = table
                return page, table["revision"]
        return None, None

    async def _call(self, name, caller, arguments, has_bots):
        """Once a browser has the table, the bots are its own to play."""
        tab = Tab(self._database, has_bots)
        reply = await tab.call(name, caller, **arguments)
        if has_bots and (table_id := arguments.get("table_id")) in self._database.tables:
            table = await tab.host.core.find(table_id)
            await tab.ask("subscribe", 0, table_id, 0, {})
            while table.bots_to_move:
                await asyncio.sleep(0.001)
        await tab.host.core.stop()
        return reply
