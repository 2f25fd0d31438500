"""A browser that keeps its storage on disk, so that it can be killed and started again."""

import os
import signal

from tests.browser import chromium
from tests.browser.users.visitor import Visitor


class Profile:
    """It stands in for a browser, and each context that it makes is a new run of Chromium."""

    def __init__(self, browser, folder):
        self._kind, self._folder = browser.browser_type, folder

    def new_context(self, **settings):
        self.context = self._kind.launch_persistent_context(
            self._folder,
            executable_path=chromium.path_of(self._kind),
            args=chromium.FLAGS,
            **settings,
        )
        return self.context

    def visit(self, host, pace="Instant"):
        return Visitor(self, host.url, 360, pace)

    def processes(self, kind):
        """The ids of this run's processes of a kind, such as `browser` or `renderer`."""
        session = self.context.browser.new_browser_cdp_session()
        found = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return [each["id"] for each in found if each["type"] == kind]


def kill(processes):
    for process in processes:
        try:
            os.kill(process, signal.SIGKILL)
        except ProcessLookupError:
            continue
