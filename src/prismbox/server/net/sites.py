"""Which host names the server answers to, which pages may call it, and which proxies it trusts."""

import socket
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message, sentences
from prismbox.tables.refusals import Code, Refusal

DEFAULT_PORTS = {"http": 80, "https": 443}
LOOPBACK = ("127.0.0.0/8", "::1")
# Nobody on the internet can register a name with one of these endings.
LOCAL_SUFFIXES = (".localhost", ".local", ".home.arpa", ".internal")
MAX_HOST = 260
ADVICE = Message("If it is yours, start prismbox with --public-url.")


class Site:
    def __init__(
        self, host: str, public_url: str | None = None, proxies: Iterable[str] = ()
    ) -> None:
        self.public_url = None if public_url is None else _public_origin(public_url)
        given = [_network(each) for each in proxies]
        if given and not self.public_url:
            raise BadInput("--proxy needs --public-url: the address that visitors type.")
        self._networks = [ip_network(each) for each in (*LOOPBACK, *given) if self.public_url]
        # A listener on `::` sees IPv4 peers in this form.
        mapped = [
            f"::ffff:{each.network_address}/{96 + each.prefixlen}"
            for each in self._networks
            if each.version == 4
        ]
        self.proxies = [*map(str, self._networks), *mapped]
        self._names = {"localhost", host.lower(), socket.gethostname().lower()}
        self._is_own_host = lru_cache(16)(self._check_host)
        if self.public_url:
            self._names.add(urlsplit(self.public_url).hostname or "")

    def is_proxy(self, address: str) -> bool:
        """Returns whether an address, as `address_key` gives it, is a trusted proxy."""
        with suppress(ValueError):
            return any(ip_network(address).overlaps(each) for each in self._networks)
        return False

    def check(self, path: str, headers: Mapping[str, str]) -> None:
        """Raises Refusal if the request is for another host name, or from another site's page."""
        host, origin = headers.get("host", "localhost").lower(), headers.get("origin")
        if not self._is_own_host(host):
            raise Refusal(Code.WRONG_SITE, f"This server is not called {quoted(host)}. {ADVICE}")
        if origin not in (None, self.public_url, f"http://{host}", f"https://{host}"):
            message = Message(
                "A page from {site, label} may not use this server.", site=quoted(origin)
            )
            raise Refusal(Code.WRONG_SITE, sentences(message, ADVICE))
        check_fetch_site(path, headers)

    def _check_host(self, host: str) -> bool:
        """Accepts known names and any IP address. DNS rebinding needs a name of the attacker's."""
        name = hostname_of(host)
        if name in self._names or name.endswith(LOCAL_SUFFIXES):
            return True
        with suppress(ValueError):
            return bool(ip_address(name))
        return False


def check_fetch_site(path: str, headers: Mapping[str, str]) -> None:
    """An image or a frame sends no Origin, and could still set the solver to work."""
    if path.startswith("/api/") and headers.get("sec-fetch-site", "").endswith("-site"):
        raise Refusal(Code.WRONG_SITE, "A page of another site may not use this server.")


def hostname_of(host: str) -> str:
    """Returns a Host header without its port, or "" if the header is malformed."""
    with suppress(ValueError):
        parts = urlsplit(f"//{host}")
        if parts.netloc == host[:MAX_HOST] and parts.username is None and parts.port != 0:
            return (parts.hostname or "").removesuffix(".")
    return ""


def _public_origin(url: str) -> str:
    """Checks --public-url, and returns it as a browser writes it in an Origin header."""
    example = "such as https://games.example.org"
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or " " in name or parts.scheme not in DEFAULT_PORTS or "@" in parts.netloc:
        raise BadInput(f"--public-url takes a whole address, {example}")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise BadInput(f"--public-url cannot have a path. Give prismbox its own name, {example}")
    name = f"[{name}]" if ":" in name else name
    ending = "" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{name}{ending}"


def _network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        message = f"--proxy takes an address or a network, such as 10.0.0.0/8, not {quoted(text)}."
        raise BadInput(message) from None
