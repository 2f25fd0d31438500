"""The offline edition from a wheel, through one visit, to play with no network."""

import sys
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.offline.waits import experts_link
from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.puzzles import daily
from tests.browser.offline.device import position_in, wait_until_ready
from tests.browser.offline.profiles import Profile
from tests.browser.users.hunter import answers_on, arrange, place
from tests.browser.users.players import play_out, play_sharing, start_sharing
from tests.browser.users.refereeing import ask
from tests.browser.waves.test_solver_page import NO_FIT, falsified, finding, paste
from tests.offline.hosting import PlainHost, site_in
from tests.playing import GAMES
from tests.project.installing import SCRIPTS, call, copy_of_checkout, succeed
from tests.serving import PATIENCE

pytestmark = pytest.mark.slow

NOW = datetime(2025, 3, 14, 12, tzinfo=UTC)


@pytest.fixture
def built_from_a_wheel(tmp_path):
    """The folder to serve. The checkout is gone before the site is built."""
    checkout, scripts = copy_of_checkout(tmp_path), tmp_path / "elsewhere" / SCRIPTS
    succeed(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path / "dist", cwd=checkout)
    checkout.rename(tmp_path / "gone")
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", scripts / "python"]
    command = [scripts / "prismbox", "site", "--out", site_in(tmp_path / "www")]
    succeed(sys.executable, "-m", "venv", "--without-pip", "elsewhere", cwd=tmp_path)
    succeed(*install, wheel, cwd=tmp_path)
    assert "needs the extra 'site'" in call(*command, cwd=tmp_path).stderr
    succeed(*install, f"{wheel}[site]", cwd=tmp_path)
    ran = call(*command, cwd=tmp_path, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert (ran.returncode, ran.stderr.count("Downloading")) == (0, 2), ran.stderr
    return tmp_path / "www"


def test_after_one_visit_all_of_it_plays_with_no_host(built_from_a_wheel, browser, tmp_path):
    profile, rng = Profile(browser, tmp_path / "profile"), Random(0)
    with PlainHost(built_from_a_wheel) as host:
        wait_until_ready(profile.visit(host).open()).context.close()
    visitor = wait_until_ready(profile.visit(host).open())
    page = visitor.page

    for game in GAMES:
        visitor.open(experts_link(game)).tap("Start the game")
        assert play_out(visitor, game, rng) > 0
        assert visitor.overflow() == (0, 0)
        position = position_in(page, visitor.table)
        assert (position.status, position.seated[1].kind) == ("over", "expert")

    play_sharing(start_sharing(visitor.open("/new/clues/?players=2&games=1")), "clues", rng)
    visitor.tap(visitor.link("Review the game"))
    visitor.tap("Where it turned")
    visitor.tap(page.locator(".remark").first)
    expect(visitor.prompt).to_contain_text("%")

    paste(visitor.open("/waves/solver/"), falsified(4))
    expect(finding(visitor)).to_contain_text(NO_FIT)
    expect(page.get_by_role("list", name="Suspects").locator(".line").first).to_have_text("4")

    visitor.open("/waves/puzzles/?grade=medium&number=1")
    page.locator(".answers button").first.wait_for()
    notes = "\n".join(map(str, answers_on(page)))
    *most, last = from_data(waves.analyse(notes)["mines"][0])
    arrange(visitor, most)
    place(visitor, last)
    expect(finding(visitor)).to_contain_text("Solved!")

    page.clock.set_fixed_time(NOW)
    ask(visitor.open("/waves/daily/"), "5")
    arrange(visitor, daily.daily_mine(NOW.date()))
    visitor.tap("Solve")
    visitor.commit(visitor.button("Submit"))
    par = f"under par {daily.par(NOW.date())}"
    expect(visitor.prompt).to_contain_text(par, timeout=PATIENCE * 1000)
    visitor.context.close()
    assert visitor.faults == []
