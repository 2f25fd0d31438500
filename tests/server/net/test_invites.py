"""Invite links, and who may reach the server."""

import httpx
import psutil
import pytest
import segno

from prismbox.server.net.addresses import lan_address
from tests.serving import Server, refusal


@pytest.fixture
def lan():
    """This computer's own address on its network."""
    return lan_address() or pytest.skip("This computer is on no network.")


def invite(caller):
    return caller.ask("GET", "/invite").json()


def visit(method, url, **headers):
    return httpx.request(method, url, headers=headers, trust_env=False, verify=False)


def switch_of(server):
    return invite(server.create("clues", ["human", "human"]))["wifi"]["switch"]


def test_it_serves_this_computer_alone_until_the_host_opens_it(own_server, lan):
    host = own_server.create("clues", ["human", "human"])
    outside = f"http://{lan}:{own_server.port}"
    switch = switch_of(own_server)
    assert invite(host) == {
        "url": f"{own_server.url}/r/{host.id}",
        "qr": None,
        "is_public": False,
        "wifi": {"is_open": False, "switch": switch},
        "tunnel": "off",
    }
    with pytest.raises(httpx.ConnectError):
        visit("GET", outside)

    assert visit("POST", f"{switch}/open", origin=own_server.url).status_code == 200
    opened = invite(host)
    assert (opened["url"], opened["wifi"]["is_open"]) == (f"{outside}/r/{host.id}", True)
    assert [bytearray(map(int, row)) for row in opened["qr"]] == list(
        segno.make_qr(opened["url"]).matrix
    )
    assert visit("GET", opened["url"]).headers["location"] == f"../t/{host.id}"
    assert visit("GET", f"{outside}/api/tables/{host.id}/invite").json()["wifi"] is None
    with pytest.raises(httpx.ConnectError):
        visit("POST", f"{switch.replace('127.0.0.1', lan)}/close", origin=own_server.url)

    assert visit("POST", f"{switch}/close", origin=own_server.url).status_code == 200
    with pytest.raises(httpx.ConnectError):
        visit("GET", outside)


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null", None])
def test_another_page_cannot_open_it(server, origin):
    asked = visit("POST", f"{switch_of(server)}/open", **({"origin": origin} if origin else {}))
    assert refusal(asked)[:2] == (403, "host_only")
    assert "access-control-allow-origin" not in asked.headers


def test_a_visitor_whom_a_proxy_makes_look_like_the_host_finds_no_switch(server):
    """This is the very request of the host's page, on the one port that a proxy forwards."""
    assert not switch_of(server).endswith(f":{server.port}")
    host = httpx.URL(switch_of(server)).netloc.decode()
    for headers in ({"origin": server.url}, {"origin": f"http://{host}", "host": host}):
        assert refusal(server.http.post("/open", headers=headers))[:2] == (404, "not_found")


def test_with_host_the_invite_holds_the_network_address_and_there_is_no_switch(tmp_path, lan):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        host = server.create("clues", ["human", "human"])
        found = invite(host)
        assert (found["url"], found["wifi"]) == (f"http://{lan}:{server.port}/r/{host.id}", None)
        assert found["qr"]
        by_its_address = visit("GET", f"http://{lan}:{server.port}/api/tables/{host.id}/invite")
        assert (found["tunnel"], by_its_address.json()["tunnel"]) == ("off", "off")
        ports = [each.laddr.port for each in psutil.Process(server.process.pid).net_connections()]
        assert set(ports) == {server.port}
