"""Copies what a browser stores for a site, to JSON data and back."""

import json
from datetime import UTC, datetime

from tests.releases.folders import data_in

# A page with no script, so nothing else reads or writes meanwhile.
STILL_PAGE = "/page/icon.svg"
# The page lists some things only while they are recent, so it is always read long afterwards.
LATER = datetime(2060, 1, 1, 12, tzinfo=UTC)
DONE = """const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});"""
READ_DATABASES = f"""async () => {{ {DONE}
    const found = {{}};
    for (const {{ name, version }} of await indexedDB.databases()) {{
        const database = await done(indexedDB.open(name));
        const stores = [];
        for (const each of database.objectStoreNames) {{
            const store = database.transaction(each).objectStore(each);
            const indexes = [...store.indexNames].map((index) => {{
                const {{ name, keyPath, unique, multiEntry }} = store.index(index);
                return {{ name, keyPath, unique, multiEntry }};
            }});
            const reads = [store.getAllKeys(), store.getAll()];
            const [keys, values] = await Promise.all(reads.map(done));
            const {{ keyPath, autoIncrement }} = store;
            stores.push({{ name: each, keyPath, autoIncrement, indexes, keys, values }});
        }}
        database.close();
        found[name] = {{ version, stores }};
    }}
    return JSON.stringify(found);
}}"""
REPLACE_ALL = f"""async (text) => {{ {DONE}
    const [storage, databases] = JSON.parse(text);
    localStorage.clear();
    Object.assign(localStorage, storage);
    for (const {{ name }} of await indexedDB.databases())
        await done(indexedDB.deleteDatabase(name));
    for (const [name, {{ version, stores }}] of Object.entries(databases)) {{
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {{
            for (const {{ name, indexes, keys, values, ...how }} of stores) {{
                const store = opening.result.createObjectStore(name, how);
                for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
                values.forEach((value, at) => store.put(value, how.keyPath ? undefined : keys[at]));
            }}
        }};
        (await done(opening)).close();
    }}
}}"""


def stored_by(visitor):
    """Its `localStorage`, and its IndexedDB databases."""
    page = visitor.open(STILL_PAGE).page
    storage = dict(sorted(page.evaluate("({ ...localStorage })").items()))
    return storage, json.loads(page.evaluate(READ_DATABASES))


def stored_in(folder):
    """The same, as a release left them. The first had no database."""
    databases = folder / "indexeddb.json"
    return data_in(folder / "storage.json"), data_in(databases) if databases.exists() else {}


def restore(visitor, storage):
    """Adds to what the browser has."""
    visitor.open(STILL_PAGE)
    visitor.page.evaluate("storage => Object.assign(localStorage, storage)", storage)


def start_with(visitor, storage, databases):
    """Leaves the browser with these alone, which is much quicker than a new one."""
    page = visitor.open(STILL_PAGE).page
    page.unroute_all(behavior="ignoreErrors")
    page.clock.set_fixed_time(LATER)
    page.evaluate(REPLACE_ALL, json.dumps([storage, databases]))
