"""Links and QR codes that bring another device to this server."""

from functools import lru_cache

import segno
from starlette.requests import Request
from starlette.types import Scope

from prismbox.server.net.addresses import is_loopback, is_own_computer, origin
from prismbox.server.net.listeners import Listeners
from prismbox.tables.calls.client import Invite, Wifi


def invite_to(scope: Scope, path: str) -> Invite:
    """Returns a link to this path, as another device would reach it."""
    listeners: Listeners = scope["app"].listeners
    asked = Request(scope).url
    came_by = f"{asked.scheme}://{asked.netloc}"
    public = listeners.site.public_url
    reachable = public or (listeners.network_url if is_own_computer(asked.hostname) else came_by)
    url = f"{reachable or came_by}{path}"
    wifi: Wifi | None = None
    if listeners.switch_port and is_loopback(asked.hostname):
        wifi = {"is_open": bool(reachable), "switch": origin("127.0.0.1", listeners.switch_port)}
    qr = _qr(url) if reachable else None
    return {"url": url, "qr": qr, "is_public": bool(public), "wifi": wifi}


@lru_cache(256)
def _qr(url: str) -> list[str] | None:
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    except segno.DataOverflowError:
        return None
