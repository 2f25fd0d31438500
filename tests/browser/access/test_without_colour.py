"""Screenshots of every piece, as people with each kind of colour blindness see them."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from prismbox.games.clues.components import true_colour
from prismbox.games.spectrum.components import EXTRA_COLOURS, MODIFIERS, TILE_SETS
from tests.browser.access.audit import audit
from tests.browser.access.layout import THEMES
from tests.browser.editions import facing_a_bot
from tests.bundling import bundle
from tests.serving import ROOT

VISIONS = ["achromatopsia", "protanopia", "deuteranopia", "tritanopia"]
PIXELS = 2  # of a phone's screen, to each side of a CSS pixel
# Two pieces are told apart if this many square CSS pixels differ by this much, of 255.
AREA, CONTRAST = 3, 96
DIGIT_AREA = 1
BOXES = """() => [...document.querySelectorAll("[data-member]")].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [each.parentNode.dataset.family, each.dataset.member, x, y, width, height];
})"""


@pytest.fixture(scope="module")
def gallery(browser, server, tmp_path_factory):
    screen = {"viewport": {"width": 1000, "height": 1000}, "device_scale_factor": PIXELS}
    with browser.new_page(**screen, reduced_motion="reduce") as page:
        page.set_content("<!doctype html><body id='app'>")
        page.add_style_tag(path=ROOT / "src/prismbox/server/page/app.css")
        script = bundle(tmp_path_factory.mktemp("gallery"), "gallery", "tests", "gallery")
        page.add_script_tag(path=script)
        tiles = sorted({tile.name for tiles in TILE_SETS.values() for tile in tiles})
        tiles += [f"{colour} 10" for colour in EXTRA_COLOURS]
        looks = server.http.get("/api/clues/stacks").json()
        page.evaluate("given => gallery.show(...given)", [looks, tiles, [*MODIFIERS, "+50", "-50"]])
        yield page


def differences(page, vision):
    """For every two pieces of a family, the area that clearly differs."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
    picture = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    session.detach()
    screen, families = np.asarray(picture, np.int16), {}
    if vision == "achromatopsia":
        assert np.ptp(screen, axis=2).max() <= 1
    for family, member, *box in page.evaluate(BOXES):
        x, y, width, height = (int(length * PIXELS) for length in box)
        families.setdefault(family, {})[member] = screen[y : y + height, x : x + width]
    return {
        (family, one, other): (abs(pieces[one] - pieces[other]).max(axis=2) >= CONTRAST).sum()
        / PIXELS**2
        for family, pieces in families.items()
        for one, other in combinations(pieces, 2)
    }


def least_for(family, one, other):
    """Tiles of one colour differ by a stroke of a digit, which is as thin to any eye."""
    is_one_colour = "tiles" in family and one.split()[0] == other.split()[0]
    return DIGIT_AREA if is_one_colour else AREA


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("vision", VISIONS)
def test_every_two_pieces_that_differ_can_be_told_apart(gallery, vision, theme):
    gallery.emulate_media(color_scheme=theme)
    areas = differences(gallery, vision)
    assert len(areas) > 5000
    assert [(pair, area) for pair, area in areas.items() if area < least_for(*pair)] == []


def test_without_their_marks_and_words_they_could_not(gallery):
    hiding = gallery.add_style_tag(content=".marks, text { display: none }")
    areas = differences(gallery, "achromatopsia")
    hiding.evaluate("style => style.remove()")
    confused = {family.split()[0] for (family, *_), area in areas.items() if area < DIGIT_AREA}
    assert confused >= {"waves", "clues", "spectrum"}


def test_the_light_meter_reads_the_swatches_that_everyone_gets_and_stays_on(edition, visit):
    caller = facing_a_bot(edition, "clues", lambda seen: seen["version"] == 0)
    caller.play("lift 2 large")
    caller.turn()
    visitor = visit(edition).sit(caller)
    visitor.tap("Light meter")
    nests = caller.spectator().look()["view"]["nests"]
    wanted = [str(value) for nest in nests for swatch in nest["swatches"] for value in swatch]
    readings = visitor.page.locator(".reading > text:not(.initial)")
    expect(readings).to_have_text(wanted)
    red, green, blue = nests[1]["swatches"][2]
    said = visitor.page.locator(".nest").nth(1).get_attribute("aria-label")
    # The bot may have lifted there too.
    top = "medium" if len(nests[1]["colours"]) == 2 else "small"
    assert f" {red} {green} {blue}; {top} on top" in said
    audit(visitor)

    visitor.play_now("clues").state()
    expect(readings.first).to_be_visible()


def test_the_bench_compares_any_stack_with_a_swatch(edition, visit):
    caller = facing_a_bot(edition, "clues", lambda seen: seen["version"] == 0)
    visitor = visit(edition).sit(caller)
    visitor.tap("Bench")
    bench = visitor.page.get_by_role("dialog")
    visitor.tap(bench.get_by_role("button", name="3", exact=True))
    for size, colour in (("Medium", "purple"), ("Small", "clear")):
        visitor.tap(bench.get_by_role("button", name=f"{size}: none"))
        visitor.tap(bench.get_by_role("button", name=colour, exact=True))
    nest = caller.look()["view"]["nests"][2]
    made = [round(value) for value in true_colour((nest["colours"][0], "purple", "clear"))]
    seen = nest["swatches"][1]
    apart = [
        f"{a - b:+}".replace("-", "−").replace("+0", "0") for a, b in zip(made, seen, strict=True)
    ]
    expect(bench.locator("tbody td:not(.patch)")).to_have_text([*map(str, seen + made), *apart])
    audit(visitor)
