"""A month of dailies in London, where the clocks went forward on 30 March 2025."""

import json
import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

import prismbox
from tests.browser.users.backups import load, saved
from tests.browser.users.refereeing import ask
from tests.releases.folders import SUPPLEMENT, data_in
from tests.releases.stores import restore

LONDON = "Europe/London"
MONTH = [date(2025, 3, 5) + timedelta(days) for days in range(31)]
MISSED, PAST_MIDNIGHT, LAST = date(2025, 3, 20), date(2025, 3, 25), MONTH[-1]
# 23 hours apart by the clock and 22 in truth, and then 47 hours apart by the clock.
TIMES = {
    PAST_MIDNIGHT: time(23, 58),
    date(2025, 3, 29): time(1, 10),
    date(2025, 3, 30): time(0, 10),
    date(2025, 3, 31): time(23, 10),
    date(2025, 4, 1): time(0, 10),
}
# It lifts where it can, and then guesses. One script in the page is much quicker than taps.
PLAY_CLUES = """async (moves) => {
    const find = (selector) => document.querySelector(selector);
    const tap = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    for (let made = 0; made < moves && !find("[data-state=over]"); ) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        const stage = find("[data-state=deciding]");
        if (!stage) continue;
        const before = stage.dataset.version;
        const play = find("dialog .primary") ?? (find(".nest.lit") && find(".dock .primary"));
        const colour = ".colour[aria-pressed=false]:not(.excluded)";
        tap(play || find(".nest.lit") || find(".dock .primary") || find(colour));
        while (play && find(".stage").dataset.version === before)
            await new Promise((resolve) => setTimeout(resolve, 10));
        made += Boolean(play);
    }
}"""


def set_clock(visitor, day, at=time(12)):
    visitor.page.clock.set_fixed_time(datetime.combine(day, at, ZoneInfo(LONDON)))
    # As when the phone is picked up.
    visitor.hide(False)


def go_home(visitor):
    visitor.page.get_by_label("prismbox: all games").dispatch_event("click")


def tile(visitor, title):
    return visitor.page.locator(".daily-link").filter(has_text=title)


def play_clues(visitor, says):
    visitor.page.evaluate(PLAY_CLUES, 99)
    expect(visitor.page.locator(".tally-line")).to_contain_text(re.compile(rf"par \(.*\)\. {says}"))


def figures(visitor, game):
    visitor.open(f"/history?game={game}")
    expect(visitor.page.locator(".figures dd")).to_have_count(3)
    return list(map(int, visitor.page.locator(".figures dd").all_inner_texts()))


def test_a_month(edition, visit):
    player = visit(edition, timezone_id=LONDON)
    page, streak = player.page, 0
    page.route("**/waves/daily/*/par", lambda route: route.abort())
    set_clock(player, MONTH[0])
    player.open()
    for day in MONTH:
        set_clock(player, day, TIMES.get(day, time(12)))
        expect(page.locator(".today-list header")).to_contain_text(f"{day.day} {day:%B}")
        expect(tile(player, "Clues")).to_have_text(
            f"Clues To play {f'Streak: {streak}' * bool(streak)}"
        )
        if day == date(2025, 3, 15):
            go_on_with_the_releases_hunts(player)
        if day == MISSED:
            streak = 0
            continue
        tile(player, "Clues").dispatch_event("click")
        if day == PAST_MIDNIGHT:
            page.evaluate(PLAY_CLUES, 1)
            go_home(player)
            set_clock(player, day + timedelta(1), time(0, 2))
            expect(tile(player, "Clues")).to_have_text(f"Clues Finish yesterday's Streak: {streak}")
            tile(player, "Clues").dispatch_event("click")
        streak += 1
        play_clues(player, f"Your streak is {streak} day")
        go_home(player)

    # The missed day is played late, from the calendar, and mends nothing.
    assert figures(player, "clues") == [15, 15, 30]
    player.tap("The month before")
    set_clock(player, LAST, time(13))
    player.tap(player.link("20 March. Not played"))
    player.tap("Play it")
    expect(player.button("20 Mar")).to_be_visible()
    play_clues(player, "It was played late")
    go_home(player)
    expect(page.locator(".page-link").filter(has_text="played late")).to_contain_text("Par: ")
    assert figures(player, "clues") == [15, 15, 31]
    assert figures(player, "waves") == [0, 2, 2]

    # Where it is still the day before, the streak holds.
    other = visit(edition, 1280, timezone_id="Pacific/Honolulu")
    other.page.route("**/waves/daily/*/par", lambda route: route.abort())
    set_clock(other, LAST, time(6))
    file = saved(player, check=bool)
    expect(load(other, file)).to_have_text("Loaded, with 33 games.")
    other.tap("Close")
    expect(tile(other, "Clues")).to_contain_text("Streak: 15")
    expect(load(other, file)).to_have_text("Loaded.")
    other.tap("Close")
    assert (figures(other, "clues"), figures(other, "waves")) == ([15, 15, 31], [0, 2, 2])
    again = saved(other, check=bool)
    expect(load(player, again)).to_have_text("Loaded.")
    first, second = (games_in(each) for each in (file, again))
    assert (len(second), second) == (33, first)
    assert all(prismbox.replay(record).is_over for _, record, _ in second)
    assert sum(par is not None for _, _, par in second) == 31


def go_on_with_the_releases_hunts(player):
    """Release 0.1.0 left one hunt solved on 14 March, and one begun on the 15th."""
    storage = data_in(SUPPLEMENT / "browser" / "storage.json")
    restore(player, {key: text for key, text in storage.items() if ".daily." in key})
    player.open()
    expect(tile(player, "Waves")).to_contain_text("Waves Go on Streak: 1")
    player.tap(tile(player, "Waves"))
    ask(player, "5")
    player.tap("Give up")
    player.commit(player.button("Show the mine"))
    expect(player.prompt).to_contain_text("Your streak is 2 days")
    go_home(player)


def games_in(file):
    """Waves' par is left out, since it may come at any time."""
    return [
        (entry["id"], each["record"], entry["daily"]["par"] if entry["game"] == "clues" else None)
        for each in json.loads(file)["history"]
        for entry in [each["entry"]]
    ]
