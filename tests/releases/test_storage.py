"""Today's page shows all that each release's page kept in a browser."""

import json
import shutil
from contextlib import ExitStack

import pytest

from tests.browser.users.visitor import Visitor
from tests.releases.kinds import lacking, unlisted
from tests.releases.screens import CONTEXT, SCREENS, restore
from tests.releases.supplements import SUPPLEMENTS, data_in
from tests.serving import Server

each_supplement = pytest.mark.parametrize("supplement", SUPPLEMENTS, ids=lambda path: path.name)


def storage_of(supplement):
    return data_in(supplement / "browser" / "storage.json")


def expected_of(supplement):
    return data_in(supplement / "browser" / "expected.json")


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """One for each supplement, on a copy of the database that its seats belong to."""
    with ExitStack() as stack:
        running = {}
        for supplement in SUPPLEMENTS:
            server = Server(tmp_path_factory.mktemp("supplement"))
            shutil.copyfile(supplement / "browser" / "sqlite.db", server.database)
            running[supplement] = stack.enter_context(server)
        yield running
        assert [server.errors for server in running.values() if server.errors] == []


@pytest.fixture
def visitor(supplement, servers, browser):
    """Someone who comes back with the supplement's storage."""
    visitor = Visitor(browser, servers[supplement].url, 1280, pace=None, **CONTEXT)
    with visitor.context:
        restore(visitor, storage_of(supplement))
        yield visitor
    assert visitor.faults == []


@pytest.mark.parametrize(
    ("supplement", "screen"),
    [
        pytest.param(supplement, screen, id=f"{supplement.name}/{screen}")
        for supplement in SUPPLEMENTS
        for screen in expected_of(supplement)["screens"]
    ],
)
def test_a_screen_shows_what_it_did(supplement, screen, visitor):
    expected = expected_of(supplement)
    assert SCREENS[screen](visitor, expected["places"]) == expected["screens"][screen]


@each_supplement
def test_a_seat_that_moved_here_unanswered_is_found_after_the_upgrade(supplement, visitor):
    visitor.open(expected_of(supplement)["places"]["arriving"])
    visitor.tap("Move my seat here")
    assert visitor.state() == "deciding"


@each_supplement
def test_the_storage_holds_every_kind_that_its_list_names_and_no_other(supplement):
    kinds, storage = expected_of(supplement)["kinds"], storage_of(supplement)
    assert (lacking(kinds, storage), unlisted(kinds, storage)) == ([], [])


@each_supplement
def test_the_storage_holds_a_seat_in_every_state(supplement):
    seats = json.loads(storage_of(supplement)["prismbox.seats"])
    flags = ("isQuick", "isOver", "finished", "hasLeft", "room")
    assert [flag for flag in flags if not any(seat.get(flag) for seat in seats)] == []
    assert any(seat.get("isOver") and not seat.get("finished") for seat in seats)
