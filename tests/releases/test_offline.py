"""Today's offline edition plays on at every table that a release kept, or saved in a backup."""

import pytest

from tests.offline.hosting import PlainHost
from tests.releases.folders import data_in, releases_since
from tests.releases.offline_screens import language_of, read_and_play_on
from tests.releases.screens import new_visitor, start_from_backup
from tests.releases.stores import start_with, stored_in
from tests.releases.test_files import as_known_then


def check(visitor, expected):
    seen = read_and_play_on(visitor, expected["places"])
    for name, sees in expected["seats"].items():
        assert as_known_then(seen["seats"][name], sees) == sees
    assert (seen["history"], seen["tables"]) == (expected["history"], expected["tables"])


@pytest.mark.parametrize("release", releases_since("0.2.0"), ids=lambda release: release.name)
def test_its_storage_and_its_backup_each_open_whole_and_play_on(release, site, browser):
    """One browser does both, so that Python is downloaded only once."""
    folder = release / "offline"
    expected = data_in(folder / "expected.json")
    with PlainHost(site) as host:
        visitor = new_visitor(browser, host.url)
        with visitor.context:
            start_with(visitor, *stored_in(folder))
            assert language_of(visitor) == expected["language"]
            check(visitor, expected)
            start_from_backup(visitor, folder)
            check(visitor, expected)
    assert visitor.faults == []
