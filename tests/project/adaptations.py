"""Every way in which a command of the docs is not simply run as typed, with the reason.

Each row whose pattern is found applies, in order, until one leaves the command out.
"""

import re
from enum import StrEnum
from typing import NamedTuple


class How(StrEnum):
    MOVED = "given an address or a folder of the test's own"
    SMALLER = "given fewer games"
    SERVED = "left running once ready, and stopped with the page"
    BEGUN = "stopped by Ctrl-C once under way"
    STOOD_IN = "replaced by a check that changes nothing"
    ELSEWHERE = "left to another test"
    NEVER = "never run"


class Row(NamedTuple):
    how: How
    pattern: str
    why: str
    becomes: str = r"\g<0>"  # the names in braces are the page's own: see `Scratch.place`
    ready: str = ""  # what it prints once it is ready, or under way
    test: str = ""  # the test that runs it, or runs it to the end


TABLE = [
    Row(How.NEVER, r"^(cloudflared|ngrok) ", "A tunnel would open this machine to the internet."),
    Row(
        How.ELSEWHERE,
        r"^pipx install \.$",
        "It would install for the user. That test runs it as typed, with folders of its own.",
        test="test_the_readmes_install_line",
    ),
    Row(
        How.ELSEWHERE,
        r"^prismbox site --out site$",
        "It takes half a minute. That test runs it from an installed wheel.",
        test="test_after_one_visit_all_of_it_plays_with_no_host",
    ),
    Row(
        How.ELSEWHERE,
        r"sb3-contrib|examples/learner\.py",
        "Training takes minutes. That test trains for a moment, and plays a match and a table.",
        test="test_the_example_trains_and_then_plays_a_match_and_a_served_table",
    ),
    Row(
        How.STOOD_IN,
        r"^make ",
        "It would change .venv, or run these tests again. The target must exist.",
        becomes="make --dry-run --directory {root} ",
    ),
    Row(
        How.STOOD_IN,
        r"""^pip install ['"]?prismbox\[([\w,]+)\]['"]?""",
        "The tests run with every extra installed. The extra must exist.",
        becomes=r"python {root}/tests/project/extras.py \1",
    ),
    Row(
        How.MOVED,
        r"^pip install (?:-e |--editable )?(?=\.)",
        "It must not change .venv, and uv builds it seconds sooner than pip.",
        becomes="python -m uv pip install --quiet --no-deps --python {python} --target {site} ",
    ),
    Row(
        How.MOVED,
        r"postgresql://club:PASSWORD@db\.example\.org/\S+",
        "The host is made up. This is a real PostgreSQL on loopback, without TLS.",
        becomes="{postgres}",
    ),
    Row(How.MOVED, r"--host 0\.0\.0\.0", "Tests listen on loopback only.", "--host 127.0.0.1"),
    Row(How.MOVED, r"(?<=127\.0\.0\.1:)7747|(?<=:|\s)8786\b", "Pages run at once.", "{port}"),
    Row(How.MOVED, r"^prismbox serve", "Pages run at once.", r"\g<0> --port {port}"),
    Row(How.SERVED, r"^prismbox serve", "It never exits.", ready="prismbox is at"),
    Row(How.SERVED, r"^prismbox lab replay(?!.*--json)", "It never exits.", ready="The game is at"),
    Row(How.SERVED, r"^dask scheduler", "It never exits.", ready="Scheduler at"),
    Row(How.SERVED, r"^dask worker", "It never exits.", ready="Registered to"),
    Row(
        How.BEGUN,
        r"^prismbox lab run (clues|elements|spectrum|waves) (?!.*--games)",
        "A built-in study takes minutes, and even one game a table takes 5 to 10 seconds.",
        ready=r"games on \d+ worker",
        test="test_a_built_in_study_answers_each_of_its_questions",
    ),
    Row(
        How.BEGUN,
        r"^prismbox lab run examples/[\w-]+\.toml",
        "Each of these takes minutes. No test plays them to the end.",
        ready=r"games on \d+ worker",
    ),
    Row(
        How.SMALLER,
        r"^(prismbox (?:lab run|match) .*--games) \d\d+",
        "It takes from many seconds to minutes.",
        becomes=r"\1 1",
    ),
    Row(
        How.SMALLER,
        r"^prismbox (lab run(?= [\w-]+\.toml)|match)(?!.*--games)",
        "It takes from many seconds to minutes.",
        becomes=r"\g<0> --games 1",
    ),
]


def adapted(command):
    """The command to run, and the rows that applied."""
    typed, rows = command.typed, []
    for row in TABLE:
        # Output that the page shows must come from the games that the page asks for.
        if re.search(row.pattern, typed) and not (command.shown and row.how is How.SMALLER):
            typed = re.sub(row.pattern, row.becomes, typed)
            rows.append(row)
            if row.how in (How.ELSEWHERE, How.NEVER):
                return None, rows
    return typed, rows
