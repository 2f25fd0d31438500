"""What is measured in every game, whoever played it."""

from collections.abc import Mapping

from prismbox.engine.game import Game
from prismbox.engine.playtest import Facts, Measure
from prismbox.engine.state import State

SEATS = "seats"
ONE_BOT = "one_bot_wins"
SKILL = "skill"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
PLACES = 6  # of decimals


def measures_of(game: type[Game]) -> dict[str, Measure]:
    """Those that a question may name."""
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
    """For the wins of whoever takes the turn at this place in the order."""
    return f"{SEATS} {place}" if place else "starter_wins"


def seat_words(place: int) -> str:
    return f"{ORDINALS[place]} seat" if place < len(ORDINALS) else f"seat {place + 1}"


def facts_of(state: State, seen: Facts, one_bot: int | None = None) -> Facts:
    """`seen` is what the record does not hold, and `one_bot` the seat of an odd one out."""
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
        return _plain(facts)
    facts["length"] = playtest.length(state)
    if len(order) > 1 and result.winners:
        facts |= {seat_key(place): result.share(seat) for place, seat in enumerate(order)}
        facts |= {"ties": len(result.winners) > 1, "margin": playtest.margin(state)}
        if standings := playtest.standings(state):
            best = max(standings[seat] for seat in order)
            facts["comebacks"] = all(standings[seat] < best for seat in result.winners)
    return _plain(facts | playtest.facts(state, state.events(None)) | seen)


def _plain(facts: Mapping[str, float | str | None]) -> Facts:
    """Rounded, so that every machine writes the same figures."""
    return {
        key: value if isinstance(value, str) else _rounded(value)
        for key, value in facts.items()
        if value is not None
    }


def _rounded(value: float) -> float:
    return int(value) if value == int(value) else round(value, PLACES)
