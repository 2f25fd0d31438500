"""The offline edition as an app: its links, downloads and updates, and what waits for what."""

import json
import re
import shutil
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

import prismbox
from prismbox.offline.workers import packed
from tests.browser.access.audit import audit
from tests.browser.offline.device import position_in, wait_until_ready
from tests.browser.offline.jobs import ASK, KEEP_WORKERS, run_source
from tests.browser.users.hunter import label
from tests.browser.users.learner import follow
from tests.browser.users.players import clues, play_out, player_of
from tests.browser.users.refereeing import ask
from tests.offline.hosting import ShapedHost, rebuild, site_in
from tests.playing import finished
from tests.serving import until

SERVER = "https://rooms.example.org/club/"
CACHED = """async () => {
    const name = (await caches.keys()).sort()[0];
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
LINKS = "all => all.map((link) => link.href)"


@pytest.fixture
def host(site):
    with ShapedHost(site) as running:
        yield running


@pytest.fixture
def changing_host(site, tmp_path):
    """Its `update` publishes a build that names a server."""
    shutil.copytree(site_in(site), site_in(tmp_path))
    with ShapedHost(tmp_path) as running:
        running.update = lambda: rebuild(site, tmp_path, SERVER)
        yield running


def notice(visitor):
    return visitor.page.locator(".notice")


def is_new_build(visitor):
    visitor.open("/new/clues/").page.locator(".own-phones").wait_for()
    return visitor.link("Open a room at").count() > 0


def look_for_update(page):
    page.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")


def has_update(page):
    return page.evaluate("async () => Boolean((await navigator.serviceWorker.ready).waiting)")


@pytest.mark.parametrize("has_worker", [False, True], ids=["from the host", "with the host gone"])
def test_every_link_opens_afresh_with_or_without_its_last_slash(site, visit, has_worker):
    with ShapedHost(site) as host:
        # On plain HTTP there is no service worker.
        visitor = visit(host, host="127.0.0.1" if has_worker else "phone.test").open()
        page = visitor.page
        expect(page.locator(".home-status")).to_contain_text("Ready" if has_worker else "https")
        links = [*page.locator("a[href]").evaluate_all(LINKS), f"{visitor.url}/print/elements/"]
        assert len(links) > 20
        if has_worker:
            host.__exit__()
        for number, link in enumerate(links):
            assert page.goto(link.removesuffix("/" * (number % 2))).ok, link
            page.locator("main").wait_for()
            assert (page.url, page.get_by_role("alert").count()) == (link, 0)
        page.goto(f"{visitor.url}/waves/puzzles?grade=easy&number=2#kept")
        expect(page.get_by_role("heading", level=1)).to_have_text("Easy 2")
        assert page.url.endswith("/waves/puzzles/?grade=easy&number=2#kept")
        visitor.play_now("clues").state()
        page.reload()
        assert visitor.state() == "deciding"


def test_home_rules_lessons_and_the_referee_do_not_wait_for_python(host, visit):
    host.held = "python/"
    visitor = visit(host).open()
    expect(visitor.page.locator(".home-status")).to_contain_text("Downloading for offline play")
    until(lambda: 0 < visitor.page.locator("progress").evaluate("bar => bar.value") < 0.5)
    audit(visitor)
    visitor.tap(visitor.link("How to play").first)
    visitor.tap(visitor.link("Referee"))
    visitor.tap("Start the game")
    ask(visitor, "C4")
    visitor.open("/learn/clues/")
    assert follow(visitor, "clues")[-1].startswith("You win!")
    expect(notice(visitor)).to_have_count(0)

    visitor.tap("Play for real")
    expect(notice(visitor)).to_contain_text(re.compile(r"Downloading the games… \d+%"))
    host.held = None
    expect(visitor.stage).to_have_attribute("data-state", "deciding")


def test_the_course_and_the_sandbox_do_not_wait_for_python(host, visit):
    host.held = "python/"
    visitor = visit(host).open("/waves/course/?step=turn-1")
    visitor.tap("Show me")
    expect(visitor.prompt).to_contain_text("Wave 4 turned at D4")
    visitor.open("/waves/sandbox/").tap(re.compile("^Label B, green"))
    expect(visitor.prompt).to_contain_text("Yellow and blue make green.")
    expect(notice(visitor)).to_have_count(0)


def test_whoever_leaves_during_the_wait_is_not_pulled_back_to_a_table(host, visit):
    host.held = "python/"
    visitor = visit(host).play_now("waves")
    visitor.tap(visitor.link("How to play").first)
    host.held = None
    until(lambda: "device seats" in visitor.page.evaluate("Object.keys(localStorage).join()"))
    assert visitor.page.url.endswith("/rules/waves/")


def test_numpy_and_the_solver_load_only_for_what_needs_them(host, visit):
    host.held = "numpy"
    visitor = visit(host)
    visitor.context.add_init_script(KEEP_WORKERS)
    visitor.play_now("spectrum")
    play_out(visitor, "spectrum", Random(0))
    host.held = None

    def loaded():
        found = (
            "[name for name in ('numpy', 'prismbox.games.waves.solver.solver') if name in modules]"
        )
        return len(run_source(visitor.page, "from sys import modules", found))

    assert loaded() == 0
    visitor.tap(visitor.link("Other games"))
    visitor.tap(visitor.page.locator("[data-game=clues]").get_by_role("button", name="Play now"))
    play_out(visitor, "clues", Random(0))
    assert loaded() == 1


def test_a_persons_move_is_played_while_a_bot_thinks_for_ever(static_host, visit):
    visitor = visit(static_host)
    visitor.context.add_init_script(KEEP_WORKERS)
    visitor.open("/new/clues/?players=2&simultaneous=on&bots=expert")
    visitor.tap("Start the game")
    visitor.state()
    until(lambda: position_in(visitor.page, visitor.table).version)
    endless = packed(partial(exec, "while True: pass"))
    visitor.page.evaluate(f"(job) => void ({ASK})(job)", endless)
    visitor.commit(clues(visitor, Random(0)))
    assert position_in(visitor.page, visitor.table).seq_of(0) == 1


def test_a_bot_does_not_wait_for_a_long_review(static_host, visit):
    record = finished(prismbox.load("elements", players=8).new(1)).record()
    visitor = visit(static_host, 1280).open("/review/")
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode(),
    }
    visitor.page.locator("[type=file]").set_input_files(file)
    visitor.stage.wait_for()
    visitor.tap(visitor.link("all games"))
    visitor.tap(visitor.page.locator("[data-game=clues]").get_by_role("button", name="Play now"))
    play_out(visitor, "clues", Random(0))
    # The review's worker has been stopped, since nobody waits for it.
    until(lambda: visitor.page.wait_for_timeout(50) or len(visitor.page.workers) == 2)


def test_a_cut_download_is_told_of_and_goes_on_by_itself(host, visit):
    host.cut = "wasm"
    visitor = visit(host).play_now("waves")
    expect(notice(visitor)).to_contain_text("The download was cut off")
    expect(visitor.page.locator(".home-status")).not_to_contain_text("Ready")
    audit(visitor)
    host.cut = None
    assert visitor.state() == "deciding"
    wait_until_ready(visitor.open())
    assert [path for path, _ in host.sent].count(
        next(p for p, _ in host.sent if "stdlib" in p)
    ) == 1


def test_a_damaged_file_in_the_cache_is_fetched_again(host, visit):
    visitor = wait_until_ready(visit(host).open())
    (url,) = (each for each in visitor.page.evaluate(CACHED) if "/wasm-" in each)
    visitor.page.evaluate(
        """async (url) => {
            const cache = await caches.open((await caches.keys()).sort()[0]);
            const bytes = await (await cache.match(url)).bytes();
            bytes[1000] ^= 1;
            await cache.put(url, new Response(bytes));
        }""",
        url,
    )
    assert visitor.play_now("waves").state() == "deciding"
    assert sum("/wasm-" in path for path, _ in host.sent) == 2


def test_a_browser_that_cannot_run_python_is_told_so_and_still_has_the_lessons(static_host, visit):
    visitor = visit(static_host)
    visitor.context.add_init_script("delete window.DecompressionStream")
    visitor.play_now("waves")
    expect(visitor.page.get_by_role("alert")).to_contain_text("This browser cannot run the games")
    visitor.tap(visitor.link("Learn by playing").first)
    assert visitor.state() == "deciding"


def test_an_update_in_mid_game_waits_and_the_game_goes_on_under_both_builds(changing_host, visit):
    host, rng = changing_host, Random(0)
    visitor = wait_until_ready(visit(host).open())
    page, decide = visitor.page, player_of("elements")
    visitor.play_now("elements").state()
    visitor.move(decide(visitor, rng))
    page.evaluate("window.isSameLoad = true")
    host.update()
    host.sent.clear()
    look_for_update(page)
    until(lambda: has_update(page))
    assert [path for path, _ in host.sent if "python/" in path] == []
    for _ in range(3):
        visitor.move(decide(visitor, rng))
    assert page.evaluate("window.isSameLoad")

    table, script = page.url, page.locator("script").get_attribute("src")
    version = visitor.stage.get_attribute("data-version")
    host.__exit__()
    page.reload()
    expect(page.locator("script")).not_to_have_attribute("src", script)
    expect(visitor.stage).to_have_attribute("data-version", version)
    visitor.move(decide(visitor, rng))
    assert page.url == table
    assert is_new_build(visitor)
    assert sum("/app-" in each and each.endswith(".js") for each in page.evaluate(CACHED)) == 1


def test_an_update_that_is_cut_off_leaves_the_old_build_whole(changing_host, visit):
    host = changing_host
    visitor = wait_until_ready(visit(host).open())
    host.update()
    host.cut = r"app-\w+\.js"
    look_for_update(visitor.page)
    until(
        lambda: visitor.page.evaluate(
            "async () => !(await navigator.serviceWorker.ready).installing"
        )
    )
    assert not is_new_build(visitor)
    assert visitor.play_now("waves").state() == "deciding"
    host.cut = None
    look_for_update(visitor.open().page)
    with visitor.page.expect_event("load"):
        visitor.tap("Update")
    assert is_new_build(visitor)


def test_an_update_waits_while_another_tab_is_in_a_game(changing_host, visit):
    visitor = wait_until_ready(visit(changing_host).open())
    visitor.play_now("waves").state()
    playing, home = visitor.page, visitor.context.new_page()
    changing_host.update()
    look_for_update(playing)
    until(lambda: has_update(playing))
    visitor.turn_to(home).open()
    visitor.tap("Update")
    expect(home.locator(".home-status")).to_contain_text("Close prismbox's other tabs")
    visitor.turn_to(playing).tap(label(visitor, "3"))
    visitor.commit(visitor.button("Send wave 3"))
    playing.close()
    assert is_new_build(visitor.turn_to(home))


def test_friends_get_this_device_a_way_to_host_and_the_builders_server(changing_host, visit):
    changing_host.update()
    visitor = visit(changing_host).open()
    visitor.tap(visitor.page.locator("[data-game=clues]").get_by_role("link", name="with friends"))
    expect(visitor.button("Friend")).to_have_count(0)
    expect(visitor.button("This device").first).to_have_attribute("aria-pressed", "true")
    visitor.tap("3")
    room = visitor.link("Open a room at rooms.example.org")
    expect(room).to_have_attribute("href", f"{SERVER}new/clues?players=3&games=3")
    visitor.tap(visitor.page.get_by_text("How to host a room"))
    expect(visitor.page.get_by_text("prismbox serve", exact=True)).to_be_visible()
    audit(visitor)


def test_chromium_finds_nothing_wrong_with_the_manifest_and_install_is_offered(static_host, visit):
    visitor = wait_until_ready(visit(static_host).open())
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{visitor.url}/")
    visitor.page.evaluate("""() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => (window.isPrompted = true),
    }))""")
    audit(visitor)
    visitor.tap("Install")
    assert visitor.page.evaluate("window.isPrompted")
    visitor.tap(visitor.link("Credits and licences"))
    visitor.tap(visitor.page.get_by_text("NumPy 2"))
    audit(visitor)
