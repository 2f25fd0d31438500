"""Checks a page as it stands: axe-core's rules, its text, and the size of what can be touched."""

from functools import cache

from tests.browser.access.layout import any_screen, layout_faults, text_faults
from tests.serving import ROOT

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
LEAST_TARGET = 24

FAULTS = """async ([least, runOnly]) => {
    // Text that is still fading in would be judged at half its contrast.
    for (const each of document.getAnimations()) {
        if (each.effect.getComputedTiming().endTime !== Infinity) each.finish();
    }
    const options = { resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) };
    const { violations } = await axe.run(options);
    const faults = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const targets = "a[href], button, input, select, textarea, summary, [role=button]";
    for (const each of root.querySelectorAll(targets)) {
        const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
        const isShown = each.checkVisibility({ visibilityProperty: true }) && width > 0;
        if (isShown && !each.closest("[inert]") && Math.min(width, height) < least - 0.01) {
            const size = `${width.toFixed(1)} by ${height.toFixed(1)}`;
            faults.push(`${size}: ${each.outerHTML.slice(0, 160)}`);
        }
    }
    return faults;
}"""
# Two moments with the same of these are the same phase, and are checked once.
PHASE = """() => [
    document.querySelector(".stage")?.dataset.state,
    document.querySelector("dialog[open]")?.ariaLabel,
    ...[".results", ".laid", ".exchange", ".empty-cell.lit", ".gem.placed", ".answers li",
      ".nest.lit"].map(
        (part) => Boolean(document.querySelector(part)),
    ),
].join()"""


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")


def faults_on(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    return page.evaluate(FAULTS, [LEAST_TARGET])


def audit(visitor):
    faults = faults_on(visitor.page) + text_faults(visitor.page)
    assert not faults, "\n".join([visitor.page.url, *faults[:8]])
    assert visitor.overflow()[0] == 0


def audit_everywhere(visitor):
    """Adds the other theme's contrast, and the layout on each size of screen."""
    audit(visitor)
    page = visitor.page
    with any_screen(page) as theme:
        page.emulate_media(color_scheme="light" if theme == "dark" else "dark")
        faults = page.evaluate(FAULTS, [0, "color-contrast"])
        faults += layout_faults(page)
    assert not faults, "\n".join([page.url, *faults[:12]])


def auditor(visitor, audit=audit):
    """A function that audits the table whenever it has reached a new phase."""
    seen = set()

    def audit_if_new():
        if (phase := visitor.page.evaluate(PHASE)) not in seen:
            seen.add(phase)
            audit(visitor)

    return audit_if_new
