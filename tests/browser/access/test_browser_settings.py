"""The page under a browser's own settings: forced colours, a translator, and less motion."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.serving import mover

# As Chrome does: it joins the texts that stand together, and puts two `font`s in their place.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const parents = new Set();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement);
    for (const parent of [...parents].filter((each) => !each.closest("font, svg"))) {
        for (const text of [...parent.childNodes].filter((each) => each.nodeType === 3)) {
            const inner = Object.assign(document.createElement("font"), { textContent: text.data });
            if (text.previousSibling?.nodeName === "FONT") text.previousSibling.append(inner);
            else parent.insertBefore(document.createElement("font"), text).append(inner);
            text.remove();
        }
    }
}"""


def test_the_page_keeps_up_under_the_browsers_translator(seeded, visit):
    party = seeded.party("elements", 2)
    translated, plain = (visit(seeded, 1280).sit(party[0]) for _ in range(2))
    title = translated.page.locator("h1 > font")
    for version in range(8):
        for visitor in (translated, plain):
            expect(visitor.stage).to_have_attribute("data-version", str(version))
        expect(translated.stage).to_have_text(plain.stage.text_content())
        # What has not changed stays translated.
        expect(title).to_have_count(min(version, 1))
        translated.page.evaluate(TRANSLATE)
        caller = mover(party)
        caller.play(caller.look()["legal_actions"][-1])


def picture(target):
    png = target.screenshot(animations="disabled")
    return np.asarray(Image.open(io.BytesIO(png)).convert("L"), np.int16)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_with_forced_colours_every_choice_shows(seeded, visit, theme):
    """Each control must look different when it is chosen, by more than the focus."""
    visitor = visit(seeded, 1280, forced_colors="active", color_scheme=theme)
    page = visitor.open("/new/waves").page
    page.get_by_role("radio").first.wait_for()
    flip = """(each) => each.matches("input")
        ? (each.checked = !each.checked)
        : (each.ariaPressed = String(each.ariaPressed !== "true"))"""
    for kind in (".switch", ".choices input", ".segment"):
        control = page.locator(kind).first
        before = picture(control)
        control.evaluate(flip)
        assert (abs(picture(control) - before) > 64).sum() > 30, kind
    button = page.locator("[type=submit]")
    assert button.evaluate("each => getComputedStyle(each).borderTopStyle") == "solid"


@pytest.mark.parametrize(("motion", "does_move"), [("no-preference", True), ("reduce", False)])
def test_pieces_travel_unless_motion_is_reduced(seeded, visit, motion, does_move):
    party = seeded.party("elements", 2)
    visitor = visit(seeded, pace="Normal", reduced_motion=motion)
    visitor.page.add_init_script(
        """window.moved = new Set();
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) {
            moved.add(this.getAttribute("class"));
            return animate.apply(this, given);
        };
        addEventListener("animationstart", (event) => moved.add(event.animationName));"""
    )
    visitor.open(f"/t/{party[0].id}").stage.wait_for()
    mover(party).play("end")
    expect(visitor.stage).to_have_attribute("data-version", "1")
    moved = visitor.page.evaluate("[...moved]")
    assert "flight" in moved if does_move else moved == []
