import secrets
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.browser.access.audit import audit
from tests.browser.offline.device import Device
from tests.browser.offline.memory import lend_snapshot
from tests.browser.users.visitor import Visitor
from tests.offline.hosting import PlainHost, site_in


@pytest.fixture
def visitors():
    """Those of one test. Their pages must raise no error and load nothing from elsewhere."""
    arrived = []
    yield arrived
    for visitor in arrived:
        visitor.context.close()
    assert [fault for visitor in arrived for fault in visitor.faults] == []


@pytest.fixture
def audited(visitors):
    """Audits each page as its test leaves it, which reaches many phases at little cost."""
    yield
    for visitor in visitors:
        audit(visitor)


@pytest.fixture(scope="session")
def static_host(site):
    with PlainHost(site) as host:
        yield host


@pytest.fixture(scope="session")
def visited_host(browser, site, tmp_path_factory):
    """Its `script` has Python start as on a later visit, which saves each test a second."""
    root = tmp_path_factory.mktemp("visited")
    shutil.copytree(site_in(site), site_in(root))
    with PlainHost(root) as host:
        host.script = lend_snapshot(browser, host, site_in(root))
        yield host


@pytest.fixture(params=["served", "offline"])
def edition(request, seeded, monkeypatch):
    """Each edition in turn, with the same deals every time, for a test that needs one device."""
    if request.param == "served":
        return seeded
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)
    return Device(request.getfixturevalue("visited_host"), seeded)


@pytest.fixture
def visit(browser, visitors):
    """Gives a new visitor."""

    def arrive(server, width=360, host="127.0.0.1", kind=Visitor, **more):
        """Given a folder in place of a server, it opens files."""
        if isinstance(server, Path):
            url = server.as_uri()
        else:
            url = f"http://{host}:{server.port}{getattr(server, 'prefix', '')}"
        visitors.append(kind(browser, url, width, **more))
        if isinstance(server, Device):
            server.receive(visitors[-1])
        return visitors[-1]

    return arrive
