"""The call that plays on from a move of a review, against bots, with the secrets dealt afresh."""

import re
from functools import partial
from random import Random

from prismbox.bots.levels import DEFAULT_BOT, levels
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.redeal import redealt
from prismbox.engine.state import State
from prismbox.tables.calls.client import OWN_TOKEN, Client, Count, call
from prismbox.tables.calls.reviews import check_contender, read_review, worker_for
from prismbox.tables.calls.rooms import Created
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN, hashed, new_token
from prismbox.tables.rooms.plans import Plan
from prismbox.tables.solo.origins import RetryOrigin

WEAK_TOKEN = "A token of your own has 22 to 256 letters, digits and URL-safe marks."


@call
async def try_again(
    client: Client,
    game_id: str,
    seat: Seat,
    move: Count,
    file: bytes,
    level: str = DEFAULT_BOT,
    name: str | None = None,
) -> Created:
    """Opens a room just before `move`, which the seat then makes anew. A bot keeps the level that
    the record gives it, and the other seats get `level`.

    The caller's token is a new one of their own. It comes as a seat's does, to stay out of the URL.
    """
    core, token = client.core, client.token or new_token()
    is_long_enough = (OWN_TOKEN.min_length or 0) <= len(token) <= (OWN_TOKEN.max_length or 0)
    if not (is_long_enough and re.search(OWN_TOKEN.pattern or "", token)):
        raise Refusal(Code.BAD_REQUEST, WEAK_TOKEN)
    job = partial(_dealt_afresh, file, game_id, seat, move, seed_or_secret(None))
    state, bots = await worker_for(core, game_id)(job)
    custom_bots = core.workers.custom_bots(state.game)
    offered = (*levels(state.game), *custom_bots)
    if level == HUMAN:
        raise Refusal(Code.BAD_SEATS, "A second try seats one person, so its rivals are bots.")
    kinds = [each if each and each in offered else level for each in bots]
    kinds[seat] = HUMAN
    origin: RetryOrigin = {"kind": "retry", "move": move, "events": state.count_events_seen(seat)}
    plan = Plan(state.game, kinds, custom_bots, origin=origin, start=state)
    table = await core.open_room(plan, name or "", hashed(token))
    return {"id": table.info.id, "seat": seat, "token": token}


def _dealt_afresh(
    raw: bytes, game_id: str, seat: Seat, move: int, seed: int
) -> tuple[State, list[str | None]]:
    """Returns the position before the move, and each seat's level in the record."""
    opening, turns, _, bots = read_review(raw)
    check_contender(opening.game, game_id, seat)
    positions = [opening, *(turn.after for turn in turns)]
    if not 1 <= move <= len(positions):
        raise BadInput(f"The record has {counted(len(turns), 'move')}, so it has no move {move}.")
    if seat not in positions[move - 1].to_act:
        raise BadInput(f"Move {move} is not one that seat {seat} could make.")
    return redealt(positions[move - 1], seat, Random(seed)), bots
