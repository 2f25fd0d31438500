"""Each game's style sheets reach only that game's own markup."""

from tests.playing import GAMES

REACHED = """(classes) => {
    const styleOf = (parent, names) => {
        const probe = Object.assign(document.createElement("div"), { className: names });
        const { display } = getComputedStyle(parent.appendChild(probe));
        probe.remove();
        return display;
    };
    const parents = [document.querySelector("main"), ...document.querySelectorAll("[data-ui]")];
    return Object.fromEntries(parents.map((parent) => [
        parent.dataset.ui ?? "home",
        Object.keys(classes).filter((game) => styleOf(parent, classes[game]) !== "block"),
    ]));
}"""
# For each folder, a class to which its sheets give another `display`.
CLASSES = {
    "clues": "palette",
    "elements": "rivals",
    "plain": "plain",
    "spectrum": "review-hands",
    "waves": "papers",
}


def test_a_games_class_has_no_effect_on_the_home_page_or_in_another_games_picture(edition, visit):
    page = visit(edition).open().page
    page.locator("main").wait_for()
    assert page.evaluate(REACHED, CLASSES) == {"home": []} | {game: [game] for game in GAMES}
