"""A blind playtest from its link to its report: three browsers, two variants and an export."""

import csv
import json
import re
import subprocess
import sys
from random import Random

from playwright.sync_api import expect

from tests.browser.access.audit import audit, faults_on
from tests.browser.users.players import elements, play_out, play_together
from tests.serving import PATIENCE, Server

STUDY = """
game = "elements"
title = "Hush-hush"
players = 2
bots = "easy"
skill = false
games = 8
baseline.components = "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"
variants."Cheaper whites".price = 3
"""
PRICES = {"Four cards of one": "Baseline", "Three cards of one": "Cheaper whites"}
NAMES = ("Zebedee", "Xanthe", "Yorick")
COMMENTS = ("=1+1", "<b>Far too long</b>", "Yorick's luck won")


def overheard(visitor):
    """Returns a list that fills with all that the server sends to the page."""
    heard = []

    def keep(route):
        response = route.fetch()
        heard.append(response.text())
        route.fulfill(response=response)

    visitor.page.route("**/api/**", keep)
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    return heard


def arrive(visitor, path, name, *taps):
    page = visitor.open(path).page
    expect(page.locator(".recorded")).to_contain_text("every move and its time")
    audit(visitor)
    page.get_by_label("Your name").fill(name)
    for target in taps:
        visitor.tap(target)
    page.wait_for_url("**/t/*")


def read_the_rules(visitor):
    """They open by themselves. Returns the variant that they describe."""
    expect(rules := visitor.page.get_by_role("dialog")).to_contain_text("cards of one colour")
    expect(visitor.page.locator(".house-rules")).to_have_count(0)
    (variant,) = (name for words, name in PRICES.items() if words in rules.inner_text())
    visitor.tap("To the table")
    return variant


def give_feedback(visitor, rating, comment):
    visitor.tap("Rate the game")
    visitor.tap("Send")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Choose a rating")
    visitor.tap(str(rating))
    visitor.page.locator("textarea").fill(comment)
    audit(visitor)
    # A reload loses no draft.
    visitor.page.reload()
    visitor.tap("Not sent yet")
    visitor.tap("Send")
    expect(visitor.button("✓ Feedback sent")).to_be_visible()


def run(folder, *arguments):
    command = [sys.executable, "-m", "prismbox", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=PATIENCE)


def test_from_the_link_to_the_report(tmp_path, visit, browser):
    (tmp_path / "study.toml").write_text(STUDY, encoding="utf-8")
    with Server(tmp_path, "--playtest", "study.toml") as server:
        host, guest, alone = everyone = visit(server), visit(server, 1280), visit(server)
        heard = [*map(overheard, everyone)]
        arrive(host, "/", NAMES[0], "2", "Open a table and invite")
        expect(host.page.get_by_text("Waiting for 1 more")).to_be_visible()
        expect(host.link(re.compile("Change the game|Learn"))).to_have_count(0)
        arrive(guest, f"/r/{host.table}", NAMES[1], "Take a seat")
        arrive(alone, "/", NAMES[2], "Start the game")
        variants = [*map(read_the_rules, everyone)]
        assert variants[0] == variants[1] != variants[2]

        play_together([host, guest], "elements", Random(0))
        play_out(alone, "elements", Random(0))
        for visitor, rating, comment in zip(everyone, (5, 2, 4), COMMENTS, strict=True):
            give_feedback(visitor, rating, comment)
        guest.tap(guest.link("Review the game"))
        guest.tap("Rules")
        expect(guest.page.get_by_role("dialog")).to_contain_text("cards of one colour")
        expect(guest.page.locator(".house-rules")).to_have_count(0)
        alone.follow("Play again")
        assert read_the_rules(alone) == variants[0]
        alone.state()
        alone.commit(elements(alone, Random(0)))
        run(tmp_path, "export", "--db", server.db, "--out", "games.jsonl")
        tokens = [each.page.evaluate("localStorage['prismbox.seats']") for each in everyone]
        for visitor in everyone:
            visitor.page.unroute_all(behavior="ignoreErrors")

    sent = " ".join(str(each) for messages in heard for each in messages)
    assert '"is_playtest":true' in sent
    assert not re.search(r"Baseline|Cheaper|Hush|=1\+1|Far too long|luck won", sent)
    export = (tmp_path / "games.jsonl").read_text(encoding="utf-8")
    held = [seat[key] for each in tokens for seat in json.loads(each) for key in ("id", "token")]
    assert not [each for each in (*NAMES, *held, "127.0.0.1") if each in export]

    run(tmp_path, "lab", "run", "study.toml", "--out=out", "--records=games.jsonl", "--workers=1")
    with (tmp_path / "out" / "feedback.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["variant"], row["rating"], row["comment"]) for row in csv.DictReader(file)]
    shown = [*COMMENTS[:2], "[name]'s luck won"]
    assert sorted(rows) == sorted(zip(variants, "524", ["'=1+1", *shown[1:]], strict=True))
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.goto((tmp_path / "out" / "report.html").as_uri())
        assert sorted(page.locator(".comments q").all_inner_texts()) == sorted(shown)
        for variant, rating, abandoned in (
            (variants[0], "3.5", "1 of 2"),
            (variants[2], "4.0", "0 of 1"),
        ):
            row = page.locator(".people tr", has=page.locator("bdi", has_text=variant))
            first, minutes, last = row.locator("b").all_inner_texts()
            assert (first, float(minutes) < 2, last) == (rating, True, abandoned)
            assert "for easy bots" in row.inner_text()
        expect(page.get_by_text("So few games can show little")).to_be_in_viewport()
        assert faults_on(page) == []
