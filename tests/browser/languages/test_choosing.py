"""Which language a page is in, and that it loads no other."""

import re
import shutil
import subprocess
import sys
from base64 import b64encode
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.languages.reader import LANGUAGES
from tests.browser.users.refereeing import FILE
from tests.offline.hosting import ShapedHost, rebuild, site_in
from tests.serving import until

SETTINGS = {"en": "Settings", "fr": "Réglages", "de": "Einstellungen", "ko": "설정"}
CATALOGUE = re.compile(r"/messages/(\w+)-")


def expect_language(visitor, language):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    expect(visitor.button(SETTINGS[language])).to_be_visible()


def choose(visitor, language):
    visitor.tap(visitor.page.locator(".bar button").last)
    visitor.page.locator("[name=language]").select_option(language)


@pytest.mark.parametrize(
    ("asked", "language"),
    [(["de-AT"], "de"), (["it-IT", "ko", "en"], "ko"), (["en-US", "fr"], "en"), (["it"], "en")],
)
def test_the_language_follows_the_browser_and_no_other_is_loaded(server, visit, asked, language):
    visitor, loaded = visit(server), []
    visitor.context.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: {asked} }})"
    )
    visitor.page.on("request", lambda request: loaded.extend(CATALOGUE.findall(request.url)))
    expect_language(visitor.open(), language)
    assert loaded == [language]


def test_a_link_sets_it_for_good_and_is_no_option_of_the_game(edition, visit):
    visitor = visit(edition).open("/new/clues?lang=FR&games=3")
    expect(visitor.page.locator("[name=games]")).to_have_value("3")
    expect(visitor.page.get_by_role("alert")).to_have_count(0)
    expect_language(visitor.open(), "fr")
    expect_language(visitor.open("/?lang=tlh"), "fr")


def test_a_rooms_link_carries_it(server, visit):
    host = server.create("clues", ["human"] * 2)
    page = visit(server).open(f"/r/{host.id}?lang=de").page
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_settings_changes_it_in_mid_game_and_the_log_follows(edition, visit):
    visitor = visit(edition).play_now("waves")
    visitor.tap("Cell A1")
    visitor.move("Ask A1")
    choose(visitor, "ko")
    expect_language(visitor, "ko")
    assert visitor.state() == "deciding"
    expect(visitor.page.locator(".latest")).to_have_text(re.compile("^[^a-z]*A1[^a-z]*$"))
    expect(visitor.page.locator("dialog")).to_have_count(0)
    choose(visitor, "")
    expect_language(visitor, "en")
    visitor.page.go_back()
    expect(visitor.page.locator("[data-game=waves]")).to_be_visible()


def test_it_changes_even_if_storage_is_blocked(server, visit):
    visitor = visit(server, pace=None)
    visitor.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    choose(visitor.open(), "de")
    expect_language(visitor, "de")


def test_a_catalogue_that_cannot_be_had_leaves_the_page_in_english(server, visit):
    visitor = visit(server, locale="fr")
    visitor.context.route("**/messages/fr-*", lambda route: route.abort())
    expect_language(visitor.open(), "en")
    choose(visitor, "fr")
    expect(visitor.page.get_by_role("alert")).to_contain_text("could not be downloaded")


@pytest.mark.parametrize(
    ("locale", "month", "first_day"),
    [("en-GB", "March 2024", "Mon"), ("en-US", "March 2024", "Sun"), ("de", "März 2024", "Mo")],
)
def test_dates_follow_the_locale(server, visit, locale, month, first_day):
    visitor = visit(server, locale=locale)
    visitor.page.clock.set_fixed_time("2024-03-15T12:00:00")
    page = visitor.open("/history").page
    expect(page.locator(".calendar header b")).to_have_text(month)
    expect(page.locator(".weekdays span").first).to_have_text(first_day)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_referees_file_has_every_language_in_it(visit, language):
    english, visitor = (visit(FILE, locale=each).open("") for each in ("en", language))
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    start = english.page.locator("main .primary").inner_text()
    expect(visitor.page.locator("main .primary")).not_to_have_text(start)
    visitor.page.locator("[name=language]").select_option("en")
    expect(visitor.page.locator("main .primary")).to_have_text(start)


def test_the_printed_file_words_pythons_text_too(visit, tmp_path):
    command = [sys.executable, "-m", "prismbox", "print", "elements", "--out", "cards.html"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    sheets = visit(tmp_path / "cards.html", 1280).open("?lang=ko").page.locator(".print-sheet")
    expect(sheets.first).to_contain_text(re.compile("[가-힣]"))
    expect(sheets.first).not_to_contain_text(re.compile("cards|whites|Design"))


def test_offline_a_device_has_its_own_language_and_no_other_even_after_an_update(
    site, visit, tmp_path
):
    shutil.copytree(site_in(site), site_in(tmp_path))
    with ShapedHost(tmp_path) as host:
        visitor = visit(host, locale="de").open()
        page = visitor.page
        page.locator(".is-ready").wait_for()
        # An update in which the catalogue has changed, and so has another name.
        rebuild(site, tmp_path, "https://rooms.example.org/")
        (old,) = (site_in(tmp_path) / "page/messages").glob("de-*")
        new = old.rename(old.with_name("de-000000000000.js"))
        rename_in_site(site_in(tmp_path), old.name, new.name)
        page.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")
        until(lambda: page.evaluate("navigator.serviceWorker.ready.then((it) => !!it.waiting)"))
        sent = [path for path, _ in host.sent]
    assert {*CATALOGUE.findall(" ".join(sent))} == {"de"}
    assert not any("referee.html" in path for path in sent)
    visitor.open("/new/clues/").page.locator(".own-phones a").wait_for()
    expect_language(visitor.open(), "de")
    choose(visitor, "fr")
    expect(page.get_by_role("alert")).to_be_visible()
    expect_language(visitor.open("/?lang=fr"), "de")
    visitor.tap(page.locator("[data-game=clues] button.primary"))
    assert visitor.state() == "deciding"


def rename_in_site(folder, old, new):
    """The script that names the file changes, so the service worker must expect its new hash."""
    (script,) = folder.glob("page/app-*.js")
    worker, before = folder / "service-worker.js", script.read_bytes()
    after = before.replace(old.encode(), new.encode())
    script.write_bytes(after)
    hashes = (b64encode(sha256(each).digest()) for each in (before, after))
    worker.write_bytes(worker.read_bytes().replace(old.encode(), new.encode()).replace(*hashes))
