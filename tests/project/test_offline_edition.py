"""The offline edition from a wheel, as `site` builds it, through one visit to play offline."""

from datetime import UTC, datetime
from random import Random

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
from tests.offline.hosting import PlainHost
from tests.playing import GAMES
from tests.serving import PATIENCE

NOW = datetime(2025, 3, 14, 12, tzinfo=UTC)


def test_after_one_visit_all_of_it_plays_with_no_host(site, browser, tmp_path):
    profile, rng = Profile(browser, tmp_path / "profile"), Random(0)
    with PlainHost(site) as host:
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
