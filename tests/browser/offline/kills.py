"""Kills the offline edition in mid-play, and checks what it has kept against what it had shown."""

import json
import re
import threading
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import cycle
from urllib.parse import parse_qsl

from playwright.sync_api import Error

from tests.browser.offline.device import tables_in, wait_until_ready
from tests.browser.offline.profiles import kill
from tests.browser.users.players import player_of
from tests.offline.hosting import ShapedHost
from tests.playing import GAMES

# The request is synchronous, so the host has heard of a move before the page can draw it.
REPORT = """let last;
new MutationObserver(() => {
    const version = document.querySelector(".stage")?.dataset.version;
    const shown = `/shown?${location.hash.slice(1)}=${version}`;
    if (!version || shown === last) return;
    const request = new XMLHttpRequest();
    request.open("GET", (last = shown), false);
    request.send();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-version"] });"""
# A hidden page passes no turn of Elements by itself, so each move is a tap's.
HIDDEN = "Object.defineProperty(document, 'hidden', { value: true })"
LONGEST_PLAY = 1.5  # seconds


class Kills:
    """Each kill is of the page's process, or of the whole browser. It comes at a random moment,
    or else at the worst one: the instant at which a move is shown."""

    def __init__(self, profile, site, rng):
        self._profile, self._site, self._rng = profile, site, rng
        self._games, self._table = cycle(GAMES[::-1]), None
        self._shown, self._taps, self._kept = Counter(), Counter(), defaultdict(list)
        self._on_shown = None
        self.counts = Counter()

    def run(self, kills):
        with ShapedHost(self._site) as self._host:
            self._host.on_request = self._heard
            visitor = wait_until_ready(self._profile.visit(self._host).open())
            visitor.context.close()
            for number in range(kills):
                self._kill(("renderer", "browser")[number % 2], number % 4 < 2)
            self._check(visitor := self._profile.visit(self._host))
            visitor.context.close()
        self.counts.update(games=len(self._kept), moves=sum(map(len, self._kept.values())))
        return self.counts

    def _heard(self, path):
        if path.startswith("/shown?"):
            ((table, version),) = parse_qsl(path.partition("?")[2])
            is_new = int(version) > self._shown[table]
            self._shown[table] = max(self._shown[table], int(version))
            if is_new and self._on_shown:
                self._on_shown()

    def _check(self, visitor):
        """Reads the storage before any Python has started, and so before a bot can move again."""
        tables = tables_in(visitor.open("/page/icon.svg").page)
        for table in self._shown.keys() | tables.keys():
            moves, kept = tables[table]["row"]["moves"], self._kept[table]
            assert len(moves) >= self._shown[table], "A move that was shown is lost."
            assert moves[: len(kept)] == kept, "An earlier move has changed."
            own = sum(0 in json.loads(move)["seats"] for move in moves)
            assert own <= self._taps[table], "One tap has made two moves."
            # A tap that the kill came before is no move. It may yet be sent, if it was stored.
            self._taps[table] = min(self._taps[table], own + 1)
            self._kept[table] = moves
            if table == self._table and tables[table]["row"]["is_over"]:
                self._table = None

    def _kill(self, victim, is_timed):
        visitor = self._profile.visit(self._host)
        self._check(visitor)
        visitor.context.add_init_script(REPORT)
        if not self._table:
            self._game = next(self._games)
        if self._game == "elements":
            visitor.context.add_init_script(HIDDEN)
        if self._table:
            visitor.open(f"/t/#{self._table}")
        else:
            visitor.play_now(self._game)
        visitor.stage.wait_for()
        self._table, victims = visitor.table, self._profile.processes(victim)
        victims += self._profile.processes("renderer")
        is_killed = threading.Event()

        def strike():
            is_killed.set()
            kill(victims)

        timer = threading.Timer(self._rng.uniform(0, LONGEST_PLAY), strike)
        if is_timed:
            timer.start()
        else:
            countdown = iter(range(self._rng.randrange(6), -99, -1))
            self._on_shown = lambda: next(countdown) or strike()
        try:
            self._play(visitor)
        except (Error, AssertionError):
            if not is_killed.is_set():
                raise
        timer.cancel()
        self._on_shown = None
        strike()
        self.counts[victim] += 1
        with suppress(Error):
            visitor.context.close()

    def _play(self, visitor):
        decide = player_of(self._game)
        while (state := visitor.state()) != "over":
            if state == "interlude":
                visitor.tap(re.compile("^Next "))
                continue
            # A move that was stored before the kill is sent again as the page loads.
            visitor.page.wait_for_function(
                f"() => !('prismbox.table.{self._table}.null.pending' in localStorage)"
            )
            if visitor.state() == "deciding":
                target = decide(visitor, self._rng)
                self._taps[self._table] += 1
                visitor.commit(target)
