"""A room's whole evening, played through the core alone."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from random import Random

import prismbox
from prismbox.games import waves
from prismbox.tables.calls import members, play, reviews, rooms, seats
from prismbox.tables.rooms.people import NO_SEAT, hashed
from tests.conformance.secrets import with_other_secrets
from tests.games.waves.mines import MINE
from tests.serving import ROOT
from tests.tables.fakes import Row
from tests.tables.people import (
    going_on,
    guest_of,
    moved,
    names,
    people,
    seat_log,
    shared_device,
)

HOSTS_LIBRARIES = {"fastapi", "starlette", "pydantic", "sqlalchemy", "multiprocessing"}
ONE_GAME = """
import sys
import prismbox.tables.calls
from tests.tables.hosting import Tables

with Tables() as tables:
    assert tables.create("elements", ["human", "easy"]).finish()["result"]
print(*sys.modules)
"""


class Evening:
    """Keeps every subscription and finished game, to be checked at the end."""

    def __init__(self, tables):
        self.tables, self.rng = tables, Random(0)
        self.feeds, self.finished = [], []
        self._open = ExitStack()

    def watch(self, *pages):
        """Closes the open subscriptions, and opens one for each page and for a spectator."""
        self._open.close()
        feeds = [self._open.enter_context(page.live()) for page in (*pages, pages[0].spectator())]
        self.feeds += feeds
        return feeds

    def play(self, *pages, moves):
        """Whichever of these people is to act makes a random move, unless the game is over."""
        for _ in range(moves):
            page, seen = self.tables.until(lambda: self._next_to_act(pages))
            if seen["result"]:
                return
            assert page.refused(play.record).code == "not_over"
            page.play(self.rng.choice(seen["legal_actions"]))

    def finish(self, *pages):
        self.play(*pages, moves=2000)
        assert pages[0].look()["status"] == "over"
        self.finished.append(pages[0].spectator())

    def close(self):
        self._open.close()

    def _next_to_act(self, pages):
        for page in pages:
            if (seen := page.look())["legal_actions"] or seen["result"]:
                return page, seen
        return None


def test_a_whole_evening(tables):
    evening = Evening(tables)
    device, ben, cleo = clues_with_a_shared_device_and_a_guest(evening)
    north, south, ben, cleo = elements_with_a_handover_and_a_restart(evening, device, ben, cleo)
    north, south, cleo = spectrum_with_a_clock_and_a_removal(evening, north, south, ben, cleo)
    waves_and_a_rematch(evening, north, south, cleo)
    evening.close()

    games = [page.look()["game"] for page in evening.finished]
    assert games == ["clues", "elements", "spectrum", "waves", "waves"]
    check_the_tally(evening.finished)
    for page in evening.finished:
        check_the_record_and_its_review(page)
    tokens = {feed.page.token for feed in evening.feeds} - {None}
    position_in = cache(Row.position)
    for feed in evening.feeds:
        check_that_all_was_stored_first(feed, position_in)
        check_that_no_secret_was_sent(feed, position_in, tokens)
    assert not any(token in str(tables.store.rows) for token in tokens)


def clues_with_a_shared_device_and_a_guest(evening):
    device = shared_device(evening.tables, "clues", ["human"] * 4, ["South"])
    ben = device.join("Ben")
    cleo = guest_of(device, "Cleo")
    south = device.as_seat(1)
    feeds = evening.watch(device, south, device.as_seat(NO_SEAT), ben, cleo)
    assert {(feed.latest["status"], feed.latest["view"]) for feed in feeds} == {("waiting", None)}
    device.call(seats.fill_seat, seat=3, kind="medium")
    assert [feed.latest["seat"] for feed in feeds] == [0, 1, None, 2, None, None]
    assert names(cleo) == ["North", "South", "Ben", "Juno"]
    evening.finish(device, south, ben)
    return device, ben, cleo


def elements_with_a_handover_and_a_restart(evening, device, ben, cleo):
    order = {"game": "elements", "seats": [*["human"] * 4, "easy"], "sharers": ["South"]}
    device = going_on(device, **order)
    ben, cleo = going_on(ben), going_on(cleo)
    north, south = device.as_seat(0), device.as_seat(1)
    assert names(north) == ["North", "South", "Ben", "Cleo", "Pip"]
    feeds = evening.watch(north, south, ben, cleo)
    evening.play(north, south, ben, cleo, moves=4)
    hands = [[bool(each["hand"]) for each in feed.latest["view"]["players"]] for feed in feeds]
    assert hands == [[seat == own for seat in range(5)] for own in (0, 1, 2, 3, None)]

    south = moved(south, "s" * 32)
    assert [feed.is_stale for feed in feeds] == [False, True, False, False, False]
    assert device.as_seat(1).refused(play.look).code == "bad_token"
    evening.watch(north, south, ben, cleo)
    evening.play(north, south, ben, cleo, moves=4)

    evening.close()
    before = [page.look() for page in (north, south, ben, cleo)]
    evening.tables.restart(after=3600)
    assert [page.look() for page in (north, south, ben, cleo)] == before

    evening.watch(north, south, cleo)
    made = ben.look()["seq"]
    cleo.call(seats.set_stand_in, seat=2, on=True)
    while ben.look()["seq"] == made:
        evening.play(north, south, cleo, moves=1)
    ben.call(seats.set_stand_in, seat=2, on=False)
    evening.watch(north, south, ben, cleo)
    evening.finish(north, south, ben, cleo)
    assert seat_log(north) == [("moved", "South"), ("stand_in", "Ben"), ("stand_in_ended", "Ben")]
    return north, south, ben, cleo


def spectrum_with_a_clock_and_a_removal(evening, *party):
    order = {"game": "spectrum", "seats": ["human"] * 4, "options": {"rounds": 1}}
    party = [going_on(page, **order, turn_clock=30) for page in party]
    north, south, ben, cleo = party
    feeds = evening.watch(*party)
    late = names(north)[north.look()["to_act"][0]]
    evening.tables.wait(29)
    assert (feeds[0].latest["version"], north.look()["seconds_left"]) == (0, 1)
    evening.tables.wait(2)
    assert (feeds[0].latest["version"], seat_log(north)) == (1, [("timed_out", late)])
    evening.play(*party, moves=6)

    north.call(members.remove_person, name="Ben")
    assert [feed.is_stale for feed in feeds] == [False, False, True, False, False]
    assert ben.refused(play.look).code == "bad_token"
    assert (names(north)[2], list(people(north))) == ("Pip", ["North", "South", "Cleo"])
    evening.finish(north, south, cleo)
    return north, south, cleo


def waves_and_a_rematch(evening, *party):
    order = {"game": "waves", "seats": [*["human"] * 3, "easy"], "options": {"master": "player"}}
    party = [going_on(page, **order) for page in party]
    for is_rematch in (False, True):
        if is_rematch:
            party = [going_on(page) for page in party]
        master, *hunters = party
        assert (master.look()["seat"], master.look()["status"]) == (0, "playing")
        evening.watch(*party)
        master.play(*waves.actions(MINE))
        evening.play(*hunters, moves=3)
        solver = next(page for page in hunters if page.look()["legal_actions"])
        solver.play("solve", *waves.actions(MINE))
        evening.finish(*hunters)
        assert solver.look()["seat"] in master.look()["result"]["winners"]
    assert master.call(rooms.invite)["url"] == f"/r/{evening.finished[0].id}"


def check_the_tally(finished):
    expected = {}
    for page in finished:
        state = prismbox.replay(page.call(play.record))
        for seat in state.game.contenders:
            games, wins = expected.get(names(page)[seat], (0, 0))
            expected[names(page)[seat]] = games + 1, wins + (seat in state.result.winners)
    tally = finished[-1].look()["room"]["tally"]
    assert {each["name"]: (each["games"], each["wins"]) for each in tally} == expected
    played = {name: games for name, (games, _) in expected.items()}
    assert played == {"North": 3, "South": 5, "Ben": 2, "Cleo": 4, "Pip": 4, "Juno": 1}


def check_the_record_and_its_review(page):
    record, last = page.call(play.record), page.look()
    state = prismbox.replay(record)
    assert (state.view(None), state.events(None)) == (last["view"], last["events"])
    review = page.call(reviews.review, file=json.dumps(record | {"names": names(page)}).encode())
    assert review["names"] == names(page)
    assert [event for each in review["positions"] for event in each["events"]] == last["events"]


def check_that_all_was_stored_first(feed, position_in):
    """Each snapshot shows just what a restart at that moment would have found."""
    events = []
    for snapshot, row in zip(feed.snapshots, feed.rows, strict=True):
        stored, seat = position_in(row), snapshot["seat"]
        events += snapshot["events"]
        assert (snapshot["version"], snapshot["status"]) == (stored.version, stored.status)
        assert [each["name"] for each in snapshot["seats"]] == stored.roster.names
        if stored.status != "waiting":
            assert (snapshot["view"], events) == (
                stored.state.view(seat),
                stored.state.events(seat),
            )


def check_that_no_secret_was_sent(feed, position_in, tokens):
    """With other secrets in the seats of its rivals, a page would have been sent the same."""
    (seat,) = {snapshot["seat"] for snapshot in feed.snapshots}
    rng, sent = Random(0), json.dumps(feed.snapshots)
    for snapshot, row in [*zip(feed.snapshots, feed.rows, strict=True)][::10]:
        state = position_in(row).state
        if snapshot["status"] == "playing" and (other := with_other_secrets(state, seat, rng)):
            assert snapshot["view"] == other.view(seat)
            assert snapshot["legal_actions"] == other.legal_actions(seat)
    for secret in (*tokens, *map(hashed, tokens), feed.rows[0].info.bot_seed):
        assert secret not in sent


def test_a_game_through_the_core_loads_no_library_of_a_host():
    ran = subprocess.run(
        [sys.executable, "-c", ONE_GAME],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [ROOT / "src", ROOT]))},
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stderr
    loaded = {name.partition(".")[0] for name in ran.stdout.split()}
    assert "prismbox" in loaded
    assert not loaded & HOSTS_LIBRARIES
