"""Stands in for `cloudflared` and for Cloudflare's edge, on loopback.

Its log has the form of the real one's, and its requests have the headers that Cloudflare documents.
It writes its port and how it was started to `run.json`, and logs what is written to the FIFO `say`.
A caller from 127.0.0.N is the visitor 198.51.100.N.
"""

import json
import os
import select
import socket
import ssl
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

NAME = "stand-in-for-tests.trycloudflare.com"
URL = f"https://{NAME}"
TIME = "2026-01-01T12:00:00Z"
EDGE = "connIndex=0 event=0 ip=192.0.2.1"

ASKING = [
    f"{TIME} ERR Configuration file {os.devnull} was empty",
    f"{TIME} INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
    f"{TIME} INF Requesting new quick Tunnel on trycloudflare.com...",
]
CREATED = [
    f"{TIME} INF +{'-' * 92}+",
    f"{TIME} INF |  {'Your quick Tunnel has been created! Visit it at':88}  |",
    f"{TIME} INF |  {URL:88}  |",
    f"{TIME} INF +{'-' * 92}+",
]
CONNECTED = f"{TIME} INF Registered tunnel connection {EDGE} location=ams01 protocol=quic"
NO_DIAL = f'{TIME} ERR Failed to dial a quic connection error="timeout" {EDGE}'
RETRYING = f"{TIME} INF Retrying connection in up to 2s {EDGE}"
NO_SERVICE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)
EXIT = "exit"


def say(line):
    if line == EXIT:
        os._exit(1)
    print(line, file=sys.stderr, flush=True)


def repeat(fifo):
    # It is a writer too, so the FIFO never ends.
    with os.fdopen(os.open(fifo, os.O_RDWR), encoding="utf-8") as lines:
        for line in lines:
            say(line.removesuffix("\n"))


def head_from(connection):
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += (byte := connection.recv(1))
        if not byte:
            raise ConnectionError
    return head.decode("latin-1").split("\r\n")[:-2]


def forwarded(head, visitor, scheme):
    sent = {name.lower(): value for name, value in (line.split(": ", 1) for line in head[1:])}
    sent |= {
        "cf-connecting-ip": visitor,
        "cf-ray": "0123456789abcdef-AMS",
        "cf-visitor": json.dumps({"scheme": scheme}),
        "x-forwarded-for": ",".join(filter(None, [sent.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": scheme,
        "connection": "Upgrade" if "upgrade" in sent else "close",
    }
    lines = [head[0], *(f"{name}: {value}" for name, value in sent.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1")


def carry(caller, origin):
    """One thread does both ways, since a TLS socket cannot be shared."""
    while True:
        is_pending = isinstance(caller, ssl.SSLSocket) and caller.pending()
        for source in [caller] if is_pending else select.select([caller, origin], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (origin if source is caller else caller).sendall(data)


def serve(caller, visitor, origin, folder):
    """A browser takes this port for its proxy, and so reaches the name with TLS and no DNS."""
    with suppress(OSError):
        head, scheme = head_from(caller), "https"
        if head[0].startswith("CONNECT "):
            caller.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(folder / "edge.pem")
            caller = tls.wrap_socket(caller, server_side=True)
            head = head_from(caller)
        elif "stand-in-scheme: http" in head:
            scheme = "http"
        with socket.create_connection((origin.hostname, origin.port)) as onward:
            onward.sendall(forwarded(head, visitor, scheme))
            carry(caller, onward)
    caller.close()


def main(folder, *arguments):
    folder, edge = Path(folder), socket.create_server(("127.0.0.1", 0))
    origin = urlsplit(arguments[arguments.index("--url") + 1])
    run = {
        "pid": os.getpid(),
        "port": edge.getsockname()[1],
        "arguments": arguments,
        "env": {name: value for name, value in os.environ.items() if name.startswith("TUNNEL_")},
    }
    (folder / "run.part").write_text(json.dumps(run), encoding="utf-8")
    (folder / "run.part").replace(folder / "run.json")
    for line in (folder / "start").read_text(encoding="utf-8").splitlines():
        say(line)
    threading.Thread(target=repeat, args=[folder / "say"], daemon=True).start()
    while True:
        caller, (peer, _) = edge.accept()
        visitor = peer.replace("127.0.0.", "198.51.100.")
        threading.Thread(target=serve, args=[caller, visitor, origin, folder], daemon=True).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
