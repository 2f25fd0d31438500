"""Installing as users do: outside the checkout, and through make on a Python that will not do."""

import json
import shutil
import sys
from random import Random

import pytest

from tests.browser.users.players import play_out
from tests.browser.users.visitor import Visitor
from tests.playing import GAMES
from tests.project.installing import BUILD, bare_environment, call, copy_of_checkout, succeed
from tests.serving import ROOT, Server

pytestmark = pytest.mark.slow


@pytest.fixture
def checkout(tmp_path):
    return copy_of_checkout(tmp_path)


@pytest.fixture
def no_node(tmp_path, monkeypatch):
    """The PATH holds git and the shell's basics, and nothing else."""
    (tools := tmp_path / "tools").mkdir()
    for name in ("git", "sh", "env", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tools))


def installed(folder, *sources):
    """The scripts of a new environment, into which pip has installed these."""
    scripts = bare_environment(folder)
    succeed(sys.executable, "-m", "pip", "--python", folder, "install", *sources, cwd=folder.parent)
    return scripts


def assert_it_plays(sources, checkout, tmp_path, browser, *, game):
    scripts = installed(tmp_path / "elsewhere", *sources)
    checkout.rename(tmp_path / "gone")
    written = succeed(scripts / "prismbox", "waves", "referee", cwd=tmp_path).strip()
    assert "Orapa Mine" in (tmp_path / written).read_text(encoding="utf-8")
    written = succeed(scripts / "prismbox", "print", "elements", cwd=tmp_path).strip()
    assert "Daniel Wilkins" in (tmp_path / written).read_text(encoding="utf-8")
    with Server(tmp_path, command=[scripts / "prismbox"]) as server:
        visitor = Visitor(browser, server.url, 360).play_now(game)
        assert play_out(visitor, game, Random(0)) > 0
        assert visitor.button("Rematch").is_visible()
        visitor.context.close()
    assert (visitor.faults, server.errors) == ([], "")
    return scripts / "prismbox"


def test_from_a_built_wheel_with_the_example_game(checkout, tmp_path, browser, no_node):
    succeed(*BUILD, "--outdir", tmp_path / "dist", cwd=checkout)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    sources = [wheel, checkout / "examples" / "mud"]
    command = assert_it_plays(sources, checkout, tmp_path, browser, game="mud")
    match = ["match", "mud", "--bots=easy,random", "--games=4", "--seed=1", "--json"]
    searcher, rival = json.loads(succeed(command, *match, cwd=tmp_path))["bots"]
    assert (searcher["games"], searcher["win_rate"] > rival["win_rate"]) == (4, True)
    # A new install has to compile, and says so once.
    first, second = (call(command, "demo", cwd=tmp_path) for _ in range(2))
    assert first.returncode == 0, first.stderr
    assert first.stdout.count("Game over.") == len([*GAMES, "mud"])
    assert (first.stderr.count("Compiling the Waves solver"), second.stderr) == (1, "")


def test_from_a_git_url(checkout, tmp_path, browser, no_node):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        succeed("git", *command, cwd=checkout)
    sources = [f"git+{checkout.as_uri()}"]
    assert_it_plays(sources, checkout, tmp_path, browser, game="clues")


@pytest.mark.parametrize("line", ["pipx install .", "uv tool install ."])
def test_the_readmes_install_line(line, checkout, tmp_path, no_node):
    assert line in (ROOT / "README.md").read_text(encoding="utf-8")
    installer, *arguments = line.split()
    scripts, commands = installed(tmp_path / "installer", installer), tmp_path / "commands"
    env = dict.fromkeys(("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"), str(tmp_path / "installed"))
    env |= dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(commands))
    env |= {"UV_PYTHON": sys.executable, "UV_PYTHON_DOWNLOADS": "never"}
    ran = call(scripts / installer, *arguments, cwd=checkout, env=env)
    assert ran.returncode == 0, ran.stderr
    checkout.rename(tmp_path / "gone")
    with Server(tmp_path, command=[commands / "prismbox"]) as server:
        assert "<script" in server.http.get("/").text


@pytest.mark.parametrize(
    ("python", "module", "source", "message"),
    [
        (
            sys.executable,
            "sitecustomize",
            "import sys; sys.version_info = (3, 9, 0)",
            "is Python 3.9",
        ),
        (sys.executable, "ensurepip", "raise ImportError", "lacks the venv module"),
        ("no-such-python", "unused", "", "'no-such-python' does not run"),
    ],
    ids=["old", "no venv", "absent"],
)
def test_make_run_turns_an_unfit_python_away_in_one_line(
    needs, checkout, python, module, source, message
):
    needs(shutil.which("make"), "make")
    (checkout / f"{module}.py").write_text(source, encoding="utf-8")
    ran = call("make", "run", f"PYTHON={python}", cwd=checkout, env={"PYTHONPATH": str(checkout)})
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert message in ran.stderr
    assert not (checkout / ".venv").exists()
