"""The calls that fill a player's history, which their device keeps. Nothing is stored here."""

from typing import Annotated, TypedDict

from prismbox.bots.ladder import ladder
from prismbox.bots.rating import Rating, first_rating, rating_after, suited
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.record import Record
from prismbox.engine.registry import built_in_ids, find
from prismbox.tables.calls.client import Bounds, Client, Count, call
from prismbox.tables.calls.play import NO_RECORD_YET
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN
from prismbox.tables.solo.origins import Origin, in_force, is_given_up
from prismbox.tables.solo.places import places_in
from prismbox.tables.solo.rated import rated_options

MAX_RATED = 100
MAX_RATING = 10_000


class Summary(TypedDict):
    record: Record  # with the players' `names`, and the `bots`' levels
    seat: Seat | None  # the caller's, unless they watched, shared a device or were quiz master
    places: list[int]
    scores: list[int] | None  # unless the bots have yet to finish
    resigned: list[Seat]
    origin: Origin | None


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
        raise Refusal(Code.NOT_OVER, NO_RECORD_YET)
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
    opponents: Annotated[list[list[str]], Bounds(max_length=MAX_RATED)],
    places: Annotated[list[list[Count]], Bounds(max_length=MAX_RATED)],
    before: Annotated[list[float] | None, Bounds(min_length=2, max_length=2)] = None,
) -> list[RatingView]:
    """Returns the rating after each of some games. For each, `opponents` has the levels, and
    `places` the player's and then theirs. `before` is a value and a deviation."""
    if game_id not in built_in_ids():
        raise Refusal(Code.UNKNOWN_GAME, f"There is no ladder for {quoted(game_id)}.")
    game, ratings = find(game_id), list[RatingView]()
    rating = Rating(*before) if before else first_rating(game)
    if not (abs(rating.value) < MAX_RATING and 0 < rating.deviation < MAX_RATING):
        raise BadInput("That is not a rating that any games could give.")
    if len(opponents) != len(places):
        raise BadInput("Each rated game needs its opponents and its places.")
    rungs, seats = {rung.level for rung in ladder(game)}, rated_options(game)["players"]
    for levels, order in zip(opponents, places, strict=True):
        # A file from a later release may have a table that this one does not rate.
        if len(order) == seats and rungs.issuperset(levels):
            rating = rating_after(game, rating, levels, order)
        value, deviation = rating
        ratings.append({"value": value, "deviation": deviation, "level": suited(game, rating)})
    return ratings
