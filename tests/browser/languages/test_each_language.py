"""Games in each language, at 360 px. `benchmarks/page/languages.py` plays every pair of them."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.languages import tours
from tests.browser.languages.fitting import FitReader
from tests.browser.languages.reader import LANGUAGES, Reader
from tests.playing import GAMES


@pytest.mark.parametrize(("game", "language"), list(zip(GAMES, LANGUAGES, strict=False)))
def test_a_guided_game_and_a_whole_one_fit_a_phone(seeded, visit, game, language):
    reader = visit(seeded, kind=FitReader, locale=language)
    tours.lesson(reader, game)
    tours.whole_game(reader, seeded, game)
    assert reader.page.evaluate("document.documentElement.lang") == language
    assert reader.faults_seen == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_share_of_the_pages_fits_a_phone(seeded, visit, language):
    reader = visit(seeded, kind=FitReader, locale=language)
    for path in tours.PAGES[LANGUAGES.index(language) :: len(LANGUAGES)]:
        tours.page(reader, path, 2)
    assert reader.faults_seen == {}


def test_two_people_finish_a_game_in_one_room_each_in_their_own_language(seeded, visit):
    host = seeded.create("clues", ["human", "human"], "Zoë")
    french = visit(seeded, kind=Reader, locale="fr-CA").sit(host)
    korean = visit(seeded, kind=Reader, locale="ko-KR").open(f"/r/{host.id}")
    korean.page.get_by_role("textbox").first.fill("민준")
    korean.touch("main .primary")
    rng = Random(0)
    korean.stage.wait_for()
    while to_act := host.look()["to_act"]:
        reader = (french, korean)[to_act[0]]
        assert reader.state() == "deciding"
        version = host.look()["version"]
        reader.decide("clues", rng, host)
        expect(reader.stage).not_to_have_attribute("data-version", str(version))
    logs = []
    for reader in (french, korean):
        reader.expect_end()
        reader.touch(".bar .nav.narrow-only")
        logs.append(reader.page.locator("dialog .log").text_content())
    in_french, in_korean = logs
    assert ("민준" in in_french, "Zoë" in in_korean) == (True, True)
    assert not any("가" <= letter <= "힣" for letter in in_french.replace("민준", ""))
    assert not any(letter.isascii() and letter.isalpha() for letter in in_korean.replace("Zoë", ""))
    # The HTTP API speaks English to both.
    assert host.send("lift 1").json()["error"]["message"].isascii()
