"""The measures that apply to every game, and how they are taken from a finished one."""

from collections.abc import Mapping

from prismbox.engine.game import Game
from prismbox.engine.hooks.playtest import Facts, Measure
from prismbox.engine.state import State

SEATS = "seats"
ONE_BOT = "one_bot_wins"
SKILL = "skill"
MINUTES = "minutes"  # of an exported game
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
DECIMALS = 6


def measures_of(game: type[Game]) -> dict[str, Measure]:
    """Returns the measures that a question may name: the common ones, then the game's own."""
    playtest = game.playtest()
    return {
        SEATS: Measure("each seat's share of the wins", is_wins=True),
        "starter_wins": Measure("the starter's share of the wins", is_wins=True),
        "length": Measure("the length of a game", playtest.length_unit),
        "ties": Measure("the share of games with a shared win"),
        "margin": Measure("the winner's margin", playtest.margin_unit),
        "comebacks": Measure("the share of games won from behind"),
        SKILL: Measure("the lone bot's share of the wins", is_wins=True),
        ONE_BOT: Measure("the odd one out's share of the wins", is_wins=True),
        **playtest.measures,
    }


def seat_key(place: int) -> str:
    """Returns the measure's key for the wins of the seat at this place in the turn order."""
    return f"{SEATS} {place}" if place else "starter_wins"


def fact_key(measure: str) -> str:
    """Returns the key under which a game stores the measure. Skill is the one bot's wins."""
    return ONE_BOT if measure == SKILL else measure


def seat_words(place: int) -> str:
    return f"{ORDINALS[place]} seat" if place < len(ORDINALS) else f"seat {place + 1}"


def measure_game(state: State, seen: Facts, one_bot: int | None = None) -> Facts:
    """Takes every measure of a finished game.

    `seen` holds facts noted during play, which the record lacks. `one_bot` is the seat of the bot
    that differs from the rest, if there is one.
    """
    game, result = state.game, state.result
    assert result
    playtest = game.playtest()(game)
    starter = playtest.starter(state)
    order = sorted(game.contenders, key=lambda seat: (seat - starter) % game.players)
    facts: Facts = {"starter": starter}
    if one_bot is not None and one_bot in order:
        facts[ONE_BOT] = result.share(one_bot)
    # A bot that failed has lost, but such a game says nothing about the rules.
    if state.resigned:
        return _rounded_facts(facts)
    facts["length"] = playtest.length(state)
    if len(order) > 1 and result.winners:
        facts |= {seat_key(place): result.share(seat) for place, seat in enumerate(order)}
        facts |= {"ties": len(result.winners) > 1, "margin": playtest.margin(state)}
        if standings := playtest.standings(state):
            best = max(standings[seat] for seat in order)
            facts["comebacks"] = all(standings[seat] < best for seat in result.winners)
    return _rounded_facts(facts | playtest.facts(state, state.events(None)) | seen)


def _rounded_facts(facts: Mapping[str, float | str | None]) -> Facts:
    """Drops missing values and rounds the rest, so that every machine writes the same figures."""
    return {key: _rounded(value) for key, value in facts.items() if value is not None}


def _rounded(value: float | str) -> float | str:
    if isinstance(value, str):
        return value
    return int(value) if value == int(value) else round(value, DECIMALS)
