"""The page under a browser's own settings: forced colours, and less motion."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.serving import mover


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
