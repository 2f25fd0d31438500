"""The calls of a blind playtest. No reply names a variant, or holds anyone's feedback."""

from typing import Annotated

from prismbox.tables.calls.client import Bounds, Client, NewToken, call
from prismbox.tables.calls.rooms import Created, seat_of
from prismbox.tables.core import Core
from prismbox.tables.playtests import RATINGS
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import hashed, new_token
from prismbox.text.names import clean_text

MAX_COMMENT = 2000


@call
async def open_playtest(
    core: Core,
    people: Annotated[int, Bounds(ge=1)],
    name: str | None = None,
    token: NewToken = None,
) -> Created:
    """Makes a room for so many people. The study decides all else, and bots fill the table."""
    token = token or new_token()
    async with core.playtests.next_plan(people, core.clock()) as plan:
        table = await core.open_room(plan, name or "", hashed(token))
    return {"id": table.info.id, "seat": seat_of(token, table), "token": token}


@call
async def give_feedback(
    client: Client,
    table_id: str,
    rating: Annotated[int | None, Bounds(ge=RATINGS[0], le=RATINGS[-1])] = None,
    comment: Annotated[str, Bounds(max_length=MAX_COMMENT)] = "",
) -> None:
    table, _, seat = await client.as_player(table_id)
    if table.info.variant is None:
        raise Refusal(Code.NOT_FOUND, "This game is no part of a playtest.")
    if table.position.status != "over":
        raise Refusal(Code.NOT_OVER, "A game is rated once it is over.")
    await client.core.playtests.store.save_feedback(table_id, seat, rating, clean_text(comment))
