"""The Referee's rules and the challenge link, run in Node."""

from random import Random

import pytest

from tests.bundling import WavesInNode
from tests.games.waves.mines import MINE, MIRRORED, OTHER, OTHER_TWIN, TWIN, hunt, solve

SETUP = {"isRandom": False, "tries": 0, "diamond": False, "blackbody": False}
PLAY = """(cases) => cases.map(([game, steps]) => steps.map((step) => {
  const move = step.mine ? waves.judgeSolution(game, step.mine) : step;
  game = waves.withMove(game, move);
  const { turn, winners, triesLeft, answers } = waves.positionOf(game);
  return { turn: winners ? null : turn, winners, triesLeft, answers };
}))"""
PINNED = "v1-4ozo5i9kasd0i0nyo9zdyrarn387tsq3ipv5r4xszcyna8dxddji2egwccao9"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    return WavesInNode(
        tmp_path_factory.mktemp("bundle"), "referee/rules", "solo/link", "referee/wording"
    )


def position(state):
    view, tries = state.view(None), state.game.tries_each
    return {
        "turn": None if state.is_over else state.to_act[0],
        "winners": sorted(state.result.winners) if state.is_over else None,
        "triesLeft": [
            0 if seat in view["resigned"] else tries - player["misses"]
            for seat, player in enumerate(view["players"])
        ],
        "answers": [
            [{key: each[key] for key in ("question", "exit", "colour")} for each in mine["answers"]]
            for mine in view["mines"]
        ],
    }


def random_step(state, rng):
    """Plays it, unless the engine would refuse it."""
    seat, luck = state.to_act[0], rng.random()
    if luck < 0.03:
        state.resign(seat)
        return {"type": "resign"}
    if luck < 0.4:
        mine = rng.choice([MINE, OTHER] if state.game.is_duel else [MINE, *[MIRRORED, OTHER] * 3])
        solve(state, mine)
        return {"mine": mine}
    # Few enough that they repeat. 10 comes out at M.
    action = rng.choice(["wave 10", "wave M", "wave 7", "wave E", "wave 9", "cell H2", "cell A4"])
    if action in state.legal_actions(seat):
        state.apply(seat, action)
    return {"type": "question", "question": action.split()[1]}


@pytest.mark.slow
def test_it_keeps_turns_tries_and_endings_as_the_engine_does(page):
    rng, cases, expected, endings = Random(0), [], [], set()
    for number in range(120):
        is_duel, tries = number % 2, rng.choice([0, 0, 1, 3])
        players, master = (2, "player") if is_duel else (rng.randint(1, 5), "computer")
        state = hunt(players, rng.randrange(players), master=master, tries=tries)
        kind = "duel" if is_duel else "shared"
        game = {
            "setup": SETUP | {"kind": kind, "names": [""] * players, "tries": tries},
            "mines": [OTHER, MINE] if is_duel else [MINE],
            "starter": state.to_act[0],
            "moves": [],
        }
        steps, positions = [], []
        while not state.is_over:
            steps.append(random_step(state, rng))
            positions.append(position(state))
        cases.append([game, [*steps, {"mine": MINE}]])
        expected.append([*positions, positions[-1]])
        endings.add((kind, len(state.result.winners)))
    assert page.evaluate(PLAY, cases) == expected
    assert endings == {("duel", 1), ("duel", 2), ("shared", 0), ("shared", 1)}


def test_a_twin_is_right_and_so_are_corners_in_another_order(page):
    setup = SETUP | {"kind": "shared", "names": [""], "diamond": True, "blackbody": True}
    game = {"setup": setup, "mines": [TWIN], "starter": 0, "moves": []}
    reordered = {piece: corners[::-1] for piece, corners in TWIN.items()}
    ends = page.evaluate(PLAY, [[game, [{"mine": mine}]] for mine in (OTHER_TWIN, reordered)])
    assert [(end["winners"], end["triesLeft"]) for (end,) in ends] == [([0], [2])] * 2


def test_any_hunter_may_start_and_a_random_duel_has_two_legal_mines(page):
    draw = """(setup) => Array.from({ length: 60 }, () => waves.newGame(setup))
      .map((game) => [game.starter, waves.isValidGame(game), ...game.mines.map(JSON.stringify)])"""
    setup = SETUP | {"kind": "duel", "names": ["", ""], "isRandom": True, "diamond": True}
    starters, sound, first, second = zip(*page.evaluate(draw, setup), strict=True)
    assert (set(starters), set(sound), len({*first, *second})) == ({0, 1}, {True}, 120)


def test_hunters_can_always_be_told_apart(page):
    named = "(names) => names.map((_, seat) => waves.voiceFor(names).shortened().name(seat))"
    assert page.evaluate(named, [" Ada\n", "", "\u202eBo"]) == ["Ada", "Hunter 2", "Bo"]
    assert page.evaluate(named, ["Ada", "ada"]) == ["#1 Ada", "#2 ada"]
    assert len(set(page.evaluate(named, ["x" * 39 + "1", "x" * 39 + "2"]))) == 2


def in_order(mine):
    return {piece: sorted(corners) for piece, corners in mine.items()}


def test_a_link_of_version_1_keeps_its_meaning(page):
    challenge = {"mine": in_order(TWIN), "name": "Zoë"}
    assert page.evaluate("waves.encodeChallenge", challenge) == PINNED
    for sent in (PINNED, PINNED.upper(), f"{PINNED})."):
        assert page.evaluate("waves.decodeChallenge", sent) == challenge


def test_the_longest_name_fits_a_link(page):
    challenge = {"mine": in_order(TWIN), "name": "波" * 40}
    there_and_back = "(given) => waves.decodeChallenge(waves.encodeChallenge(given))"
    assert page.evaluate(there_and_back, challenge) == challenge


def test_every_cut_and_every_wrong_letter_of_a_link_is_noticed(page):
    cut = [PINNED[:at] for at in range(len(PINNED))]
    changed = [
        PINNED[:at] + letter + PINNED[at + 1 :]
        for at in range(3, len(PINNED))
        for letter in "09az%"
        if letter != PINNED[at]
    ]
    overlapping = page.evaluate(
        "waves.encodeChallenge", {"mine": MINE | {"blue": MINE["white-triangle"]}, "name": ""}
    )
    links = [*cut, *changed, overlapping, PINNED + "0" * 100_000]
    (message,) = set(page.evaluate("(links) => links.map(waves.decodeChallenge)", links))
    assert "damaged or cut short" in message
    assert "newer prismbox" in page.evaluate("waves.decodeChallenge", PINNED.replace("v1", "v2"))
