"""The calls that fill a player's history, which their device keeps. Nothing is stored here."""

from math import isfinite
from typing import Annotated, TypedDict

from prismbox.bots.ladder import ladder
from prismbox.bots.rating import Rating, first_rating, rating_after, suited
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.record import Record
from prismbox.engine.registry import built_in_ids, find
from prismbox.tables.calls.client import Bounds, Client, call
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN
from prismbox.tables.solo.origins import Origin, in_force, is_given_up
from prismbox.tables.solo.places import places_in

MAX_RATED = 100
MAX_RATING = 100_000


class Summary(TypedDict):
    record: Record  # with the players' `names`, and the `bots`' levels
    seat: Seat | None  # the caller's, unless they watched, shared a device or were quiz master
    places: list[int]
    scores: list[int] | None  # unless the bots have yet to finish
    resigned: list[Seat]
    origin: Origin | None


class RatedGame(TypedDict):
    opponents: list[str]
    places: list[int]  # the player's, and then the opponents'


class RatingView(TypedDict):
    value: float
    deviation: float
    level: str  # of the opponents who suit it


@call
async def summary(client: Client, table_id: str) -> Summary:
    """Returns a finished game, or a solo one that was given up."""
    table, caller = await client.as_viewer(table_id)
    position, origin = table.position, table.info.origin
    if position.status != "over" and not is_given_up(origin, position):
        raise Refusal(Code.NOT_OVER, "A record holds every secret, so it comes after the game.")
    state = position.state
    bots = [None if each.kind == HUMAN or each.has_left else each.kind for each in position.seated]
    own_seats = position.roster.seats_of(caller.token_hash)
    has_played = len(own_seats) == 1 and own_seats[0] in state.game.contenders
    return {
        "record": {**state.record(), "names": position.roster.names, "bots": bots},
        "seat": own_seats[0] if has_played else None,
        "places": places_in(state),
        "scores": state.result.scores if state.result else None,
        "resigned": list(state.resigned),
        "origin": in_force(origin, position),
    }


@call
async def rate(
    core: Core,
    game_id: str,
    games: Annotated[list[RatedGame], Bounds(max_length=MAX_RATED)],
    before: RatingView | None = None,
) -> list[RatingView]:
    """Returns the rating after each of these games. Without `before`, they are the first."""
    if game_id not in built_in_ids():
        raise Refusal(Code.UNKNOWN_GAME, f"There is no ladder for {quoted(game_id)}.")
    game, ratings = find(game_id), list[RatingView]()
    rating = Rating(before["value"], before["deviation"]) if before else first_rating(game)
    if not all(isfinite(each) and abs(each) < MAX_RATING for each in rating) or rating[1] <= 0:
        raise BadInput("That is not a rating that any games could give.")
    rungs = {rung.level for rung in ladder(game)}
    for each in games:
        opponents, places = each["opponents"], each["places"]
        if len(places) not in game.players.values or len(places) != len(opponents) + 1:
            raise BadInput("A rated game has a place for the player and for each opponent.")
        # A file from a later release may name a level that this one lacks.
        if opponents and rungs.issuperset(opponents):
            rating = rating_after(game, rating, opponents, places)
        value, deviation = rating
        ratings.append({"value": value, "deviation": deviation, "level": suited(game, rating)})
    return ratings
