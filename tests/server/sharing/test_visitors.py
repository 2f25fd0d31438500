"""What `serve --share` gives to those who come through the tunnel, and to its host."""

import json
import os
import socket
from contextlib import ExitStack

import httpx
import pytest
import segno
from websockets.sync.client import connect

from tests.server.sharing.installed import Installed
from tests.server.sharing.stand_in import CONNECTED, NAME, NO_DIAL, RETRYING, URL
from tests.serving import PATIENCE, refusal, until

TABLE = {"game": "clues", "seats": ["human", "human"]}
CONNECTIONS = 12
HOSTS_OWN = {"TUNNEL_NAME": "mine", "TUNNEL_LOGLEVEL": "error", "TUNNEL_EDGE_IP_VERSION": "6"}


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="module")
def shared(tunnel):
    limits = (
        "--limit",
        "tables_per_address=2",
        "--limit",
        f"connections_per_address={CONNECTIONS}",
    )
    with tunnel.server(*limits, env=HOSTS_OWN) as server:
        yield server
        assert "Traceback" not in server.errors


@pytest.fixture(scope="module")
def host(shared):
    return shared.create("clues", ["human", "human"])


def invite(client, table, **more):
    return client.get(f"/api/tables/{table.id}/invite", **more).json()


def live(tunnel, table, number):
    edge = ("127.0.0.1", tunnel.run["port"])
    line = socket.create_connection(edge, source_address=(f"127.0.0.{number}", 0))
    return connect(f"ws://{NAME}/api/tables/{table.id}/live", sock=line, origin=URL)


def test_nothing_of_the_hosts_own_setup_changes_what_is_published(shared, tunnel):
    assert tunnel.run["arguments"] == [
        *("tunnel", "--url", tunnel.origin, "--config", os.devnull),
        *("--no-autoupdate", "--metrics", "127.0.0.1:0"),
    ]
    assert tunnel.run["env"] == {"TUNNEL_TRANSPORT_PROTOCOL": "auto", "TUNNEL_EDGE_IP_VERSION": "6"}


def test_every_link_and_qr_code_holds_the_tunnels_address(shared, tunnel, host):
    handover = host.ask("POST", "/handover", json={"notes": {}}).json()
    links = {
        f"{URL}/r/{host.id}": invite(shared.http, host),
        f"{URL}/review/{host.id}": invite(shared.http, host, params={"review": True}),
        f"{URL}/r/{host.id}#seat={handover['url'].partition('#seat=')[2]}": handover,
    }
    for url, link in links.items():
        qr = ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
        assert link == {"url": url, "qr": qr, "is_public": True, "wifi": None, "tunnel": "up"}
    with tunnel.visitor() as friend:
        assert invite(friend, host) == links[f"{URL}/r/{host.id}"] | {"tunnel": None}


def test_a_friend_joins_through_it_and_hears_the_hosts_move(shared, tunnel):
    with tunnel.visitor(2) as friend:
        friend.headers["origin"] = URL
        host = shared.create("elements", ["human", "human"])
        assert friend.get(f"/r/{host.id}", follow_redirects=True).url.path == f"/t/{host.id}"
        token = friend.post(f"/api/tables/{host.id}/join", json={"name": "Tia"}).json()["token"]
        with live(tunnel, host, 2) as heard:
            heard.send(json.dumps({"token": token}))
            seen = json.loads(heard.recv(PATIENCE))
            assert (seen["seat"], seen["status"]) == (1, "playing")
            if own := host.look()["legal_actions"]:
                host.play(own[0])
            else:
                move = {"seq": seen["seq"], "actions": seen["legal_actions"][:1]}
                friend.headers["authorization"] = f"Bearer {token}"
                friend.post(f"/api/tables/{host.id}/moves", json=move).raise_for_status()
            until(lambda: json.loads(heard.recv(PATIENCE))["version"] > seen["version"])


def test_each_visitor_has_limits_of_their_own_and_no_header_earns_more(shared, tunnel):
    names = ("x-forwarded-for", "cf-connecting-ip", "true-client-ip", "x-real-ip")
    for number in (3, 4):
        with tunnel.visitor(number) as visitor:
            for forged, status in [("192.0.2.1", 201), ("192.0.2.2", 201), ("127.0.0.1", 429)]:
                made = visitor.post("/api/tables", json=TABLE, headers=dict.fromkeys(names, forged))
                assert made.status_code == status
        assert f"198.51.100.{number} reached a limit" in shared.log
    # The main port believes none of them.
    with shared.client("127.0.0.5") as local:
        made = [
            local.post("/api/tables", json=TABLE, headers=dict.fromkeys(names, f"192.0.2.{each}"))
            for each in range(3)
        ]
    assert [each.status_code for each in made] == [201, 201, 429]


def test_a_crowd_in_the_tunnel_takes_no_connection_from_the_host_or_each_other(
    shared, tunnel, host
):
    with ExitStack() as sockets:
        for number in [6] * CONNECTIONS + [7]:
            heard = sockets.enter_context(live(tunnel, host, number))
            heard.send("{}")
            assert json.loads(heard.recv(PATIENCE))["status"] == "waiting"
        with tunnel.visitor(6) as greedy, shared.client() as own:
            assert refusal(greedy.get("/healthz"))[:2] == (429, "too_many")
            assert own.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "localhost"},
        {"host": "127.0.0.1"},
        {"host": "other.trycloudflare.com"},
        {"host": f"{NAME}.other.test"},
        {"origin": f"http://{NAME}"},
        {"origin": "https://other.trycloudflare.com"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_the_tunnel_answers_to_its_own_name_and_page_alone(shared, tunnel, headers):
    with tunnel.visitor() as visitor:
        assert refusal(visitor.get("/api/games", headers=headers))[:2] == (403, "wrong_site")


@pytest.mark.parametrize("headers", [{"host": NAME}, {"origin": URL}])
def test_the_main_port_does_not_answer_to_the_tunnels_name(shared, headers):
    assert refusal(shared.http.get("/api/games", headers=headers))[:2] == (403, "wrong_site")


def test_a_name_typed_without_https_leads_there(shared, tunnel):
    with tunnel.visitor() as visitor:
        plain = visitor.get("/new/clues?players=3", headers={"stand-in-scheme": "http"})
        assert (plain.status_code, plain.headers["location"]) == (308, f"{URL}/new/clues?players=3")
        assert visitor.get("/review/").headers["location"] == f"{URL}/review"


def test_while_it_is_down_only_the_host_gets_the_wifi_switch(shared, tunnel, host):
    tunnel.say(NO_DIAL, RETRYING)
    until(lambda: "The tunnel is down" in shared.log)
    down = invite(shared.http, host)
    assert (down["url"], down["qr"]) == (f"{shared.url}/r/{host.id}", None)
    assert (down["is_public"], down["tunnel"], down["wifi"]["is_open"]) == (False, "down", False)

    switch = httpx.URL(down["wifi"]["switch"])
    with tunnel.visitor() as visitor:
        late = invite(visitor, host, headers={"x-forwarded-host": "localhost"})
        assert (late["url"], late["wifi"], late["tunnel"]) == (f"{URL}/r/{host.id}", None, None)
        as_host = visitor.post("/open", headers={"host": "localhost", "origin": shared.url})
        assert refusal(as_host)[:2] == (403, "wrong_site")
        assert str(switch.port) not in as_host.headers["content-security-policy"]
        assert refusal(visitor.post("/open"))[:2] == (404, "not_found")

    tunnel.say(CONNECTED)
    until(lambda: f"The tunnel is back, at {URL}\n" in shared.log)
    assert invite(shared.http, host)["url"] == f"{URL}/r/{host.id}"
