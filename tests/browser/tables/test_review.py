"""Looking back on a game, from its link and from a file."""

import json
import re
import sys
from random import Random

import pytest
from playwright.sync_api import expect

import prismbox
from tests.browser.access.audit import audit
from tests.browser.users.players import play_out
from tests.playing import GAMES, finished
from tests.serving import ROOT, Server

OPTIONS = {"waves": {"players": 2}, "elements": {"players": 8}, "spectrum": {"rounds": 1}}
# What shows at the start of a review that no player saw then, and how many of it there are.
SECRETS = {
    "waves": (".gems .gem-body", 5),
    "clues": (".cover .fade-in", 4),
    "elements": (".result .card-icon", 41),
    "spectrum": (".review-hands .tile", 12),
}
# A server whose study has one row. The flags that follow `serve` do not matter to it.
ONE_ROW = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import prismbox
from prismbox.engine.errors import BadInput
from prismbox.server.running import Setup, run
from tests.playing import finished

def rows(number):
    if number != 7:
        raise BadInput(f"There is no row {{number}}.")
    return finished(prismbox.load("clues", players=2).new(1)).record() | {{"names": ["<b>", "Bo"]}}

run(Setup("127.0.0.1", 0, "t.db", rows=rows), lambda doors: print(doors.local_url, flush=True))
"""


def opening(visitor, text, name="game.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    visitor.page.locator("[type=file]").set_input_files(file)


@pytest.mark.parametrize(("game", "width"), list(zip(GAMES, (360, 1280, 360, 1280), strict=True)))
def test_a_record_opens_with_its_secrets_and_leads_to_where_it_turned(edition, visit, game, width):
    state = finished(prismbox.load(game, **OPTIONS.get(game, {})).new(1))
    visitor = visit(edition, width).open()
    page = visitor.page
    visitor.tap(visitor.link("Open a record"))
    opening(visitor, json.dumps(state.record()))
    expect(visitor.prompt).to_contain_text("The secrets are open.")
    if game == "waves":
        visitor.tap("Next move")
    expect(page.locator(SECRETS[game][0])).to_have_count(SECRETS[game][1])

    if width == 360:
        visitor.tap("Where it turned")
    page.locator(".remark").first.wait_for()
    audit(visitor)
    visitor.tap(page.locator(".remark").first)
    expect(visitor.prompt).to_contain_text(
        {"waves": "bits", "clues": "%"}.get(game, "expert would")
    )
    assert visitor.overflow() == (0, 0)
    audit(visitor)

    page.get_by_role("slider").press("End")
    expect(page.locator(".latest")).to_contain_text(" win")
    last = visitor.stage.get_attribute("data-version")
    page.wait_for_url(f"**move={last}&*")
    page.reload()
    expect(visitor.stage).to_have_attribute("data-version", last)


def test_a_finished_game_has_a_link_and_its_record_is_saved_and_opened_again(edition, visit):
    player = visit(edition).play_now("clues")
    player.state()
    table = player.table
    # The offline edition's tables are on one device, so there the stranger is its owner.
    stranger = player if player.device else visit(edition)
    stranger.open(f"/review/{table}")
    expect(stranger.page.get_by_role("alert")).to_contain_text("comes after the game")

    play_out(player.open(f"/t/{table}"), "clues", Random(0))
    player.open()
    player.tap(player.page.locator(f"a[href*='/review/'][href$='{table}']"))
    player.tap("Save")
    link = player.page.get_by_label("Link to this review", exact=True)
    if player.device:
        expect(link).to_have_count(0)
    else:
        expect(link).to_have_value(f"{edition.url}/review/{table}")
    audit(player)
    with player.page.expect_download() as saving:
        player.tap(player.link("Save the record"))
    text = saving.value.path().read_text(encoding="utf-8")
    record = edition.http.get(f"/api/tables/{table}/record").json()
    assert prismbox.replay(json.loads(text)).record() == record
    assert json.loads(text)["bots"] == [None, "easy", "easy", "easy"]

    bots = ["Pip easy", "Bix easy", "Momo easy"]
    expect(player.page.locator(".chip")).to_have_text(["You", *bots])
    expect(player.prompt).not_to_contain_text("Player 1")
    expect(player.prompt).to_contain_text(re.compile("that you had|You (lifted|guessed|made)"))

    stranger.page.reload()
    first = "You" if player.device else "Player 1"
    expect(stranger.page.locator(".chip")).to_have_text([first, *bots])
    opening(stranger.open("/review"), text)
    stranger.tap("Rules")
    stranger.page.reload()
    expect(stranger.page.locator(".chip")).to_have_text(["Player 1", *bots])
    stranger.tap("Save")
    with stranger.page.expect_download() as saving:
        stranger.tap(stranger.link("Save the record"))
    assert saving.value.path().read_text(encoding="utf-8") == text


def test_a_row_of_a_study_opens_where_one_is_served(server, visit, tmp_path):
    alert = visit(server).open("/review?row=7").page.get_by_role("alert")
    expect(alert).to_contain_text("prismbox lab replay DIR ROW")
    with Server(tmp_path, command=[sys.executable, "-c", ONE_ROW]) as lab:
        page = visit(lab).open("/review?row=7&move=2").page
        expect(page.locator(".chip")).to_have_text(["<b>", "Bo"])
        page.wait_for_url("**/review?row=7&move=2&seat=0")
        for row, cause in [("8", "There is no row 8."), ("-x", "a whole number, not '-x'")]:
            page.goto(f"{lab.url}/review?row={row}")
            expect(page.get_by_role("alert")).to_contain_text(cause)


def test_a_record_that_will_not_do_gets_its_cause_and_another_can_be_chosen(edition, visit):
    record = finished(prismbox.load("clues").new(1)).record()
    illegal = record | {"actions": [record["actions"][0] | {"action": "lift 9 large"}]}
    visitor = visit(edition).open("/review")
    for text, cause in [
        (json.dumps(record)[:400], "cut short or damaged"),
        (json.dumps(illegal), "Action 1, 'lift 9 large', fails"),
        (json.dumps(record | {"format": 2}), "from a newer prismbox"),
        (" " * 2**20 + "{}", "larger than 1 MB"),
    ]:
        opening(visitor, text)
        expect(visitor.page.get_by_role("alert")).to_contain_text(cause)
    audit(visitor)
    opening(visitor, json.dumps(record | {"actions": record["actions"][:2]}))
    visitor.page.get_by_role("slider").press("End")
    expect(visitor.prompt).to_contain_text("The record stops here, before the end of the game.")
    visitor.page.go_back()
    expect(visitor.page.get_by_text("Choose a file")).to_be_visible()
