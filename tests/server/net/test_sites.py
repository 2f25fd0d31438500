"""Other sites, proxies, and what a caller may name."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from prismbox.engine.errors import BadInput
from prismbox.server.net.addresses import address_key
from prismbox.server.net.sites import Site
from tests.playing import GAMES
from tests.serving import Server, refusal

TABLE = {"game": "clues", "seats": ["human", "human"]}
PUBLIC = "https://games.test"


def create(client, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post("/api/tables", json=TABLE, headers=headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://other.test"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"host": "other.test"},
        {"host": "other.test", "origin": "http://other.test"},
        {"host": "127.0.0.1.other.test"},
        {"host": "other.test@127.0.0.1"},
        {"host": "127.0.0.1/other"},
        {"host": "[::1"},
        {"host": "x" * 300 + ".local"},
        {"host": "other.test", "x_forwarded_host": "127.0.0.1"},
        {"sec_fetch_site": "cross-site"},
    ],
)
def test_another_site_cannot_drive_it(server, headers):
    assert refusal(create(server.http, **headers))[:2] == (403, "wrong_site")


@pytest.mark.parametrize(
    "host", ["localhost:1", "[::1]:1", "192.0.2.7:1", "Den.local", "localhost."]
)
def test_it_answers_to_addresses_and_local_names(server, host):
    assert create(server.http, host=host, origin=f"http://{host.lower()}").status_code == 201


def test_a_link_from_another_site_opens_the_page_but_its_socket_is_refused(server):
    host = server.create("clues", ["human", "human"])
    linked = {"sec-fetch-site": "cross-site"}
    assert server.http.get(f"/r/{host.id}", headers=linked, follow_redirects=True).is_success
    with pytest.raises(InvalidStatus) as refused:
        host.socket(origin="http://other.test")
    assert refused.value.response.status_code == 403
    assert b"--public-url" in refused.value.response.body


def test_behind_a_proxy_its_page_works_and_each_visitor_has_limits_of_their_own(tmp_path):
    flags = ["--public-url", "HTTPS://Games.test:443/", "--limit", "tables_per_address=1"]
    with Server(tmp_path, *flags) as server:
        # Some proxies pass the name on, and others write their own.
        for number, host in enumerate(["games.test", f"127.0.0.1:{server.port}"]):
            sent = {"host": host, "origin": PUBLIC, "x_forwarded_for": f"192.0.2.{number}"}
            table = create(server.http, **sent).json()["id"]
            sent["x_forwarded_for"] = f"198.51.100.9, 192.0.2.{number}"
            assert refusal(create(server.http, **sent))[:2] == (429, "too_many")
        invite = server.http.get(f"/api/tables/{table}/invite").json()
        assert (invite["url"], invite["wifi"]) == (f"{PUBLIC}/r/{table}", None)
        assert invite["tunnel"] is None
        for headers in ({"host": "other.test"}, {"origin": "http://games.test"}):
            assert refusal(create(server.http, **headers))[1] == "wrong_site"


def test_only_loopback_and_named_proxies_are_believed_and_only_with_a_public_url():
    site = Site("0.0.0.0", PUBLIC, ["10.1.2.3/8", "fd00::1"])
    peers = ["127.0.0.1", "::1", "::ffff:10.0.0.9", "fd00::1", "192.0.2.1", "2001:db8::1", "x"]
    assert [site.is_proxy(address_key(peer)) for peer in peers] == [True] * 4 + [False] * 3
    assert "::ffff:10.0.0.0/104" in site.proxies
    assert Site("127.0.0.1").proxies == []
    assert address_key("2001:db8::1") == address_key("2001:db8::2") != address_key("2001:db8:1::1")


@pytest.mark.parametrize(
    ("url", "proxies", "cause"),
    [
        ("games.test", [], "takes a whole address"),
        ("https://games.test:port", [], "takes a whole address"),
        ("https://games.test/prismbox", [], "cannot have a path"),
        (PUBLIC, ["nginx"], "takes an address or a network"),
        (None, ["10.0.0.1"], "needs --public-url"),
    ],
)
def test_a_bad_flag_is_named(url, proxies, cause):
    with pytest.raises(BadInput, match=cause):
        Site("127.0.0.1", url, proxies)


@pytest.mark.parametrize("path", ["/", "/page/app.js", "/api/games", "/nowhere"])
def test_every_reply_has_the_strict_policy(server, path):
    headers = server.http.get(path, headers={"host": "den.local"}).headers
    policy = dict(part.split(maxsplit=1) for part in headers["content-security-policy"].split(";"))
    assert set(policy.values()) == {"'self'", "'none'"}
    assert {"default-src", "object-src", "base-uri", "form-action", "frame-ancestors"} <= {*policy}
    assert headers["x-content-type-options"] == "nosniff"


def test_table_ids_are_long_and_share_no_pattern(server):
    ids = [server.create("clues", ["human", "human"]).id for _ in range(40)]
    assert all(re.fullmatch("[a-z2-9]{16}", each) for each in ids)
    assert all(len(set(letters)) > 10 for letters in zip(*ids, strict=True))


@pytest.mark.parametrize("game", GAMES)
def test_a_caller_cannot_name_code_to_load(server, game):
    """The server can import this module, which would then leave a mark."""
    code, post = "tests.server.bait:Bot", server.http.post
    host = server.create(game, ["human", "human"])
    record = {"format": 1, "game": code, "rules": 1, "options": {}, "chance": {}, "actions": []}
    replies = [
        post("/api/tables", json={"game": code, "seats": ["human"]}),
        post("/api/tables", json={"game": game, "seats": ["human", code]}),
        post("/api/rooms", json={"game": game, "seats": ["human", code]}),
        host.ask("PUT", "/seats/1", json={"kind": code}),
        server.http.get(f"/api/games/{game}/link", params={"bots": code}),
        server.http.get(f"/api/lessons/{code}"),
        post("/api/reviews", json=record),
    ]
    assert [reply.status_code for reply in replies] == [404, 422, 422, 422, 422, 404, 422]
    assert not server.database.with_name("bitten").exists()
