"""The puzzles of the Waves course, and what it says of them, against Python's rules."""

import re
from itertools import product
from random import Random

import pytest

from prismbox.games.waves.board.geometry import placement_list, shapes, turned
from prismbox.games.waves.board.grid import CELL_NAMES, CELLS, ENTRIES, LINES
from prismbox.games.waves.board.mine import as_data, from_data, is_legal, random_mine
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import MIX_NAMED, PIECES, pieces_in_play
from tests.games.waves.course import course_in_node, gems_of, ideas, puzzles

BASE = pieces_in_play(diamond=False, blackbody=False)
TRIANGLE, RHOMBUS = "white-triangle", "white-rhombus"
# What each puzzle's words tell of its waves: the answer, and where it meets which gem.
ROUTES = {
    "clear-1": ["C 13 transparent:", "7 O transparent:"],
    "clear-2": [
        f"{ends} transparent:" for ends in ("B 12", "E 15", "G 17", "2 J", "4 L", "6 N", "9 Q")
    ],
    "turn-1": ["4 D white: rhombus D4"],
    "turn-2": ["C N yellow: yellow C6", "D O yellow: yellow D7"],
    "turn-3": ["E L red: red E4", "6 15 red: red E6"],
    "back-1": [
        "C C yellow: yellow C6",
        "D D yellow: yellow D6",
        "6 6 yellow: yellow C6",
        "7 7 yellow: yellow C7",
    ],
    "back-2": ["K K blue: blue E3", "N N blue: blue E6", "D 4 blue: blue D4"],
    "back-3": [
        "3 3 white: rhombus E3 triangle E8 rhombus E3",
        "B B white: triangle B8",
        "14 Q white: triangle D9",
    ],
    "mix-1": ["12 15 orange: red B5 yellow E5", "F F yellow: yellow F5"],
    "mix-2": [
        "2 P green: blue B2 yellow B8",
        "J M purple: blue E2 red E5",
        "A 15 orange: yellow A7 red E7",
    ],
    "mix-3": ["2 K black: blue B2 yellow B7 red D7 blue D3", "14 Q red: red D9"],
    "whites-1": ["3 N white: rhombus B3 triangle B6", "K O white: rhombus C3 triangle C7"],
    "whites-2": [
        "2 2 white: triangle F2",
        "5 5 white: triangle F5",
        "G K white: triangle G3",
        "13 P white: rhombus C8",
    ],
    "whites-3": [
        "2 F light green: blue B2 yellow B8 rhombus F8",
        "J J light purple: blue E2 red E5 triangle G5 red E5 blue E2",
        "G K white: triangle G3",
    ],
}
PLACING = [name for name in ROUTES if name != "clear-1"]


def meetings(mine, wave):
    owners = {cell: each.piece for each in mine for cell in each.sides}
    route = QuizMaster(mine).trace(wave)[1]
    return [(owners[cell], CELL_NAMES[cell]) for cell in route if cell in owners]


def fitting(name, waves=None):
    """Every legal way to add the puzzle's gems that gives its answers, or those of `waves`."""
    given, hidden = gems_of(puzzles()[name])
    answers = [QuizMaster(given + hidden).answer(w) for w in waves or puzzles()[name]["waves"]]
    mines = (given + each for each in product(*(placement_list(gem.piece) for gem in hidden)))
    return [mine for mine in mines if QuizMaster(mine).agrees_with(answers) and is_legal(mine)]


def test_the_page_gives_pythons_answers_and_the_routes_are_as_told():
    shown = course_in_node().evaluate(
        "(all) => all.map((each) => waves.answersOf(waves.solutionOf(each), each.waves))",
        list(puzzles().values()),
    )
    routes = {}
    for (name, puzzle), answers in zip(puzzles().items(), shown, strict=True):
        mine = sum(gems_of(puzzle), ())
        true = [QuizMaster(mine).answer(wave) for wave in puzzle["waves"]]
        assert is_legal(mine)
        assert answers == [answer.as_data() for answer in true]
        routes[name] = [
            " ".join([f"{answer}:", *map(" ".join, meetings(mine, answer.question))])
            for answer in true
        ]
        routes[name] = [route.replace("white-", "") for route in routes[name]]
    assert routes == ROUTES


@pytest.mark.parametrize("name", PLACING)
def test_exactly_one_placement_fits(name):
    assert fitting(name) == [sum(gems_of(puzzles()[name]), ())]


def test_the_page_accepts_the_solution_and_no_move_or_removal_of_one_gem():
    cases = []
    for puzzle in map(puzzles().get, PLACING):
        solution = as_data(sum(gems_of(puzzle), ()))
        drafts = [
            solution | as_data([other])
            for piece in puzzle["hidden"]
            for other in placement_list(piece)
        ]
        drafts += [{k: v for k, v in solution.items() if k != gone} for gone in puzzle["hidden"]]
        cases.append((puzzle, drafts, [draft == solution for draft in drafts]))
    judge = "(all) => all.map(([each, mines]) => mines.map((m) => waves.isSolution(each, m, [])))"
    assert course_in_node().evaluate(judge, cases) == [right for _, _, right in cases]


def test_the_cells_to_cross_out_are_just_those_that_no_fitting_mine_covers():
    puzzle, rng = puzzles()["clear-1"], Random(0)
    answers = [QuizMaster(gems_of(puzzle)[1]).answer(wave) for wave in puzzle["waves"]]
    # A transparent wave has met no gem, so each gem must let both pass by itself.
    places = [
        [each for each in placement_list(piece) if QuizMaster([each]).agrees_with(answers)]
        for piece in BASE
    ]
    mines = (list(map(rng.choice, places)) for _ in range(20_000))
    fits = [mine for mine in mines if is_legal(mine) and QuizMaster(mine).agrees_with(answers)]
    covered = {cell for mine in fits for gem in mine for cell in gem.sides}
    assert set(CELL_NAMES) - covered == {*LINES["C"], *LINES["7"]}
    empty = [name for name, cell in CELLS.items() if cell not in covered]
    judge = "([puzzle, tries]) => tries.map((marks) => waves.isSolution(puzzle, {}, marks))"
    tries = [empty, empty[1:], [*empty, "A1"], []]
    assert course_in_node().evaluate(judge, [puzzle, tries]) == [True, False, False, False]


@pytest.mark.parametrize("name", ROUTES)
def test_a_cell_that_a_sentence_names_is_where_its_wave_meets_a_gem(name):
    puzzle = puzzles()[name]
    given, hidden = gems_of(puzzle)
    master = QuizMaster(given + hidden)
    text = " ".join(puzzle[part] for part in ("detail", "hint", "why"))
    for sentence in text.split(". "):
        waves = puzzle["waves"]
        for wave, cell in re.findall(r"[Ww]ave (\d+|[A-R])\b|\b([A-H]\d+)", sentence):
            if wave:
                assert wave in puzzle["waves"]
                waves = [wave]
            else:
                assert cell in [at for each in waves for _, at in meetings(given + hidden, each)]
    for colour, cell in re.findall(r"(red|yellow|blue) at ([A-H]\d+)", text):
        assert master.answer(cell).colour == colour
    for mix, parts in re.findall(r"(\w+) is ((?:\w+, )?\w+ and (?:red|yellow|blue))", text):
        assert MIX_NAMED[mix.lower()] == sum(
            MIX_NAMED[part] for part in re.split(", | and ", parts)
        )
    assert ("in place" in text) == bool(given)
    assert not ("alone in the mine" in text and given)


def test_a_hint_lights_the_cells_that_it_names():
    for puzzle in puzzles().values():
        assert puzzle.get("lit", []) == re.findall(r"\b[A-H]\d+", puzzle["hint"])


def test_what_the_puzzles_say_an_answer_leaves_open_or_settles():
    blues = [blue for (blue,) in fitting("back-2", ["K", "N"])]
    assert {blue.x for blue in blues} == {2}
    assert len({blue.y for blue in blues}) > 1
    orange = fitting("mix-1", ["12"])
    assert len(orange) > 1
    assert all(meetings(mine, "12") == [("red", "B5"), ("yellow", "E5")] for mine in orange)
    # Where the given gems alone send the waves that the words follow.
    for name, exits in {
        "back-3": {"3": "15"},
        "mix-1": {"12": "M"},
        "mix-3": {"2": "O", "K": "14"},
        "whites-1": {"3": "12", "K": "13"},
    }.items():
        master = QuizMaster(gems_of(puzzles()[name])[0])
        assert {wave: master.answer(wave).exit for wave in exits} == exits


def turns_of(piece):
    ways = [list(PIECES[piece].corners)]
    for _ in range(3):
        ways.append(turned(ways[-1]))
    return {tuple(sorted(way)) for way in ways}


def test_only_red_needs_flipping_and_its_puzzle_does():
    assert [piece for piece in BASE if len(turns_of(piece)) < len(shapes(piece))] == ["red"]
    (red,) = gems_of(puzzles()["turn-3"])[1]
    assert shapes("red")[red.shape].corners not in turns_of("red")


def test_of_the_two_whites_only_the_triangle_sends_a_wave_back():
    for piece, sends_back in ((TRIANGLE, True), (RHOMBUS, False)):
        for master in (QuizMaster([each]) for each in placement_list(piece)):
            assert any(master.answer(wave).exit == wave for wave in ENTRIES) == sends_back


def test_the_ideas_hold_in_any_mine():
    rng = Random(1)
    for mine in (random_mine(BASE, rng) for _ in range(60)):
        master = QuizMaster(mine)
        for wave in ENTRIES:
            (_, out, colour), met = master.answer(wave), meetings(mine, wave)
            assert MIX_NAMED[colour] == sum({PIECES[piece].colour for piece, _ in met})
            assert master.answer(out) == (out, wave, colour)
            if colour == "transparent":
                assert master.trace(wave)[1] == list(LINES[wave])
            if len(met) == 1 and out != wave:
                assert {*LINES[wave]} & {*LINES[out]} == {CELLS[met[0][1]]}


def test_each_example_shows_its_idea():
    shows = {
        "clear": lambda answer, met: not met,
        "turn": lambda answer, met: len(met) == 1 and answer.exit != answer.question,
        "back": lambda answer, met: answer.exit == answer.question,
        "mix": lambda answer, met: answer.colour == "green",
        "whites": lambda answer, met: {piece for piece, _ in met} == {TRIANGLE, RHOMBUS},
    }
    assert [idea["id"] for idea in ideas()] == list(shows)
    for idea in ideas():
        mine, wave = from_data(idea["example"]["mine"]), idea["example"]["waves"][0]
        assert is_legal(mine)
        assert shows[idea["id"]](QuizMaster(mine).answer(wave), meetings(mine, wave))


def test_the_sandbox_tells_the_gems_that_python_meets_and_draws_each_route_once():
    rng = Random(2)
    mines = [random_mine(list(PIECES), rng) for _ in range(20)]
    tell = """(mines) => mines.map((mine) => waves.wavesThrough(mine).map((wave) => [
      wave.answer, waves.meetingsOf(wave, mine).map(({ piece, cell }) => [piece, cell]),
    ]))"""
    told = course_in_node().evaluate(tell, list(map(as_data, mines)))
    for mine, routes in zip(mines, told, strict=True):
        ends = [end for answer, _ in routes for end in {answer["question"], answer["exit"]} if end]
        assert sorted(ends) == sorted(ENTRIES)
        for answer, met in routes:
            assert answer == QuizMaster(mine).answer(answer["question"]).as_data()
            assert list(map(tuple, met)) == meetings(mine, answer["question"])
