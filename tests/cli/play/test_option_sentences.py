"""An option's meaning may need its value to complete it, or be the opposite of its value."""

import pytest

from prismbox.cli.rules_text import changed_options, options_text
from prismbox.engine.options import Choice, Switch
from prismbox.engine.registry import find
from tests.playing import GAMES


def test_match_says_what_an_option_does_and_when_it_does_nothing(run):
    def heading(bots):
        flags = ("--games", 1, "--set", "two_player_modifier=opponent", "--set", "rounds=1")
        return " ".join(run("match", "spectrum", "--bots", bots, *flags).stdout.split())

    sentence = "With two players, the modifier chance goes to: Their opponent."
    assert f"{sentence} Option rounds is 1. Rounds in the match: 1." in heading("random,random")
    assert f"{sentence} It has no effect here: it is for two" in heading("random,random,random")


@pytest.mark.parametrize("game", [*map(find, GAMES)], ids=GAMES)
def test_each_changed_option_is_told_with_what_its_value_means(game):
    for name, option in game.declared().items():
        words = {True: "yes", False: "no"} if isinstance(option, Switch) else option.words
        for value in words.keys() - {option.default}:
            (said,) = changed_options(game({name: value}))
            meant = f"{value} ({words[value]})" if type(value) is int else words[value]
            assert f"{option.meaning}: {meant}." in said


@pytest.mark.parametrize("game", [*map(find, GAMES)], ids=GAMES)
def test_the_list_of_options_leads_from_a_choices_meaning_to_its_values(game):
    listed = options_text(game({})).plain
    for option in game.declared().values():
        assert option.meaning + (":\n" if isinstance(option, Choice) else ".\n") in listed
