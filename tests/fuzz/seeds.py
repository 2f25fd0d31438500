"""Good inputs for each parser, and the words of its language, as bytes."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import prismbox
from prismbox.engine.registry import find
from prismbox.games.waves.components import MIX_NAMED
from prismbox.lab.study.reader import KEYS, QUESTION_KEYS, built_in
from tests.fuzz.mutating import TOKEN
from tests.playing import GAMES, legal, positions

RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0"
TABLES = [
    ("clues", {"players": 2, "games": 2}),
    ("clues", {"players": 3, "simultaneous": True, "dark_blue": False, "target": 5}),
    ("elements", {"players": 3, "hand_limit": 5, "closing_turns": True, "withdraw_penalty": True}),
    (
        "elements",
        {"players": 2, "reshuffle": True, "components": "9 red, 9 blue, 9 black, 3 white"},
    ),
    ("spectrum", {"players": 3, "rounds": 2}),
    ("spectrum", {"players": 2, "stack": 4, "components": "6 red 1, 6 blue 2, 3 black 0, 6 x2"}),
    ("waves", {"players": 2}),
    ("waves", {"players": 3, "master": "computer", "diamond": True, "blackbody": True}),
]
EACH_PHASE = 3
TYPED = {
    "clues": ["3", "red green clear white", "mix red cyan white", "lift nest 2"],
    "elements": ["1", "attack b", "give a black to b", "pass", ""],
    "spectrum": ["1a", "2 b as red", "red 10 c", "x2 a", "discard 1", "pass"],
    "waves": [
        *("12", "ask about e4", "shapes red", "white triangle c4 2\ncheck\nsolve", "mine", "hint"),
        "red c4 2\nturn red\nflip red\nput red at d5\nremove red\nundo\nclear",
    ],
}


def encoded(texts):
    return [text.encode() for text in texts]


def tokens_in(seeds):
    return sorted({token for seed in seeds for token in TOKEN.findall(seed) if len(token) > 1})


def frozen(folder):
    return [path.read_bytes() for path in sorted((RELEASE / folder).iterdir())]


@cache
def phases():
    """A few positions of each table for each set of verbs that it offers, and its end."""
    kept = []
    for game_id, options in TABLES:
        seen = Counter()
        for state in positions(prismbox.load(game_id, **options).new(1)):
            verbs = frozenset(() if state.is_over else (each.split()[0] for each in legal(state)))
            seen[verbs] += 1
            if seen[verbs] <= EACH_PHASE:
                kept.append(state.copy())
    assert len(kept) <= 256
    return kept


def moves(typed=False):
    """The first byte of each is the number of its position."""
    seeds = []
    for number, state in enumerate(phases()):
        offered = ["pass"] if state.is_over else legal(state)
        lines = [*{each.split()[0]: each for each in offered}.values()]
        lines += TYPED[state.game.id] if typed else ["resign\n" + lines[0], "expire"]
        seeds += [bytes([number]) + line.encode() for line in lines]
    return seeds


def move_words(typed=False):
    spare = [
        "restart",
        "undo",
        "done",
        "0,0",
        "-1,1",
        "as",
        "counter",
        "purge",
        "mixed",
        "h10",
        "x5",
        "in",
    ]
    return tokens_in(seed[1:] for seed in moves(typed)) + encoded(spare)


def records():
    """Short ones, so that a change is as likely in the draws and options as in the actions."""
    begun = (state.record() for state in phases()[::3])
    made = encoded(json.dumps(each) for each in begun if len(each["actions"]) < 25)
    return made + frozen("records")


def record_words():
    steps = ['{"seat": 1, "action": "resign"}, ', '{"seat": null, "action": "expire"}, ']
    return tokens_in(records() + frozen("saves")) + encoded([*steps, '"more": [0], ', "false"])


def notes():
    text = "N K sky blue\n3 3 grey # again\nG9 yellow\n4 absorbed\n"
    return [
        *frozen("notes"),
        *(text.encode(each) for each in ("utf-8", "utf-16", "utf-32-be")),
        "1) wave N \u2013 K, light blue (sure)\r\n2) cell E 4 red\r\n".encode("cp1252"),
        "| # | Row | Column | Answer |\n|--|--|--|--|\n| 1 | E | 4 | \U0001f534 |\n".encode(),
        b"Game 2, 3 May 2024\n#1 4 came back purple\n#2 yellow at G9\n- [x] Q3: 7 B blue + white\n",
    ]


def note_words():
    spare = ["~~", "//", "sep=;", "n/a", "\u2205", "\u2713 fits", "\u25a0", "\u2192", "sent wave "]
    return tokens_in(notes()) + encoded([*MIX_NAMED, *spare, "brown", "A1", "H10", "Title\n"])


def studies():
    typed = (
        "My study\nGame = Elements\nbots = [easy; medium]\n[variants.No gifts]\nnegate = spend\n"
    )
    listed = (
        'game = "clues"\n[[variants]]\nname = \u201cA\u201d\ngames = 2\n[sweep]\nnoise = [0, 8]\n'
    )
    files = [path.read_bytes() for path in built_in().values()]
    return [*frozen("studies"), *files, *encoded([typed, listed])]


def study_words():
    options = [name for game_id in GAMES for name in find(game_id).declared()]
    spare = ["0xf", "f", "a.", "inf", "nan", "1979-05-27", "'''", '"a\\b.csv"', '"5 red, 30 blue"']
    return tokens_in(studies()) + encoded([*KEYS, *QUESTION_KEYS, *options, *spare])


def components():
    lines = ["12 red, 3 green, 20 blue, 9 black, 2 white", "9 red 5, 9 blue -7, 2 black 0, 6 x0"]
    sheet = 'Tiles\r\nQty;Colour (name);Points\r\n20,00;="red";(5)\r\n6;\u00d7 -3;\r\n26;Total;\r\n'
    return [*frozen("components"), *encoded([*lines, sheet]), sheet.encode("utf-16")]


def component_words():
    return tokens_in(components()) + encoded(["2", "3", "x-10", "999", "half-total", "#REF!"])
