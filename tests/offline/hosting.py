"""Static hosts for a built site, each under a sub-path."""

import gzip
import re
import subprocess
import sys
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from prismbox.offline.site.build import assembled
from prismbox.offline.site.folder import write_folder

PREFIX = "/some/where"
CHUNK = 16_384


def site_in(root):
    """The folder for a site, under the folder that a host serves."""
    return root / PREFIX[1:]


def rebuild(source, root, server=None):
    """Writes a site with the Python of an earlier build, which takes a second and not thirty."""
    write_folder(site_in(root), _reassembled(source, server))


@cache
def _reassembled(source, server):
    packed = {path.name.split("-")[0]: path for path in (site_in(source) / "python").iterdir()}
    del packed["worker"]
    python = {name: gzip.decompress(path.read_bytes()) for name, path in packed.items()}
    return assembled(python, server)


class PlainHost:
    """`python -m http.server`, with no header, rewrite or compression of ours."""

    prefix = PREFIX

    def __init__(self, root):
        self._root = root

    def __enter__(self):
        self._process = subprocess.Popen(
            [sys.executable, "-um", "http.server", "-b", "127.0.0.1", "-d", self._root, "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        self.port = int(re.search(r"port (\d+)", self._process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.communicate()


class ShapedHost(ThreadingHTTPServer):
    """Compresses text as a real host does. It can be slow, hold files back, or cut them off."""

    prefix = PREFIX

    def __init__(self, root, bits_a_second=None):
        super().__init__(("127.0.0.1", 0), lambda *given: _Handler(*given, directory=root))
        self.port = self.server_port
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"
        self.sent = []  # each path, with the bytes of its body
        self.held = self.cut = None  # a pattern of paths
        self.on_request = lambda path: None
        self._rate, self._wire = bits_a_second, threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.held = None
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""

    def carry(self, size):
        """Takes as long as these bytes would, on a line that all requests share."""
        if self._rate:
            with self._wire:
                time.sleep(8 * size / self._rate)


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        host.on_request(self.path)
        try:
            file = self.translate_path(path + "index.html" * path.endswith("/"))
            with open(file, "rb") as opened:  # noqa: PTH123
                body = opened.read()
        except OSError:
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        if not file.endswith((".bin", ".png")):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            is_half_sent = start >= len(body) // 2
            if is_half_sent and host.cut and re.search(host.cut, path):
                return
            while is_half_sent and host.held and re.search(host.held, path):
                time.sleep(0.02)
            host.carry(len(body[start : start + CHUNK]))
            self.wfile.write(body[start : start + CHUNK])
        host.sent.append((path.removeprefix(PREFIX), len(body)))
