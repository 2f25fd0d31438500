"""The calls of a game in play, and the subscription to its table."""

from collections.abc import Callable
from typing import Annotated, Literal

from prismbox.engine.messages import Message
from prismbox.engine.record import Record
from prismbox.tables.calls.client import Bounds, Client, Count, call
from prismbox.tables.core import Core
from prismbox.tables.protocols import Json
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.snapshot import Snapshot, Subscription, snapshot_of

Actions = Annotated[list[str], Bounds(min_length=1, max_length=64)]

NO_RECORD_YET = Message("A record holds every secret, so it comes after the game.")


async def subscribe(
    client: Client,
    table_id: str,
    since: int,
    send: Callable[[Json[Snapshot]], None],
    on_stale: Callable[[], None],
) -> Subscription:
    table = await client.core.find(table_id)
    return Subscription(table, client.token, client.seat, since, send, on_stale)


@call
async def look(client: Client, table_id: str, since: Count = 0) -> Json[Snapshot]:
    table, caller = await client.as_viewer(table_id)
    return snapshot_of(table, caller, since)


@call
async def move(
    client: Client, table_id: str, seq: Count, actions: Actions, since: Count = 0
) -> Json[Snapshot]:
    table, caller, seat = await client.as_player(table_id)
    await table.move(seat, seq, actions)
    return snapshot_of(table, caller, since)


@call
async def why_not(
    client: Client, table_id: str, action: str
) -> dict[Literal["reason"], str | None]:
    table, _, seat = await client.as_player(table_id)
    if seat not in table.position.to_act:
        return {"reason": Message("It is not your turn.")}
    return {"reason": table.position.state.why_not(seat, action)}


@call
async def resign(client: Client, table_id: str) -> None:
    table, _, seat = await client.as_player(table_id)
    await table.resign(seat)


@call
async def record(core: Core, table_id: str) -> Record:
    position = (await core.find(table_id)).position
    if position.status != "over":
        raise Refusal(Code.NOT_OVER, NO_RECORD_YET)
    return position.state.record()
