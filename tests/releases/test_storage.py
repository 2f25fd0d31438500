"""Today's page shows all that each release's page kept in a browser, or saved as a backup."""

import json
import shutil
from contextlib import ExitStack
from functools import cache

import pytest

from tests.releases.folders import RELEASES, data_in, part_of, releases_since
from tests.releases.kinds import lacking, unlisted
from tests.releases.screens import SCREENS, new_visitor, start_from_backup
from tests.releases.stores import start_with, stored_in
from tests.serving import Server

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def expected_of(release):
    return data_in(part_of(release, "browser") / "expected.json")


@pytest.fixture(scope="module")
def visitor_of(browser, tmp_path_factory):
    """Each release has one browser, and a server on a copy of the database of its seats."""
    servers = []
    with ExitStack() as stack:

        @cache
        def arrive(release):
            servers.append(server := Server(tmp_path_factory.mktemp("release")))
            shutil.copyfile(part_of(release, "browser") / "sqlite.db", server.database)
            visitor = new_visitor(browser, stack.enter_context(server).url)
            stack.enter_context(visitor.context)
            return visitor

        yield arrive
        assert [server.errors for server in servers if server.errors] == []


@pytest.fixture
def visitor(release, visitor_of):
    """Someone who comes back with the release's storage."""
    visitor = visitor_of(release)
    start_with(visitor, *stored_in(part_of(release, "browser")))
    yield visitor
    faults, visitor.faults = visitor.faults, []
    assert faults == []


@pytest.mark.parametrize(
    ("release", "screen"),
    [
        pytest.param(release, screen, id=f"{release.name}/{screen}")
        for release in RELEASES
        for screen in expected_of(release)["screens"]
    ],
)
def test_a_screen_shows_what_it_did(release, screen, visitor):
    expected = expected_of(release)
    assert SCREENS[screen](visitor, expected["places"]) == expected["screens"][screen]


@each_release
def test_a_seat_that_moved_here_unanswered_is_found_after_the_upgrade(release, visitor):
    visitor.open(expected_of(release)["places"]["arriving"])
    visitor.tap("Move my seat here")
    assert visitor.state() == "deciding"


@pytest.mark.parametrize("release", releases_since("0.2.0"), ids=lambda release: release.name)
def test_a_backup_gives_an_empty_browser_the_same_screens(release, visitor):
    expected = expected_of(release)
    start_from_backup(visitor, part_of(release, "browser"))
    for screen in expected["in the backup"]:
        assert SCREENS[screen](visitor, expected["places"]) == expected["screens"][screen], screen


@each_release
def test_the_storage_holds_every_kind_that_its_list_names_and_no_other(release):
    kinds, (storage, _) = expected_of(release)["kinds"], stored_in(part_of(release, "browser"))
    assert (lacking(kinds, storage), unlisted(kinds, storage)) == ([], [])


@each_release
def test_the_storage_holds_a_seat_in_every_state(release):
    storage, _ = stored_in(part_of(release, "browser"))
    seats = json.loads(storage["prismbox.seats"])
    flags = ["isQuick", "isOver", "finished", "hasLeft", "room"]
    flags += ["isDismissed", "isKept"] if release in releases_since("0.2.0") else []
    assert [flag for flag in flags if not any(seat.get(flag) for seat in seats)] == []
    assert any(seat.get("isOver") and not seat.get("finished") for seat in seats)
