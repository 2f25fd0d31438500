import pytest

from tests.browser.visitor import Visitor


@pytest.fixture
def visit(browser):
    """Gives a new visitor, whose page must raise no error and load nothing from elsewhere."""
    visitors = []

    def arrive(server, width=360, host="127.0.0.1", **more):
        visitors.append(Visitor(browser, f"http://{host}:{server.port}", width, **more))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
