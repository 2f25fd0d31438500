from pathlib import Path

import pytest

from tests.browser.access.audit import audit
from tests.browser.users.visitor import Visitor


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


@pytest.fixture
def visit(browser, visitors):
    """Gives a new visitor."""

    def arrive(server, width=360, host="127.0.0.1", kind=Visitor, **more):
        """Given a folder in place of a server, it opens files."""
        url = server.as_uri() if isinstance(server, Path) else f"http://{host}:{server.port}"
        visitors.append(kind(browser, url, width, **more))
        return visitors[-1]

    return arrive
