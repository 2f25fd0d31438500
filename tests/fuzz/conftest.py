import faulthandler
import sys

import pytest

HANG_SECONDS = 120


@pytest.fixture
def guarded():
    """A hang ends the process, and shows where it was."""
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
