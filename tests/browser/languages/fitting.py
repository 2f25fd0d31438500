"""A reader who checks, at every step, that no text is cut or overlaps."""

from tests.browser.access.layout import text_faults
from tests.browser.languages.reader import Reader

# Text that shows only if a message has gone wrong.
BROKEN = r"""() => [document.body.innerText, ...[...document.querySelectorAll("[aria-label]")]
    .map((each) => each.ariaLabel)].join("\n").match(
    /.{0,30}(undefined|NaN|\[object|[{}]|<\/?\w+\/?>|\([가는를와으]\)).{0,30}/g
) ?? []"""


class FitReader(Reader):
    """`faults_seen` has each fault with the address that it was first seen at."""

    def __init__(self, browser, url, width, **context):
        super().__init__(browser, url, width, type(self).check, **context)
        self.faults_seen, self.looks = {}, 0

    def check(self):
        self.looks += 1
        faults = text_faults(self.page) + self.page.evaluate(BROKEN)
        wide, high = self.overflow()
        if wide > 0 or (high > 0 and self.stage.count()):
            faults.append(f"The page scrolls by {wide}, {high}")
        for fault in faults:
            self.faults_seen.setdefault(fault, self.page.url)
        return faults
