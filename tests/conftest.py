import gc
import json
import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from prismbox.system.cores import usable_cores
from tests.browser import chromium
from tests.postgres import Postgres
from tests.project.installing import build_site_from_a_wheel
from tests.serving import Server

REFERENCE = Path(__file__).parents[2] / "shared" / "waves"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs a browser or PostgreSQL is slow, unless it is marked `quick`.

    So is every test of the offline edition, which takes most of a minute to build.
    """
    for item in items:
        is_heavy = "browser" in item.fixturenames or item.get_closest_marker("postgres")
        params = item.callspec.params if hasattr(item, "callspec") else {}
        needs_site = "site" in item.fixturenames or params.get("edition") == "offline"
        if needs_site or (is_heavy and not item.get_closest_marker("quick")):
            item.add_marker(pytest.mark.slow)


def pytest_xdist_auto_num_workers():
    # Tests often wait for a page or a server, so one more process keeps the cores busy.
    return usable_cores() + 1


def pytest_collection_finish():
    # Searching the libraries and the collected tests for garbage took a seventh of the time.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("PRISMBOX_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PRISMBOX_DB", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def needs():
    """Skips a test that lacks something from outside the project. In CI, that is a failure."""

    def check(is_there, what):
        if not is_there:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")

    return check


@pytest.fixture(scope="session")
def reference(needs):
    """Reads a file of other programs' answers, which the project keeps no copy of."""
    needs(REFERENCE.is_dir(), "the reference data in ../shared/waves")

    def read(name):
        text = (REFERENCE / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else text

    return read


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One process for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture(autouse=True)
def server_stays_private(request):
    """Once the shared server is open to the Wi-Fi, later tests get links to another address."""
    shared = request.getfixturevalue("server") if "server" in request.fixturenames else None
    before = shared and shared.listeners
    yield
    if shared:
        assert shared.listeners == before, "A test that opens the Wi-Fi needs `own_server`."


@pytest.fixture
def seeded(server):
    """The shared server, with the same deals every time. A new one would take seconds."""
    server.rewind_luck()
    return server


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it, or changes it."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder that a host of the offline edition serves. One build serves every test process.

    To skip the build, run `python -m tests.project.installing FOLDER`, and name that in TEST_SITE.
    """
    if built := os.environ.get("TEST_SITE"):
        return Path(built)
    base = tmp_path_factory.getbasetemp()
    root = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(root.with_suffix(".lock")):
        if not root.exists():
            build_site_from_a_wheel(root, tmp_path_factory.mktemp("wheel"))
    return root


@pytest.fixture(scope="session")
def postgres(needs):
    needs(Postgres.programs(), "PostgreSQL. On Debian, run: apt-get install postgresql")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def db(request, tmp_path):
    """The URL of a new database, of each kind in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'tables.db'}"


@pytest.fixture(scope="session")
def browser():
    """With none to be found, a test fails: it never skips."""
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.fail(chromium.ADVICE, pytrace=False)
        # Unlike 127.0.0.1, these names get no more than a phone on plain HTTP does.
        hosts = "*.test", "phone.local", "*.trycloudflare.com"
        names = "--host-resolver-rules=" + ", ".join(f"MAP {each} 127.0.0.1" for each in hosts)
        # A test is over before fully optimising scripts or Python's WebAssembly would repay its
        # time. Those that keep a `Profile` run optimised.
        unoptimised = (
            "--js-flags=--no-turbofan --liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
        )
        yield chromium.launch(playwright, names, unoptimised)
