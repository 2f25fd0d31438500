"""Blind playtests: who gets which variant, and what a player can and cannot learn or change."""

import json
from collections import Counter

import pytest

import prismbox
from prismbox.tables.calls import catalogue, history, play, playtests, rooms, seats
from prismbox.tables.playtests import BlindStudy, Variant
from tests.tables.hosting import Page

CARDS = "5 red, 5 green, 5 yellow, 5 blue, 4 black, 9 white"
PRICES = {"Secret two": 2, "Secret three": 3, "Secret four": 4}


def games(price, *counts):
    return [prismbox.load("elements", players=n, price=price, components=CARDS) for n in counts]


@pytest.fixture
def tables(tables):
    variants = [Variant(name, games(price, 4, 2)) for name, price in PRICES.items()]
    tables.study = BlindStudy("Secret study", variants)
    tables.restart()
    return tables


def opened(tables, people=1, **more):
    return Page(tables, **tables.call(playtests.open_playtest, people=people, **more))


def price_at(page):
    return page.look()["options"]["price"]


def ended(tables):
    host = opened(tables, 2)
    guest = host.join()
    host.call(play.resign)
    return host, guest


def test_the_variants_stay_balanced_through_crossing_requests_and_restarts(tables):
    prices = []
    for at_once in (1, 7, 2, 5):
        requests = [Page(tables).request(playtests.open_playtest, people=2) for _ in range(at_once)]
        prices += [price_at(Page(tables, **made)) for made in tables.at_once(requests)]
        counts = [prices.count(price) for price in PRICES.values()]
        assert max(counts) - min(counts) <= 1
        tables.restart()
    assert len({tuple(prices[at : at + 3]) for at in range(0, 15, 3)}) > 1


def test_a_request_sent_again_gets_the_same_table_and_counts_once(tables):
    first, again = (opened(tables, token="t" * 22) for _ in range(2))
    assert (first.id, len(tables.store.rows)) == (again.id, 1)
    order = {"game": "elements", "seats": ["human", "easy"], "options": first.look()["options"]}
    assert tables.refused(rooms.open_room, token="t" * 22, **order).code == "bad_request"


@pytest.mark.parametrize(("people", "bots"), [(1, 1), (2, 0), (3, 1), (4, 0)])
def test_the_table_is_the_smallest_that_seats_the_people(tables, people, bots):
    kinds = Counter(seat["kind"] for seat in opened(tables, people).look()["seats"])
    assert kinds == Counter(human=people, easy=bots)


def test_more_people_than_any_table_seats_are_refused(tables):
    assert tables.refused(playtests.open_playtest, people=5).message.endswith("seats 4, not 5.")
    offered = {each["id"]: each["playtest_seats"] for each in tables.call(catalogue.games)}
    assert {game: count for game, count in offered.items() if count} == {"elements": 4}


def test_nobody_can_choose_the_options_before_or_after_a_game(tables):
    for page in (opened(tables, 2), ended(tables)[0]):
        refusal = page.refused(rooms.next_game, game="elements", seats=["human", "human"])
        assert "nobody chooses" in refusal.message
        assert page.refused(seats.set_clock, seconds=30) == refusal


def test_a_rooms_next_games_take_the_other_variants_and_keep_its_people(tables):
    party, prices = ended(tables), []
    for _ in PRICES:
        prices.append(price_at(party[0]))
        (table_id,) = {page.call(rooms.rematch)["id"] for page in party}
        party = [Page(tables, table_id, token=page.token) for page in party]
        assert [page.look()["seat"] for page in party] == [0, 1]
        party[0].call(play.resign)
    assert sorted(prices) == [2, 3, 4]


def test_nothing_that_a_page_gets_names_a_variant_or_holds_feedback(tables):
    host, guest = ended(tables)
    with guest.live() as feed:
        replies = [host.call(playtests.give_feedback, rating=5, comment="Secret comment")]
        for page in (host, guest, host.spectator()):
            replies += [page.look(), page.call(history.summary), page.call(play.record)]
        replies += [tables.call(catalogue.games), host.call(rooms.rematch), feed.snapshots]
    assert "Secret" not in json.dumps(replies)
    assert host.look()["room"]["is_playtest"]


def test_feedback_is_a_players_own_once_the_game_is_over(tables):
    assert opened(tables).refused(playtests.give_feedback, rating=3).code == "not_over"
    host, guest = ended(tables)
    assert host.spectator().refused(playtests.give_feedback, rating=3).code == "bad_token"
    guest.call(playtests.give_feedback, rating=1)
    guest.call(playtests.give_feedback, rating=2, comment=" Too\0long\r\n\u202e=1+1 ")
    assert tables.store.feedback == {(host.id, 1): (2, "Too long\n=1+1")}
    ordinary = tables.create("clues", ["human", "easy"])
    ordinary.finish()
    assert "no part of a playtest" in ordinary.refused(playtests.give_feedback, rating=3).message


def test_after_the_playtest_its_games_can_be_rated_but_not_played_again(tables):
    host, _ = ended(tables)
    tables.study = None
    tables.restart()
    host.call(playtests.give_feedback, rating=4)
    assert tables.store.feedback == {(host.id, 0): (4, "")}
    for refusal in (host.refused(rooms.rematch), tables.refused(playtests.open_playtest, people=1)):
        assert "has ended" in refusal.message
