from pathlib import Path

import pytest

from tests.browser.bundling import bundle
from tests.browser.visitor import Visitor


@pytest.fixture
def visit(browser):
    """Gives a new visitor, whose page must raise no error and load nothing from elsewhere."""
    visitors = []

    def arrive(server, width=360, host="127.0.0.1", kind=Visitor, **more):
        """Given a folder in place of a server, it opens files."""
        url = server.as_uri() if isinstance(server, Path) else f"http://{host}:{server.port}"
        visitors.append(kind(browser, url, width, **more))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture(scope="module")
def scripted(browser, tmp_path_factory):
    """Gives a blank page, in which `waves` holds what these modules of Waves export."""
    with browser.new_page() as page:

        def load(*modules):
            folder = tmp_path_factory.mktemp("bundle")
            page.add_script_tag(path=bundle(folder, "waves", "src/games/waves", *modules))
            return page

        yield load
