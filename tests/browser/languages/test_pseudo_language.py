"""Nothing that is shown or spoken comes from outside the catalogue."""

import pytest

from tests.browser.languages import tours
from tests.browser.languages.pseudo import PseudoReader
from tests.playing import GAMES

TAPS = 12


@pytest.fixture
def reader(seeded, visit):
    return visit(seeded, kind=PseudoReader)


def test_the_check_finds_a_stray_word_even_in_a_name_that_is_gone(reader):
    reader.open().page.locator("main").wait_for()
    reader.page.evaluate(
        """async () => {
            const main = document.querySelector("main");
            main.append("Stray");
            main.ariaLabel = "Brief";
            await new Promise(requestAnimationFrame);
            main.ariaLabel = null;
        }"""
    )
    reader.gather()
    assert reader.strays_but().keys() == {"Stray", "Brief"}


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_a_whole_game_and_its_review(reader, seeded, game):
    tours.lesson(reader, game)
    tours.whole_game(reader, seeded, game)
    tours.review(reader, game)
    tours.page(reader, f"/history?game={game}", 0)
    assert reader.strays_but("json") == {}


@pytest.mark.parametrize("half", [0, 1])
def test_every_page(reader, half):
    for path in tours.PAGES[half::2]:
        tours.page(reader, path, TAPS)
    assert reader.strays_but("nope", "json") == {}


def test_a_room(own_server, visit):
    reader = visit(own_server, kind=PseudoReader)
    tours.room(reader, own_server)
    assert reader.strays_but("json") == {}
