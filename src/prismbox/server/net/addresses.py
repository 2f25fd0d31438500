"""Finds and classifies network addresses, and opens a listening socket."""

import errno
import os
import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import ifaddr

from prismbox.engine.errors import BadInput, quoted

# Containers, virtual machines and VPNs have addresses that a phone in the room cannot reach.
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "vmware", "virtualbox"),
    *("hyper-v", "lxc", "lxd", "podman", "cni", "tun", "tap", "utun", "wg", "tailscale", "zt"),
)
# Home routers hand out the first of these most often.
HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def lan_address() -> str | None:
    """Returns the address at which a phone on the same network most likely finds this computer."""
    found = [
        (adapter.nice_name, IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [each for each in found if not (each[1].is_loopback or each[1].is_link_local)]
    return str(min(usable, key=_preference)[1]) if usable else None


def _preference(found: tuple[str, IPv4Address]) -> tuple[bool, list[bool]]:
    """A sort key that puts real adapters first, and then the commonest home networks."""
    name, address = found
    is_virtual = name.lower().startswith(VIRTUAL_ADAPTERS)
    return is_virtual, [address not in each for each in HOME_NETWORKS]


def is_own_computer(host: str | None) -> bool:
    """Returns whether this host name means "this computer" on whichever device uses it."""
    return is_loopback(host) or host in ("0.0.0.0", "::") or (host or "").endswith(".localhost")


def is_loopback(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


@lru_cache(1024)
def address_key(host: str) -> str:
    """Returns the address by which limits count a client. In IPv6, a home has a whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if not isinstance(address, IPv6Address):
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(IPv6Network((int(address), 64), strict=False))


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    try:
        # IPv4 first: `localhost` has both kinds, and 127.0.0.1 is what people try.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"The host {quoted(host)} is not an address or a known name.") from None
    try:
        is_dual = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=is_dual)
    except OSError as error:
        raise BadInput(_listen_error(error, host, port)) from None
    # Connections inherit this. Without it, a reply waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _listen_error(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use. If prismbox is running, open {origin(host, port)}. "
            "Otherwise choose another with --port."
        )
    if error.errno == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this computer. For all of them, use --host 0.0.0.0."
    cause = os.strerror(error.errno or 0).lower()
    return f"Cannot listen on port {port} of {host}: {cause}. Choose another with --port."
