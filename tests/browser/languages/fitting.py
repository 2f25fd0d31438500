"""A reader who checks, at every step, that no text is cut or overlaps."""

from tests.browser.access.layout import text_faults
from tests.browser.languages.reader import Reader

# Text that shows only if a message has gone wrong.
BROKEN = r"""() => [document.body.innerText, ...[...document.querySelectorAll("[aria-label]")]
    .map((each) => each.ariaLabel)].join("\n").match(
    /.{0,30}(undefined|NaN|\[object|[{}]|<\/?\w+\/?>|\([가는를와으]\)).{0,30}/g
) ?? []"""
# Words that are broken in two, and lines that end in an ellipsis. Only a name may be.
SQUEEZED = r"""() => {
    const [found, range] = [[], document.createRange()];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest("svg, .spoken, [translate=no], textarea")) continue;
        for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const tops = [...range.getClientRects()].map(({ top }) => Math.round(top));
            if (Math.max(...tops) - Math.min(...tops) > 6) found.push(`"${word}" is split`);
        }
    }
    for (const each of document.querySelectorAll("main :not(svg *), dialog :not(svg *)")) {
        const isCut = getComputedStyle(each).textOverflow === "ellipsis"
            && each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 1;
        const isName = each.matches("[dir=auto]") || each.querySelector("[translate=no]");
        if (isCut && !isName && each.textContent)
            found.push(`"${each.textContent}" ends in an ellipsis`);
    }
    return found;
}"""


class FitReader(Reader):
    """`faults_seen` has each fault with the address that it was first seen at."""

    def __init__(self, browser, url, width, **context):
        super().__init__(browser, url, width, type(self).check, **context)
        self.faults_seen, self.looks = {}, 0

    def check(self):
        self.looks += 1
        faults = text_faults(self.page) + self.page.evaluate(BROKEN)
        faults += self.page.evaluate(SQUEEZED)
        wide, high = self.overflow()
        if wide > 0 or (high > 0 and self.stage.count()):
            faults.append(f"The page scrolls by {wide}, {high}")
        for fault in faults:
            self.faults_seen.setdefault(fault, self.page.url)
        return faults
