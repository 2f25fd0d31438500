"""A designer's changes to the rules, from a link to the end of a game."""

from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import prismbox
from tests.browser.access.audit import audit
from tests.browser.users.players import play_out
from tests.games.ideas import IDEAS

TOLD = {
    "price=3": "Three cards of one colour",
    "a fifth colour": "blue beats orange and orange beats red",
    "group_size=4": "joins four or more",
    "modifier_turn=1": "the next player may hide",
    "pink tiles with +50": "purple and pink: 1 each of 10",
}


@pytest.mark.parametrize("idea", IDEAS)
def test_a_game_is_finished_with_it(seeded, visit, idea):
    game, options = IDEAS[idea]
    query = urlencode({**options, **({"rounds": 1} if game == "spectrum" else {}), "bots": "easy"})
    visitor = visit(seeded).open(f"/new/{game}?{query}")
    expect(visitor.page.locator("summary")).to_contain_text("changed")
    visitor.tap("Start the game")
    visitor.state()
    audit(visitor)
    visitor.tap("Rules")
    expect(visitor.page.get_by_role("dialog")).to_contain_text(TOLD[idea])
    visitor.tap("Close")

    def fits_the_screen():
        assert visitor.overflow() == (0, 0)

    assert play_out(visitor, game, Random(0), fits_the_screen) > 0
    state = prismbox.replay(seeded.http.get(f"/api/tables/{visitor.table}/record").json())
    assert prismbox.load(game, **options).box == state.game.box
    assert all(
        state.game.options[name] == options[name] for name in options.keys() - {"components"}
    )
    visitor.tap(visitor.link("Review the game"))
    visitor.expect_review()


@pytest.mark.parametrize(("game", "name"), [("elements", "purge_draw"), ("spectrum", "group_size")])
def test_the_form_folds_the_numbers_away_from_players(seeded, visit, game, name):
    visitor = visit(seeded).open(f"/new/{game}")
    visitor.tap("2")
    visitor.tap("Recommended")
    expect(visitor.button("Recommended")).to_have_attribute("aria-pressed", "true")
    expect(field := visitor.page.locator(f"[name={name}]")).to_be_hidden()
    visitor.tap(visitor.page.locator("summary"))
    expect(field).to_be_visible()


def test_printed_cards_tell_the_longer_cycle(seeded, visit):
    query = urlencode(IDEAS["a fifth colour"][1])
    page = visit(seeded).open(f"/print/elements?{query}").page
    expect(page.locator("[data-piece=orange]")).to_have_count(17)
    for card, words in (("orange", "Beats redLoses to blue"), ("red", "Loses to orange")):
        expect(page.locator(f"[data-piece={card}]").first).to_contain_text(words)
