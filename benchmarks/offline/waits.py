"""A lone player's waits at the default pace, and the page's memory, in Play now and with experts.

Waits are timed as in `benchmarks.page.play_now`. Each game has a new profile, since a player's
history changes whom Play now seats.
"""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from benchmarks.page.play_now import LIMIT, Waiter
from prismbox.engine.options import format_value
from prismbox.engine.registry import find
from tests.browser.offline.device import wait_until_ready
from tests.browser.offline.profiles import Profile
from tests.browser.users.players import play_out
from tests.offline.hosting import PlainHost
from tests.playing import GAMES

SAMPLE_EVERY = 0.05


def experts_link(game: str) -> str:
    """Play now's game against experts. In Waves, which that plays alone, it is a duel."""
    options = {"players": 2} if game == "waves" else find(game).short
    query = urlencode({name: format_value(value) for name, value in options.items()})
    return f"/new/{game}/?{query}&bots=expert"


def peak_memory(processes: list[int], is_over: threading.Event, peaks: list[tuple]) -> None:
    """Samples the process that has the page and its workers, in MB: its private memory, and all
    that is resident. The difference is mostly Chromium's own code, which its processes share."""
    while not is_over.wait(SAMPLE_EVERY):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                used = psutil.Process(process).memory_info()
                peaks.append(((used.rss - used.shared) / 1e6, used.rss / 1e6))


def measure(browser, site: Path, runs: int) -> None:
    print("table | games | waits | under 5 s | median | 95% | longest | MB private | resident")
    with PlainHost(site) as host:
        for has_experts in (False, True):
            for game in GAMES:
                waits, peaks = [], []
                for seed in range(games := 1 if has_experts else runs):
                    with tempfile.TemporaryDirectory() as folder:
                        profile = Profile(browser, folder)
                        waits += _play(profile, host, game, has_experts, seed, peaks)
                share = f"{sum(wait < LIMIT for wait in waits) / len(waits):.1%}"
                high = quantiles(waits, n=20, method="inclusive")[-1] if waits[1:] else waits[0]
                times = (f"{each:.1f}" for each in (median(waits), high, max(waits)))
                name = f"{game}, {'experts' if has_experts else 'Play now'}"
                most = (round(max(each)) for each in zip(*peaks, strict=True))
                print(name, games, len(waits), share, *times, *most, sep=" | ", flush=True)


def _play(profile, host, game, has_experts, seed, peaks) -> list[float]:
    wait_until_ready(profile.visit(host, pace=None).open()).context.close()
    visitor, is_over = Waiter(profile, host.url, 360, pace=None), threading.Event()
    with visitor.context:
        if has_experts:
            visitor.open(experts_link(game)).tap("Start the game")
        else:
            visitor.play_now(game)
        arguments = profile.processes("renderer"), is_over, peaks
        (sampler := threading.Thread(target=peak_memory, args=arguments)).start()
        try:
            visitor.wait()
            play_out(visitor, game, Random(seed))
        finally:
            is_over.set()
            sampler.join()
    return visitor.waits
