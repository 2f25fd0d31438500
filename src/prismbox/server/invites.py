"""The route for bringing friends in: a table's link and QR code."""

from functools import lru_cache
from typing import TypedDict

import segno
from fastapi import APIRouter, Request, Response

from prismbox.server.front.addresses import is_here, is_loopback, origin
from prismbox.server.front.doors import Doors
from prismbox.server.requests import TheTable, reply

router = APIRouter(include_in_schema=False)


class Wifi(TypedDict):
    is_open: bool
    switch: str  # its address, which only this computer can reach


class Invite(TypedDict):
    url: str
    qr: list[str] | None  # rows of 0 and 1, if another device can follow the link
    is_public: bool
    wifi: Wifi | None  # for a browser that seems to be the host's


def invitation(request: Request, path: str) -> Invite:
    """A link to this page, as another device would reach it."""
    doors: Doors = request.app.state.doors
    came_by = f"{request.url.scheme}://{request.url.netloc}"
    public = doors.site.public_url
    reachable = public or (doors.network_url if is_here(request.url.hostname) else came_by)
    url = f"{reachable or came_by}{path}"
    wifi: Wifi | None = None
    if doors.switch_port and is_loopback(request.url.hostname):
        wifi = {"is_open": bool(reachable), "switch": origin("127.0.0.1", doors.switch_port)}
    qr = _qr(url) if reachable else None
    return {"url": url, "qr": qr, "is_public": bool(public), "wifi": wifi}


@router.get("/api/tables/{table_id}/invite")
async def invite(request: Request, table: TheTable, review: bool = False) -> Response:
    path = f"/review/{table.heading.id}" if review else f"/r/{table.heading.room}"
    return reply(invitation(request, path))


@lru_cache(256)
def _qr(url: str) -> list[str] | None:
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    except segno.DataOverflowError:
        return None
