"""The page's own Waves rules, run in Node, against the reference data and the engine."""

from random import Random

import pytest

import prismbox
from tests.bundling import WavesInNode
from tests.games.waves.mines import BLACKBODY, DIAMOND, HIDDEN, MINE, MIRRORED, assert_uniform

ANSWERS = """(mines) => mines.map((mine) => {
  const master = new waves.QuizMaster(mine);
  const all = (questions, say) =>
    Object.fromEntries(questions.map((each) => [each, say(master.answer(each))]));
  return {
    waves: all(waves.LABELS.map((label) => label.name), ({ exit, colour }) => [exit, colour]),
    cells: all([...waves.CELLS.keys()], ({ colour }) => colour),
  };
})"""
FAULTS = "(mines) => mines.map((mine) => waves.faultsIn(mine).map((fault) => fault.text))"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    return WavesInNode(tmp_path_factory.mktemp("bundle"), "mine/geometry", "mine/tracer")


def is_legal(mine):
    extras = {extra: extra in mine for extra in ("diamond", "blackbody")}
    try:
        prismbox.load("waves", players=1, **extras).new(0, mine=mine)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("name", ["mines.json", "edge_cases.json"])
def test_it_answers_as_the_reference_does(page, reference, name):
    cases = [case for case in reference(name) if "waves" in case]
    assert cases
    for case, got in zip(cases, page.evaluate(ANSWERS, [c["mine"] for c in cases]), strict=True):
        assert got["waves"] == case["waves"]
        found = {cell: colour for cell, colour in got["cells"].items() if colour != "nothing"}
        assert found == case["cells"]


def test_it_finds_fault_with_the_same_mines_as_the_engine(page, reference):
    cases = reference("mines.json")
    rng, mines = Random(0), [HIDDEN]
    for case in cases:
        # One piece from another mine makes about half of them illegal.
        piece = rng.choice(list(MINE))
        mines += [case["mine"], case["mine"] | {piece: rng.choice(cases)["mine"][piece]}]
    legal = list(map(is_legal, mines))
    assert [not faults for faults in page.evaluate(FAULTS, mines)] == legal
    assert 0.1 < sum(legal) / len(legal) < 0.9


@pytest.mark.slow
def test_its_random_mines_are_legal_and_uniform(page):
    draw = """([pieces, luck, count]) => {
      const random = () => (luck = (luck * 48271) % 2147483647) / 2147483647;
      return Array.from({ length: count }, () => waves.randomMine(pieces, random));
    }"""
    plain = page.evaluate(draw, [list(MINE), 1, 1500])
    crowded = page.evaluate(draw, [list(MINE | DIAMOND | BLACKBODY), 2, 100])
    assert all(map(is_legal, plain[:200] + crowded))
    assert_uniform(plain)


def test_mirroring_red_makes_another_mine_and_a_half_turn_does_not(page):
    half_turned = MINE | {"red": MINE["red"][2:] + MINE["red"][:2]}
    same = "([one, other]) => waves.isSameMine(one, other)"
    assert page.evaluate(same, [MINE, half_turned])
    assert not page.evaluate(same, [MINE, MIRRORED])
