"""Reads a browser's memory snapshot, and lends one to other browsers."""

import json
from contextlib import closing

from tests.serving import until

IN_CACHE = """const name = (await caches.keys()).find((each) => each.endsWith(" memory"));
    const cache = name && (await caches.open(name));
    const [key] = (await cache?.keys()) ?? [];
    const response = key && (await cache.match(key));"""
ABOUT = f"async () => {{ {IN_CACHE} return key && [key.url, response.headers.get('Sha256')] }}"
SAVE = f"""async () => {{ {IN_CACHE}
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), {{ href, download: "memory" }}).click();
}}"""
LEND = """([address, Sha256]) => {
    const match = window.caches?.match.bind(caches);
    const lent = async () => new Response((await fetch(address)).body, { headers: { Sha256 } });
    if (match) caches.match = (key, how) => (String(key) === address ? lent() : match(key, how));
}"""


def snapshot_in(page):
    """Its address and its digest."""
    return until(lambda: page.evaluate(ABOUT))


def lend_snapshot(browser, host, folder):
    """Adds one to a site's folder. Returns a script that has a new browser start Python from it."""
    with closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(f"{host.url}/")
        address, digest = snapshot_in(page)
        with page.expect_download() as saving:
            page.evaluate(SAVE)
        saving.value.save_as(folder / address.removeprefix(f"{host.url}/"))
    return f"({LEND})({json.dumps([address, digest])})"
