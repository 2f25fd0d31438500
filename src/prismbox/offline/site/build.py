"""Puts the site together: the page, Python, the service worker, and a file for each address."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import for_page
from prismbox.engine.registry import built_in_ids, find
from prismbox.offline.site.licences import licences_page
from prismbox.offline.site.python_files import python_files
from prismbox.tables.calls import catalogue, clues, lessons
from prismbox.tables.solo.dailies import TABLE_GAMES

# What `web/build.mjs` makes for this edition.
PAGE = Path(__file__).parents[1] / "page"
# The scripts have this name where the build's own data goes.
PLACEHOLDER = b"PRISMBOX_SITE"
# A browser looks for this file to learn of an update, so it is written last.
SERVICE_WORKER = "service-worker.js"
HASH_LENGTH = 12
# A device keeps these only once it has used them. The Referee's file has every language in it.
ON_DEMAND = ("page/messages/", "page/referee.html")
GAME_PAGES = ("new", "rules", "learn", "print")
WAVES_PAGES = ("referee", "solver", "daily", "challenge", "course", "sandbox", "puzzles", "print")

Files = dict[str, bytes]  # by their paths in the site


def site_files(server: str | None = None) -> Files:
    """`server` is the address of a prismbox server, which the site offers for rooms."""
    if not (PAGE / "app.js").is_file():
        raise BadInput("The page has not been built. Install prismbox again, or run: make page")
    return assembled(python_files(), server)


def checked_server(address: str) -> str:
    try:
        parts = urlsplit(address)
        is_plain = parts.port != 0 and not (parts.username or parts.query or parts.fragment)
        is_printable = address.isprintable() and " " not in address
        if parts.scheme in ("http", "https") and parts.hostname and is_plain and is_printable:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    except ValueError:
        pass
    raise BadInput(
        f"--server takes an address such as https://games.example.org, not {quoted(address)}."
    )


def assembled(python: dict[str, bytes], server: str | None) -> Files:
    built = sorted((PAGE / "page").rglob("*.*"))
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in built}
    files["manifest.json"] = _read("manifest.json")
    licences = licences_page(_read("licences.html").decode(), PAGE / "licences")
    files["licences.html"] = licences.encode()

    def add(path: str, content: bytes) -> str:
        """Puts a hash in the name, so that no cache can mix the files of two builds."""
        stem, suffix = path.split(".")
        named = f"{stem}-{sha256(content).hexdigest()[:HASH_LENGTH]}.{suffix}"
        files[named] = content
        return named

    def add_download(name: str, content: bytes) -> dict[str, Any]:
        """It is compressed here, since a host may not do that, or know the type of WebAssembly."""
        packed = gzip.compress(content, mtime=0)
        path = add(f"python/{name}.bin", packed)
        return {"path": path, "size": len(packed), "sha256": sha256(packed).hexdigest()}

    downloads = dict(sorted({"worker": _read("worker.js"), **python}.items()))
    site = {
        "server": server,
        "games": [catalogue.listing(find(each)) for each in built_in_ids()],
        "replies": {
            key: add(f"page/{key.replace(' ', '-')}.json", _json(reply))
            for key, reply in _fixed_replies().items()
        },
        "downloads": {name: add_download(name, content) for name, content in downloads.items()},
    }
    shell = _read("index.html").decode()
    shell = shell.replace("page/app.js", add("page/app.js", _filled("app.js", site)))
    shell = shell.replace("page/app.css", add("page/app.css", _read("app.css")))
    cached = [_cache_entry(path, content) for path, content in files.items()]
    on_demand = [each for each in cached if str(each["url"]).startswith(ON_DEMAND)]
    for path in _addresses():
        files[f"{path}index.html"] = shell.replace("{root}", "../" * path.count("/")).encode()
    # GitHub Pages would otherwise pass the files through Jekyll.
    files[".nojekyll"] = b""
    always = [each for each in cached if each not in on_demand]
    app = {"files": always, "onDemand": on_demand, "shell": shell, "pages": _addresses()}
    return files | {SERVICE_WORKER: _filled(SERVICE_WORKER, app)}


def _addresses() -> list[str]:
    """Each gets a real file, so that its link opens on a host with no rewrites."""
    of_games = [f"{page}/{game}/" for page in GAME_PAGES for game in built_in_ids()]
    of_games += [f"{game}/daily/" for game in TABLE_GAMES]
    return ["", "t/", "review/", "history/", *of_games, *(f"waves/{page}/" for page in WAVES_PAGES)]


def _fixed_replies() -> dict[str, object]:
    """Returns the replies that never change, so that their pages need not wait for Python."""
    taught = {f"lesson {game}": lessons.lesson_data(game) for game in built_in_ids()}
    return {**taught, "clues_stacks": clues.stack_colours()}


def _cache_entry(path: str, content: bytes) -> dict[str, str | None]:
    """Returns what Workbox needs to fetch a file, check it, and tell when it has changed."""
    digest = sha256(content)
    revision = digest.hexdigest()[:HASH_LENGTH]
    entry = {"url": path, "revision": None if revision in path else revision}
    # Some hosts add their own tags to HTML.
    if not path.endswith(".html"):
        entry["integrity"] = f"sha256-{b64encode(digest.digest()).decode()}"
    return entry


def _filled(script: str, data: object) -> bytes:
    return _read(script).replace(PLACEHOLDER, _json(data))


def _read(name: str) -> bytes:
    return (PAGE / name).read_bytes()


def _json(data: object) -> bytes:
    return json.dumps(for_page(data), separators=(",", ":")).encode()
