"""The docs against the product."""

import re
from importlib import import_module

import pytest
from typer.main import get_command

import prismbox
from prismbox.cli.app import app
from prismbox.engine.registry import find
from prismbox.games import waves
from prismbox.lab.study.measures import measures_of
from prismbox.server.limits import Limits
from prismbox.server.routes.api import PUBLIC
from tests.playing import GAMES, finished
from tests.project.blocks import PAGES
from tests.serving import ROOT

RULES = {"clues": 22, "elements": 19, "spectrum": 27, "waves": 16}
DOCS_PATH = r"\bdocs/[\w/-]+\.\w+"


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_numbered_rule_is_marked_and_has_a_test_named_for_it(game_id):
    rules = re.findall(r"(?m)^(\d+)\. (.*(?:\n +.*)*)", text_of(f"docs/rules/{game_id}.md"))
    assert [int(number) for number, _ in rules] == list(range(1, RULES[game_id] + 1))
    assert all(re.search(r"\*\*(Rulebook|Ruling|Other versions)\b", text) for _, text in rules)
    tests = "".join(map(text_of, (ROOT / "tests" / "games" / game_id).glob("test_*.py")))
    assert all(f"def test_rule_{int(number):02}_" in tests for number, _ in rules)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_api_page_has_every_option_and_action(game_id):
    page = text_of("docs/researchers/api.md")
    assert all(f"`{name}`" in page for name in find(game_id).declared())
    steps = [
        s
        for seed in range(5)
        for s in finished(prismbox.load(game_id).new(seed), seed).record()["actions"]
    ]
    assert all(f"`{step['action'].split()[0]}" in page for step in steps)


def test_the_api_page_has_every_public_name():
    assert all(
        f"prismbox.{name}" in text_of("docs/researchers/api.md") for name in prismbox.__all__
    )
    assert all(f"waves.{name}" in text_of("docs/researchers/api.md") for name in waves.__all__)
    adapters = ("interop.gymnasium", "interop.openspiel", "interop.pettingzoo")
    for module in ("conformance", "interop", *adapters):
        for name in import_module(f"prismbox.{module}").__all__:
            assert f"prismbox.{module}.{name}" in text_of("docs/researchers/api.md")


def test_the_examples_are_as_short_as_the_docs_say():
    names = "thrifty", "learner", "mud/mud"
    bot, learner, game = (text_of(f"examples/{name}.py").count("\n") for name in names)
    assert (bot < 30, learner < 60, game < 140) == (True, True, True)
    assert f"\n{learner} lines" in text_of("docs/researchers/training.md")
    assert f"in {bot} lines" in text_of("docs/researchers/bots.md")
    assert all(
        f" {game} lines" in text_of(page) for page in ("README.md", "docs/designers/own-game.md")
    )


def test_the_http_page_has_every_public_route():
    page = text_of("docs/hosts/http.md")
    for route in PUBLIC:
        assert f"`{route.method} {route.path.replace('table_id', 'id')}" in page


def test_the_limits_page_has_every_limit_with_its_default():
    page = text_of("docs/hosts/limits.md")
    listed = dict(re.findall(r"(?m)^\| `(\w+)` \| ([\d,]+) \|", page))
    assert listed == {name: f"{value:,}" for name, value in vars(Limits()).items()}


def test_the_lab_page_has_every_measure():
    page = text_of("docs/designers/lab.md")
    assert all(f"`{name}`" in page for game_id in GAMES for name in measures_of(find(game_id)))


def test_links_lead_to_a_file_and_a_heading_that_exist():
    for page in PAGES:
        for target, anchor in re.findall(
            r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose(page)
        ):
            path = page.parent / target if target else page
            assert path.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors_of(path), f"{page.name}: {target}#{anchor}"


def test_the_docs_paths_that_the_source_names_exist():
    files = [*PAGES, "LICENSE", "Makefile", "pyproject.toml", *ROOT.glob("web/src/**/*.ts*")]
    for folder in ("benchmarks", "examples", "scripts", "src", "tests"):
        files += ROOT.glob(f"{folder}/**/*.py")
    named = {(file, path) for file in files for path in re.findall(DOCS_PATH, text_of(file))}
    assert named
    assert [(file, path) for file, path in named if not (ROOT / path).exists()] == []


def test_the_index_lists_every_page():
    listed = re.findall(r"\]\(([^)#]+)", text_of("docs/README.md"))
    pages = {path.relative_to(ROOT / "docs").as_posix() for path in ROOT.glob("docs/**/*.md")}
    assert pages - set(listed) == {"README.md"}


def prose(page):
    return re.sub(r"(?s)```.*?```", "", text_of(page))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"\]\(.*?\)", "", prose(page)))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_flags_in_the_docs_are_those_of_the_commands():
    known, commands = {"--help"}, [get_command(app)]
    for command in commands:
        commands += getattr(command, "commands", {}).values()
        known |= {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    # These give the flags of benchmarks and tools, or of earlier releases.
    others = ("figures.md", "CONTRIBUTING.md", "CHANGELOG.md")
    pages = "".join(prose(page) for page in PAGES if page.name not in others)
    ours = " ".join(re.findall(r"`((?:prismbox |--)[^`]*)`", pages))
    assert set(re.findall(r"--[a-z][a-z-]*", ours)) | {"--help"} == known
