"""Routes for bringing friends in: a table's link and QR code, and the host's Wi-Fi switch."""

from typing import Literal, TypedDict

import segno
from fastapi import APIRouter, Request, Response

from prismbox.server.addresses import is_here, is_loopback
from prismbox.server.doors import Doors
from prismbox.server.errors import Code, Refusal
from prismbox.server.requests import TheTable, reply

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")

router = APIRouter(include_in_schema=False)


class Invite(TypedDict):
    url: str
    qr: list[str] | None  # rows of 0 and 1, if another device can follow the link
    wifi: Literal["open", "closed"] | None  # for the browser that may switch it


def invitation(request: Request, path: str) -> Invite:
    """A link to this page, as another device would reach it."""
    doors: Doors = request.app.state.doors
    came_by = f"{request.url.scheme}://{request.url.netloc}"
    reachable = doors.network_url if is_here(request.url.hostname) else came_by
    url = f"{reachable or came_by}{path}"
    found: Invite = {"url": url, "qr": _qr(url) if reachable else None, "wifi": None}
    if doors.is_private and _is_hosts_browser(request):
        found["wifi"] = "open" if reachable else "closed"
    return found


@router.get("/api/tables/{table_id}/invite")
async def invite(request: Request, table: TheTable, review: bool = False) -> Response:
    path = f"/review/{table.heading.id}" if review else f"/r/{table.heading.room}"
    return reply(invitation(request, path))


@router.put("/api/wifi")
async def open_to_wifi(request: Request) -> Response:
    await _hosts_doors(request).open_to_wifi(request.app)
    return reply({})


@router.delete("/api/wifi")
async def close_to_wifi(request: Request) -> Response:
    await _hosts_doors(request).close_to_wifi()
    return reply({})


def _qr(url: str) -> list[str] | None:
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    except segno.DataOverflowError:
        return None


def _hosts_doors(request: Request) -> Doors:
    if not _is_hosts_browser(request):
        message = "Only a browser on the computer that runs prismbox may do that."
        raise Refusal(Code.HOST_ONLY, message)
    doors: Doors = request.app.state.doors
    if not doors.is_private:
        message = "prismbox was started with --host, which decides who can reach it."
        raise Refusal(Code.NO_NETWORK, message)
    return doors


def _is_hosts_browser(request: Request) -> bool:
    """From this computer, by a name that only it has, through no proxy and from no other site."""
    own_origin = f"http://{request.url.netloc}"
    return (
        is_loopback(request.client.host if request.client else None)
        and is_loopback(request.url.hostname)
        and not any(header in request.headers for header in PROXY_HEADERS)
        and request.headers.get("origin", own_origin) == own_origin
    )
