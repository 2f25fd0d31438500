"""Own bots in their booths, which are real processes."""

import json
from pathlib import Path

import psutil
import pytest

import prismbox
from prismbox.bots.custom import bot as custom_bot
from prismbox.bots.custom.bot import CustomBot
from prismbox.bots.custom.failures import MAX_KEPT, FailureLog
from prismbox.bots.custom.retry import retry_failure
from prismbox.lab.run.matches import Match
from tests.playing import GAMES
from tests.serving import ROOT, until

UNRULY = Path(__file__).with_name("unruly.py")
# Only a bot that is meant to hang has a limit that a busy machine could reach.
AMPLE, BRIEF = 60, 0.3


def unruly(name, seconds=AMPLE):
    """Without the import that checks it."""
    return CustomBot(f"unruly:{name}", "unruly", name, (str(UNRULY.parent),), seconds)


def played(own, game_id="elements", number=0):
    return Match(prismbox.load(game_id, players=3), [own, "random", "random"], 3, 1).played(number)


@pytest.mark.parametrize(
    ("name", "seconds", "kind", "words"),
    [
        ("Raises", AMPLE, "raised", "raised RuntimeError: I hold 0."),
        ("Quits", AMPLE, "raised", "raised SystemExit: 3, at unruly.py, line "),
        ("Asks", AMPLE, "raised", "raised EOFError"),
        ("TakesNoSeed", AMPLE, "raised", "TakesNoSeed() takes no arguments"),
        ("Cheats", AMPLE, "illegal", "played 'win at once', which is illegal. 'win at once' is"),
        ("Forgets", AMPLE, "illegal", "played None, which is illegal."),
        ("Hangs", BRIEF, "overran", "took over 0.3 s, at unruly.py, line "),
        ("HoldsTheLock", BRIEF, "overran", "took over 0.3 s, at unruly.py, line "),
        ("Dies", AMPLE, "crashed", "ended its process (3)."),
        ("Crashes", AMPLE, "crashed", "at unruly.py, line "),
    ],
)
def test_a_bot_that_fails_is_named_and_resigns_and_the_game_goes_on(name, seconds, kind, words):
    state, _, (record,) = played(unruly(name, seconds))
    failure = record["failure"]
    assert (failure["bot"], failure["kind"]) == (f"unruly:{name}", kind)
    assert failure["message"].startswith(f"unruly:{name} ")
    assert words in failure["message"]
    assert failure["message"].isprintable()
    assert failure["seat"] in prismbox.replay(record).to_act
    assert state.resigned == (failure["seat"],)
    assert state.result.winners
    assert failure["seat"] not in state.result.winners
    assert len(state.record()["actions"]) > len(record["actions"]) + 10


@pytest.mark.parametrize("game_id", GAMES)
def test_the_record_reproduces_a_failure_that_depends_on_memory_and_chance(game_id):
    own = unruly("Raises")
    # In Colorful Clues, a first move may be the last.
    record = next(each for number in range(99) for each in played(own, game_id, number).failures)
    failure = json.loads(json.dumps(record))["failure"]
    assert 'unruly.py", line' in failure["trace"]
    assert "inside.py" not in failure["trace"]
    again = retry_failure(record, f"{UNRULY}:Raises")
    assert again["trace"] == failure["trace"]


def test_a_bot_that_calls_the_random_module_repeats_and_its_printing_stays_off_stdout(capfd):
    games = [played(unruly("Sound"), number=number) for number in (0, 1, 0)]
    assert not any(game.failures for game in games)
    assert games[0].state.record() == games[2].state.record() != games[1].state.record()
    assert capfd.readouterr() == ("", "Thinking aloud.\n" * 3)


def test_the_real_state_is_not_in_a_bots_process():
    (record,) = played(unruly("Peeks")).failures
    assert "played '0 states'" in record["failure"]["message"]


def test_a_bot_that_hangs_is_ended_with_what_it_started(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert played(unruly("StartsAHelper", 1)).failures
    pids = [int(pid) for pid in (tmp_path / "pids").read_text(encoding="utf-8").split()]

    def has_ended(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(has_ended, pids)), 20)


def test_legal_moves_without_end_are_a_failure(monkeypatch):
    monkeypatch.setattr(custom_bot, "MAX_DECISIONS", 4)
    (record,) = played(unruly("Sound")).failures
    assert (record["failure"]["kind"], record["failure"]["asked"]) == ("stalled", 4)


def test_a_bot_that_is_edited_is_another_bot(tmp_path):
    (tmp_path / "mine.py").write_text("from taste import Bot\n", encoding="utf-8")
    source = "class Bot:\n def __init__(self, *_): ...\n def choose(self, p): return {}\n"
    (tmp_path / "taste.py").write_text(source.format("p.legal_actions[0]"), encoding="utf-8")
    before = CustomBot.named("mine:Bot", folder=tmp_path)
    (tmp_path / "taste.py").write_text(source.format("p.legal_actions[-1]"), encoding="utf-8")
    assert CustomBot.named("mine:Bot", folder=tmp_path).digest != before.digest
    with pytest.raises(ValueError, match="not the same as when this run began"):
        played(before)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("broken:Bot", r"It raised SyntaxError.*broken\.py, line 1"),
        ("needy:Bot", r"No module named 'not_installed', at needy\.py, line 1"),
        ("absent:Bot", "No module absent is in "),
        ("absent.py:Bot", "There is no file "),
        (f"{UNRULY}:Raise", "has no class Raise. It has Sound, Raises, "),
        (f"{UNRULY}:Path", "has no method choose"),
        ("os:system", "has no class system"),
        (":Bot", "as module:Class or file.py:Class"),
        ("a:b:c", "as module:Class or file.py:Class"),
    ],
)
def test_a_name_that_leads_to_no_bot_is_refused_with_the_cause(tmp_path, name, reason):
    (tmp_path / "broken.py").write_text("def (", encoding="utf-8")
    (tmp_path / "needy.py").write_text("import not_installed", encoding="utf-8")
    with pytest.raises(ValueError, match=reason):
        CustomBot.named(name, folder=tmp_path)


def test_the_python_api_loads_no_code_by_name():
    with pytest.raises(ValueError, match="There is no Elements bot"):
        prismbox.bot("tests.server.bait:Bot", prismbox.load("elements"))


def test_only_the_first_few_failures_of_a_kind_are_kept(tmp_path):
    (record,), told = played(unruly("Cheats")).failures, []
    log = FailureLog(tmp_path / "failures", told.append)
    paths = [log.add(record | {"number": number}) for number in range(MAX_KEPT + 2)]
    assert len(told) == len([*(tmp_path / "failures").iterdir()]) == MAX_KEPT
    assert paths[MAX_KEPT:] == [None, None]
    FailureLog(paths[0] / "inside a file", told.append).add(record)
    assert told[-1].startswith("unruly:Cheats played")
    assert "cannot be written" in told[-1]


def test_the_example_is_under_30_lines():
    assert len((ROOT / "examples" / "thrifty.py").read_text(encoding="utf-8").splitlines()) < 30
