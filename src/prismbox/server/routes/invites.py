"""Links and QR codes that bring another device to this server."""

from functools import lru_cache

import segno
from starlette.requests import Request
from starlette.types import Scope

from prismbox.server.net.addresses import is_loopback, is_own_computer, origin
from prismbox.server.net.listeners import Listeners
from prismbox.tables.calls.client import Invite, TunnelState, Wifi


def invite_to(scope: Scope, path: str) -> Invite:
    """Returns a link to this path, as another device would reach it."""
    listeners: Listeners = scope["app"].listeners
    if tunnel := listeners.tunnel_of(scope):
        url = f"{tunnel.cloudflared.url}{path}"
        return {"url": url, "qr": _qr(url), "is_public": True, "wifi": None, "tunnel": None}
    asked = Request(scope).url
    came_by, is_local = f"{asked.scheme}://{asked.netloc}", is_own_computer(asked.hostname)
    public = listeners.public_url
    reachable = public or (listeners.network_url if is_local else came_by)
    url = f"{reachable or came_by}{path}"
    is_host = is_local or _is_from_own_address(scope)
    return {
        "url": url,
        "qr": _qr(url) if reachable else None,
        "is_public": bool(public),
        "wifi": _wifi(listeners) if is_loopback(asked.hostname) else None,
        "tunnel": _tunnel_state(listeners) if is_host else None,
    }


def _is_from_own_address(scope: Scope) -> bool:
    """With `--host` and one address of the network, the host's own browser uses that too."""
    client, server = ((scope[end] or [None])[0] for end in ("client", "server"))
    return client == server and not is_loopback(client)


def _wifi(listeners: Listeners) -> Wifi | None:
    """Returns the switch. Beside a public link, it is only of use for closing."""
    if not listeners.switch_port:
        return None
    is_open, switch = bool(listeners.network_url), origin("127.0.0.1", listeners.switch_port)
    return {"is_open": is_open, "switch": switch} if is_open or not listeners.public_url else None


def _tunnel_state(listeners: Listeners) -> TunnelState | None:
    if listeners.tunnel:
        return "up" if listeners.public_url else "down"
    return None if listeners.public_url else "off"


@lru_cache(256)
def _qr(url: str) -> list[str] | None:
    try:
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    except segno.DataOverflowError:
        return None
