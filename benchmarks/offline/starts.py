"""Sizes, and the time to a first move: on a first visit, and on a later one beside bare Pyodide."""

import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from statistics import median

from prismbox.offline.site.downloads import PYODIDE, fetch
from tests.browser.offline.device import wait_until_ready
from tests.browser.offline.profiles import Profile
from tests.browser.users.visitor import Visitor
from tests.offline.hosting import PlainHost, ShapedHost, site_in
from tests.playing import GAMES

LINE = 10e6  # bits a second
# A script in the page plays, so that no driver's delay is measured. It taps the first of these
# that there is, until the move is sent.
TAPS = {
    "waves": [".ask.primary", ".sheet .label.lit"],
    "clues": [".dock .primary", ".nest.lit"],
    "elements": [".dock .actions .button:last-child:not(.dim)", ".laid.lit", ".hand-group.lit"],
    "spectrum": [".dock .actions .button:last-child:not(.dim)", ".empty-cell.lit", ".in-hand.lit"],
}
# Each saved game's link, and whether a bot's answer to the move needs NumPy.
SAVED = {
    "waves, alone": ("waves/?players=1", False),
    "elements": ("elements/?players=4&bots=easy", False),
    "spectrum": ("spectrum/?players=4&modifiers_each=0&bots=easy", False),
    "clues": ("clues/?players=4&bots=easy", True),
    "waves, against a bot": ("waves/?players=2&master=computer&bots=medium", True),
}
# Gives the milliseconds from the navigation to the home page, to the person's move being shown,
# and to the first move after it. `null` is for a time that is not asked for.
TIMED = """(game, taps, wantsAnswer) => { window.timed = (async () => {
    const until = (look) => new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(document.body.innerText)), 30000);
        const check = () => look() && (observer.disconnect(), resolve(look()));
        const observer = new MutationObserver(check);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        check();
    });
    const find = (selector) => until(() => document.querySelector(selector));
    const tap = async (selector) =>
        (await find(selector)).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    let home = null;
    if (!location.hash) {
        await find(".game-card");
        home = performance.now();
        await tap(`[data-game=${game}] .primary`);
    }
    const stage = await find("[data-state=deciding]");
    const before = Number(stage.dataset.version);
    for (let next; next !== taps[0]; ) {
        next = await until(() => taps.find((selector) => document.querySelector(selector)));
        await tap(next);
        await new Promise((resolve) => setTimeout(resolve));
    }
    const shown = async (moves) => {
        await until(() => document.querySelector(".stage").dataset.version >= before + moves);
        return performance.now();
    };
    return [home, await shown(1), wantsAnswer ? await shown(2) : null];
})() }"""
BARE_PAGE = """<script>window.timed = new Promise((resolve) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
})</script>"""
BARE_WORKER = """import { loadPyodide } from "./package/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
BEFORE = """(moment) => performance.getEntries()
    .filter((each) => each.encodedBodySize && each.startTime < moment)
    .reduce((bytes, each) => bytes + each.encodedBodySize, 0)"""


def timed(visitor: Visitor, path: str, game: str, wants_answer: bool = False) -> list[float]:
    visitor.page.add_init_script(f"({TIMED})({game!r}, {TAPS[game]}, {int(wants_answer)})")
    return [each and each / 1000 for each in visitor.open(path).page.evaluate("timed")]


def first_visits(browser, site: Path, runs: int) -> None:
    print("first visit at 10 Mbit/s | home, s | first move, s | KB before home | MB in all")
    for game in GAMES:
        found = []
        for _ in range(runs):
            with ShapedHost(site, LINE) as host:
                visitor = Visitor(browser, host.url, 360, pace=None)
                home, moved, _ = timed(visitor, "/", game)
                early = visitor.page.evaluate(BEFORE, 1000 * home)
                visitor.tap(visitor.link("all games"))
                wait_until_ready(visitor).context.close()
                found.append((home, moved, early / 1e3, sum(size for _, size in host.sent) / 1e6))
        print(game, *(f"{median(each):.2f}" for each in zip(*found, strict=True)), sep=" | ")


def later_visits(browser, site: Path, runs: int) -> None:
    """The browser is started afresh for each. Bare Pyodide comes from its HTTP cache."""
    print("later visit | bare, s | own move, s | ratio | bot's answer, s | ratio | needs NumPy")
    with tempfile.TemporaryDirectory() as folder:
        bare = site_in(Path(folder, "bare"))
        with tarfile.open(fileobj=BytesIO(fetch(PYODIDE))) as archive:
            archive.extractall(bare, filter="data")
        (bare / "index.html").write_text(BARE_PAGE, encoding="utf-8")
        (bare / "worker.js").write_text(BARE_WORKER, encoding="utf-8")
        with PlainHost(site) as host, PlainHost(Path(folder, "bare")) as peer:
            profile = Profile(browser, Path(folder, "profile"))
            wait_until_ready(profile.visit(host).open()).context.close()
            _bare_start(profile, peer)
            for name, (link, needs_numpy) in SAVED.items():
                found = [
                    (_bare_start(profile, peer), *_saved_game(profile, host, link))
                    for _ in range(runs)
                ]
                figures = [f"{median(each[0] for each in found):.2f}"]
                for at in (1, 2):
                    pairs = [(each[at], each[at] / each[0]) for each in found if each[at]]
                    figures += [f"{median(each):.2f}" for each in zip(*pairs, strict=True)] or "--"
                print(name, *figures, "yes" if needs_numpy else "no", sep=" | ", flush=True)


def _bare_start(profile: Profile, peer: PlainHost) -> float:
    visitor = profile.visit(peer)
    with visitor.context:
        return visitor.open().page.evaluate("timed") / 1000


def _saved_game(profile: Profile, host: PlainHost, link: str) -> list[float]:
    visitor = profile.visit(host).open(f"/new/{link}")
    with visitor.context:
        visitor.tap("Start the game")
        visitor.state()
        # In Elements, the first decision may be a defence, which those taps do not make.
        while "elements" in link and not visitor.button("End turn").count():
            visitor.open(f"/new/{link}").tap("Start the game")
            visitor.state()
        table = visitor.table
    visitor = profile.visit(host)
    with visitor.context:
        return timed(visitor, f"/t/#{table}", link.split("/")[0], "bots" in link)[1:]
