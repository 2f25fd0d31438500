"""Invite links, and who may reach the server."""

import httpx
import pytest
import segno

from prismbox.server.addresses import lan_address
from tests.serving import Server, refusal


@pytest.fixture
def lan():
    """This computer's own address on its network."""
    return lan_address() or pytest.skip("This computer is on no network.")


def invite(caller):
    return caller.ask("GET", "/invite").json()


def visit(method, url):
    return httpx.request(method, url, trust_env=False)


def test_it_serves_this_computer_alone_until_the_host_opens_it(own_server, lan):
    host = own_server.create("clues", ["human", "human"])
    outside = f"http://{lan}:{own_server.port}"
    assert invite(host) == {"url": f"{own_server.url}/r/{host.id}", "qr": None, "wifi": "closed"}
    with pytest.raises(httpx.ConnectError):
        visit("GET", outside)

    assert own_server.http.put("/api/wifi").status_code == 200
    opened = invite(host)
    assert (opened["url"], opened["wifi"]) == (f"{outside}/r/{host.id}", "open")
    assert [bytearray(map(int, row)) for row in opened["qr"]] == list(
        segno.make_qr(opened["url"]).matrix
    )
    assert visit("GET", opened["url"]).headers["location"] == f"/t/{host.id}"
    assert visit("GET", f"{outside}/api/tables/{host.id}/invite").json()["wifi"] is None
    assert refusal(visit("DELETE", f"{outside}/api/wifi"))[:2] == (403, "host_only")

    assert own_server.http.delete("/api/wifi").status_code == 200
    with pytest.raises(httpx.ConnectError):
        visit("GET", outside)


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://other.test"}, {"Host": "other.test"}, {"X-Forwarded-For": "192.0.2.1"}],
)
def test_another_site_or_a_proxy_cannot_open_it(server, headers):
    assert refusal(server.http.put("/api/wifi", headers=headers))[:2] == (403, "host_only")


def test_with_host_the_invite_holds_the_network_address_and_there_is_no_switch(tmp_path, lan):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        host = server.create("clues", ["human", "human"])
        found = invite(host)
        assert (found["url"], found["wifi"]) == (f"http://{lan}:{server.port}/r/{host.id}", None)
        assert found["qr"]
        assert refusal(server.http.delete("/api/wifi"))[:2] == (409, "no_network")
