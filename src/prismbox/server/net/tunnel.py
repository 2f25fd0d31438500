"""The port that `--share` gives to its tunnel, and what is believed of the requests there."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Scope

from prismbox.engine.errors import quoted
from prismbox.server.net.addresses import is_loopback, listen, origin
from prismbox.server.net.cloudflared import Cloudflared
from prismbox.server.net.sites import check_fetch_site, hostname_of
from prismbox.tables.refusals import Code, Refusal


class Tunnel:
    """Its visitors all come from loopback, so only a port of their own tells them from the host."""

    def __init__(self, program: str) -> None:
        self.cloudflared = Cloudflared(program)
        self.socket = listen("127.0.0.1", 0)
        self.address: tuple[str, int] = self.socket.getsockname()
        self.origin = origin(*self.address)

    @property
    def public_url(self) -> str | None:
        """The tunnel's address, while it leads here."""
        return self.cloudflared.url if self.cloudflared.is_connected else None

    def close(self) -> None:
        self.cloudflared.stop()
        self.socket.close()

    def as_sent(self, scope: Scope, headers: Mapping[str, str]) -> Scope:
        """Returns the scope with the visitor's own address and scheme."""
        # Cloudflare writes this header itself. X-Forwarded-For starts with what the visitor chose.
        visitor = headers.get("cf-connecting-ip", "")
        is_plain = headers.get("x-forwarded-proto") == "http"
        scheme = scope["scheme"] if is_plain else f"{scope['scheme']}s"
        return {**scope, "client": ("" if is_loopback(visitor) else visitor, 0), "scheme": scheme}

    def check(self, path: str, headers: Mapping[str, str]) -> None:
        """As `Site.check`, for the tunnel's one name."""
        url, host, page = self.cloudflared.url, headers.get("host", ""), headers.get("origin")
        if f"https://{hostname_of(host)}" != url:
            raise Refusal(Code.WRONG_SITE, f"This server is not called {quoted(host)}.")
        if page not in (None, url):
            raise Refusal(Code.WRONG_SITE, f"A page from {quoted(page)} may not use this server.")
        check_fetch_site(path, headers)

    def redirect(self, scope: Scope) -> Response | None:
        """Sends on a visitor who typed the name without https, whose page `check` would refuse."""
        if scope["scheme"] != "http":
            return None
        return RedirectResponse(Request(scope).url.replace(scheme="https", port=None), 308)
