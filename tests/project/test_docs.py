"""The docs against the product."""

import re
from pathlib import Path

import pytest

import prismbox
from prismbox.engine.registry import find
from prismbox.games import waves
from prismbox.lab.measures import measures_of
from prismbox.lab.study_reader import read_study
from prismbox.server import routes
from prismbox.server.limits import Limits
from tests.playing import GAMES, finished

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RULES = {"clues": 22, "elements": 19, "spectrum": 27, "waves": 16}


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
    page = text_of("docs/api.md")
    assert all(f"`{name}`" in page for name in find(game_id).declared())
    steps = [
        s
        for seed in range(5)
        for s in finished(prismbox.load(game_id).new(seed), seed).record()["actions"]
    ]
    assert all(f"`{step['action'].split()[0]}" in page for step in steps)


def test_the_api_page_has_every_public_name():
    assert all(f"prismbox.{name}" in text_of("docs/api.md") for name in prismbox.__all__)
    assert all(f"waves.{name}" in text_of("docs/api.md") for name in waves.__all__)


def test_the_http_page_has_every_public_route():
    page = text_of("docs/http.md")
    for route in routes.public.routes:
        assert f"`{min(route.methods)} {route.path.replace('table_id', 'id')}" in page


def test_the_limits_page_has_every_limit_with_its_default():
    page = text_of("docs/limits.md")
    listed = dict(re.findall(r"(?m)^\| `(\w+)` \| ([\d,]+) \|", page))
    assert listed == {name: f"{value:,}" for name, value in vars(Limits()).items()}


def test_the_python_examples_run(capsys):
    examples = [
        code for page in PAGES for code in re.findall(r"(?s)```python\n(.*?)```", text_of(page))
    ]
    assert examples
    for code in examples:
        exec(code, {})
        printed = capsys.readouterr().out
        assert all(claim in printed for claim in re.findall(r"print\(.*\)  # (.*)", code))


def test_the_lab_page_has_every_measure_and_its_studies_can_be_read(tmp_path):
    page = text_of("docs/lab.md")
    assert all(f"`{name}`" in page for game_id in GAMES for name in measures_of(find(game_id)))
    for study in re.findall(r"(?s)```toml\n(.*?)```", page):
        (tmp_path / "study.toml").write_text(study, encoding="utf-8")
        assert read_study(str(tmp_path / "study.toml")).tables
    assert all(read_study(str(path)).questions for path in (ROOT / "examples").glob("*.toml"))


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', text_of(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
