"""The nginx configuration of `docs/hosts/hosting.md`, on a real nginx."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx
from playwright.sync_api import expect

from tests.browser.users.hunter import label
from tests.browser.users.visitor import Visitor
from tests.postgres import free_port
from tests.serving import ROOT, Server, refusal, until

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
NAME = "games.test"


@contextmanager
def nginx(folder, server, plain_port, port):
    """Only the name, the ports and the files differ from the page's."""
    page = (ROOT / "docs" / "hosts" / "hosting.md").read_text(encoding="utf-8")
    (site,) = re.findall(r"(?s)```nginx\n(.*?)```", page)
    for theirs, ours in {
        "/etc/letsencrypt/live/games.example.org": folder,
        "https://games.example.org": f"https://{NAME}:{port}",
        "games.example.org": NAME,
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:7747": f"127.0.0.1:{server.port}",
    }.items():
        assert theirs in site
        site = site.replace(theirs, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}; " for kind in kinds)
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole, encoding="utf-8")
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)

    def is_up():
        assert process.poll() is None, (folder / "errors").read_text(encoding="utf-8")
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            until(is_up)
            yield
        finally:
            process.terminate()


def test_a_game_is_played_through_nginx_with_tls(needs, tmp_path, browser, visitors):
    needs(NGINX and shutil.which("openssl"), "nginx and openssl")
    plain_port, port = free_port(), free_port()
    public = f"https://{NAME}:{port}"
    flags = ("--public-url", public, "--limit", "tables_per_address=1")
    with Server(tmp_path, *flags) as server, nginx(tmp_path, server, plain_port, port):
        host, watcher = (Visitor(browser, public, 360, ignore_https_errors=True) for _ in range(2))
        visitors += [host, watcher]
        host.play_now("waves").state()
        watcher.page.on("websocket", lambda live: live.on("framereceived", frames.append))
        frames = []
        watcher.open(f"/r/{host.table}")
        until(lambda: watcher.page.wait_for_timeout(10) or frames)
        host.tap(label(host, "3"))
        host.move("Send wave 3")
        expect(watcher.stage).to_have_attribute("data-version", "1")
        assert any('"version":1' in frame for frame in frames)

        def through(method, path, address="127.0.0.1", forged="", **more):
            trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            headers = {"host": f"{NAME}:{port}", "x-forwarded-for": forged}
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            with httpx.Client(transport=transport, headers=headers) as client:
                url = f"https://127.0.0.1:{port}{path}"
                return client.request(method, url, extensions={"sni_hostname": NAME}, **more)

        invite = through("GET", f"/api/tables/{host.table}/invite")
        assert (invite.json()["url"], invite.json()["wifi"]) == (f"{public}/r/{host.table}", None)
        assert "strict-transport-security" in invite.headers
        table = {"game": "waves", "seats": ["human"]}
        again = through("POST", "/api/tables", forged="192.0.2.1", json=table)
        assert refusal(again)[:2] == (429, "too_many")
        assert through("POST", "/api/tables", "127.0.0.2", json=table).status_code == 201
        long_record = through("POST", "/api/reviews", content=b" " * (2**20 + 1))
        assert refusal(long_record)[:2] == (413, "too_large")
        plain = server.http.get(f"http://127.0.0.1:{plain_port}/t/x")
        assert plain.headers["location"] == f"{public}/t/x"
