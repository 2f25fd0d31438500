"""A store that fails, or that loses its answer."""

from prismbox.tables.bot_driver import STORE_RETRY
from prismbox.tables.calls import play, rooms, seats
from tests.serving import mover
from tests.tables.hosting import Page
from tests.tables.people import going_on, guess_out

END = {"seq": 0, "actions": ["end"]}


def test_nobody_hears_of_a_move_that_was_not_stored_and_it_can_be_sent_again(tables):
    page = mover(tables.party("elements", 2))
    with page.spectator().live() as feed:
        tables.store.is_down = True
        assert page.refused(play.move, **END).code == "store_unavailable"
        assert (len(feed.snapshots), page.look()["version"]) == (1, 0)
        tables.store.is_down = False
        assert page.call(play.move, **END)["version"] == feed.latest["version"] == 1


def test_a_move_that_was_stored_but_refused_is_played_once_if_it_comes_again(tables):
    page = mover(tables.party("elements", 2))
    tables.store.loses_answers = True
    assert page.refused(play.move, **END).code == "store_unavailable"
    tables.store.loses_answers = False
    assert page.call(play.move, **END)["version"] == len(tables.store.rows[page.id].moves) == 1


def test_a_move_that_was_stored_but_refused_reaches_the_others_if_it_never_comes_again(tables):
    page = mover(tables.party("elements", 2))
    with page.spectator().live() as feed:
        tables.store.loses_answers = True
        page.refused(play.move, **END)
        assert feed.latest["version"] == 0
        tables.run(tables.core.reload_after_failed_writes())
        assert feed.latest["version"] == 1


def test_a_room_or_a_rematch_that_was_stored_but_refused_is_made_once(tables):
    order = {"game": "clues", "seats": ["human"] * 2, "token": "t" * 22}
    tables.store.loses_answers = True
    assert tables.refused(rooms.open_room, **order).code == "store_unavailable"
    host = Page(tables, **tables.call(rooms.open_room, **order))
    tables.store.loses_answers = False
    guess_out([host, host.join()])
    tables.store.loses_answers = True
    assert host.refused(rooms.rematch).code == "store_unavailable"
    assert [host.id, going_on(host).id] == list(tables.store.rows)


def test_the_clock_waits_for_the_store_and_then_starts_afresh(tables):
    host, _ = tables.party("clues", 2)
    host.call(seats.set_clock, seconds=30)
    tables.store.is_down = True
    tables.wait(600)
    seen = host.look()
    assert seen["version"] == 0
    assert seen["notice"] == "The game cannot be saved just now. Trying again…"
    tables.store.is_down = False
    tables.wait(STORE_RETRY)
    seen = host.look()
    assert (seen["version"], seen["notice"]) == (0, None)
    assert seen["seconds_left"] >= 30 - STORE_RETRY
