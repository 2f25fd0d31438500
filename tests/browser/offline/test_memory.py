"""The memory snapshot that Python starts from."""

import pytest

from tests.browser.offline.device import tables_in, wait_until_ready
from tests.browser.offline.jobs import run_source, start_jobs
from tests.browser.offline.memory import IN_CACHE, snapshot_in
from tests.serving import until

FIND = f"""async (words) => {{ {IN_CACHE}
    const text = new TextDecoder("latin1").decode(await response.arrayBuffer());
    return words.filter((word) => text.includes(word));
}}"""
SPOIL = f"""async (how) => {{ {IN_CACHE}
    const bytes = (await response.bytes()).fill(0, how === "another build's" ? 1e9 : 1000);
    const hex = async (part) => new Uint8Array(await crypto.subtle.digest("SHA-256", part)).toHex();
    let parts = "";
    for (let at = 0; at < bytes.length; at += 2 ** 22)
        parts += await hex(bytes.subarray(at, at + 2 ** 22));
    const digest = await hex(new TextEncoder().encode(parts));
    const headers = how === "damaged" ? response.headers : {{ Sha256: digest }};
    await cache.delete(key);
    const url = key.url + (how === "another build's" ? "0" : "");
    await cache.put(url, new Response(bytes, {{ headers }}));
    return [url, new Headers(headers).get("Sha256")];
}}"""


def test_one_that_is_made_while_a_table_opens_holds_nothing_of_it(static_host, visit):
    visitor = visit(static_host).open("/new/clues/?players=2&bots=easy")
    visitor.page.get_by_label("Your name").fill("Quokka")
    visitor.tap("Start the game")
    visitor.state()
    snapshot_in(visitor.page)
    visitor.page.evaluate(f"async () => {{ {IN_CACHE} await caches.delete(name) }}")
    visitor.page.reload()
    visitor.state()
    snapshot_in(visitor.page)
    words = ["Quokka", visitor.table, tables_in(visitor.page)[visitor.table]["token"]]
    assert visitor.page.evaluate(FIND, [*words, "Colorful Clues"]) == ["Colorful Clues"]


def test_two_starts_from_it_draw_different_deals_and_random_numbers(static_host, visit):
    visitor = visit(static_host).open()
    made, drawn = snapshot_in(visitor.page), set()
    # With the same opponents, Play now would lead back to the first table.
    for level in ("easy", "casual"):
        visitor.page.evaluate(f"localStorage['prismbox.opponents.elements'] = '\"{level}\"'")
        visitor.play_now("elements").state()
        page = start_jobs(visitor)
        # A job's worker has the core's modules only if it started from the snapshot.
        assert run_source(page, "import sys", "'prismbox.offline.host' in sys.modules")
        drawn |= run_source(
            page, "import random, secrets", "{random.random(), secrets.token_hex()}"
        )
    rows = [table["row"] for table in tables_in(page).values()]
    assert len(drawn | {row[part] for row in rows for part in ("opening", "info")}) == 8
    assert snapshot_in(visitor.page) == made


@pytest.mark.parametrize("how", ["damaged", "unfit", "another build's"])
def test_one_that_will_not_do_is_replaced(static_host, visit, how):
    visitor = wait_until_ready(visit(static_host).open())
    address, _ = snapshot_in(visitor.page)
    spoilt = visitor.page.evaluate(SPOIL, how)
    assert visitor.play_now("waves").state() == "deciding"
    until(lambda: snapshot_in(visitor.page) != spoilt)
    assert snapshot_in(visitor.page)[0] == address
