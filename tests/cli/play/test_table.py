"""The table with a scripted keyboard and clock, for what a real one cannot time."""

import json

import pytest

import prismbox
from prismbox.cli.play.saves import SavedGame
from prismbox.cli.play.seating import Participant
from prismbox.cli.play.table import TerminalTable
from prismbox.cli.terminal import Terminal
from prismbox.games.elements.bots.levels import EasyBot
from tests.playing import events_of


class Scripted(Terminal):
    """Each line is typed after its number of seconds."""

    def __init__(self, *script):
        super().__init__()
        self.is_interactive = True
        self.script = list(script)
        self.now = 0

    def wait(self, message):
        pass

    def confirm(self, question):
        return True

    def ask(self, prompt=""):
        if not self.script:
            raise EOFError
        seconds, line = self.script.pop(0)
        self.now += seconds
        return line


def table_for(game, terminal):
    participants = [Participant("Player A"), Participant("Bot B", "easy")]
    return TerminalTable(
        terminal, SavedGame(game.new(1), participants, 1, [None, None]), clock=lambda: terminal.now
    )


def after(*script):
    table = table_for(prismbox.load("clues", players=2, simultaneous=True), Scripted(*script))
    table.play()
    return [(step["seat"], step["action"].split()[0]) for step in table.state.record()["actions"]]


def test_bots_wait_for_a_person_or_for_half_the_timer():
    assert after((22, "1")) == [(0, "lift"), (1, "lift")]
    assert after((12, "help"), (12, "red blue clear white"))[:2] == [(1, "lift"), (0, "guess")]


def test_a_person_who_misses_the_timer_may_only_guess(capsys):
    steps = after((46, "lift 6"), (1, "red blue clear white"))
    assert steps[:3] == [(1, "lift"), (None, "expire"), (0, "guess")]
    assert "You missed the timer" in capsys.readouterr().err


def test_an_expert_is_held_to_its_pace_whether_or_not_it_has_a_choice():
    terminal, holds = Scripted(*[(0, "1")] * 6), []
    terminal.pause = holds.append
    participants = [Participant("Player A"), Participant("Bot B", "expert")]
    state = prismbox.load("elements", players=2).new(1)
    table = TerminalTable(terminal, SavedGame(state, participants, 1, [None, None]))
    table.play()
    moves = [step for step in table.state.record()["actions"] if step["seat"] == 1]
    assert len(holds) == len(moves) > 0
    assert max(holds) > 0


def test_ctrl_c_while_a_bot_thinks_loses_no_move(monkeypatch, home):
    table = table_for(prismbox.load("elements", players=2), Scripted(*[(0, "end")] * 9))

    def interrupted(bot, perspective):
        if len(events_of(table.state, "turn")) > 4:
            raise KeyboardInterrupt
        return "end"

    monkeypatch.setattr(EasyBot, "choose", interrupted)
    with pytest.raises(KeyboardInterrupt):
        table.play()
    (path,) = (home / "saved").iterdir()
    assert json.loads(path.read_bytes())["actions"] == table.state.record()["actions"] != []
