"""In any other language, a page that the browser translates keeps up with the game."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.users.players import player_of
from tests.playing import GAMES
from tests.serving import until

# As Chrome does: it joins the texts that stand together, and puts two `font`s in their place.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const parents = new Set();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement);
    for (const parent of [...parents].filter((each) => !each.closest("font, [translate=no]"))) {
        for (const text of [...parent.childNodes].filter((each) => each.nodeType === 3)) {
            const inner = Object.assign(document.createElement("font"), { textContent: text.data });
            if (text.previousSibling?.nodeName === "FONT") text.previousSibling.append(inner);
            else parent.insertBefore(document.createElement("font"), text).append(inner);
            text.remove();
        }
    }
    return [...document.querySelectorAll("font > font")].map((each) => each.textContent);
}"""
TABLES = {"waves": (2, {}), "clues": (3, {}), "elements": (4, {}), "spectrum": (3, {"rounds": 1})}
# A bot's or a person's name, a cell, or a wave's label.
UNTOUCHABLE = re.compile(r"\b(Pip|Bix|Momo|Rose|[A-H]([1-9]|10)|([Ww]ave|out at) [A-R\d]+)\b")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_reads_as_it_does_untranslated(seeded, visit, game):
    players, options = TABLES[game]
    caller = seeded.create(game, ["human", *["easy"] * (players - 1)], "Rose", **options)
    both = translated, plain = [visit(seeded, 1280, locale="it-IT").sit(caller) for _ in range(2)]
    decide, given = player_of(game), set()

    def compare():
        version = str(caller.look()["version"])
        for visitor in both:
            expect(visitor.stage).to_have_attribute("data-version", version)
            # A cell under the mouse previews a move.
            visitor.page.mouse.move(0, 0)
        until(lambda: translated.stage.text_content() == plain.stage.text_content(), 10)
        given.update(translated.page.evaluate(TRANSLATE))

    turn = 0
    while translated.state() != "over":
        turn += 1
        compare()
        # Both pick the same move, since a button's words change with the pick alone.
        button, _ = (decide(visitor, Random(turn)) for visitor in both)
        if not plain.page.locator("dialog[open]").count():
            compare()
        translated.commit(button)
        plain.page.keyboard.press("Escape")
    compare()
    # What has not changed stays translated.
    expect(translated.page.locator(".bar font font").first).to_be_attached()
    assert turn > 2
    assert [text for text in given if UNTOUCHABLE.search(text)] == []
