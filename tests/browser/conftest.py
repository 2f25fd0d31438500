from pathlib import Path

import pytest

from tests.browser.access.audit import audit
from tests.browser.offline.device import Device
from tests.browser.users.visitor import Visitor
from tests.offline.hosting import PlainHost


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


@pytest.fixture(params=["served", "offline"])
def edition(request, seeded):
    """Each edition in turn, with the same deals every time, for a test that needs one device."""
    if request.param == "served":
        return seeded
    return Device(request.getfixturevalue("static_host"), seeded)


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
