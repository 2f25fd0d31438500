"""The invite of `serve --share`, with a stand-in for `cloudflared`."""

import shutil
import subprocess

from playwright.sync_api import expect

from tests.browser.users.visitor import Visitor
from tests.server.sharing.installed import Installed
from tests.server.sharing.stand_in import CONNECTED, NAME, RETRYING, URL
from tests.serving import until

COMMAND = "prismbox serve --share"
CHECK_EVERY = 5000  # milliseconds between the page's checks of the tunnel


def through(tunnel, browser):
    """A phone whose every request goes to the stand-in, by the tunnel's name and with TLS."""
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
        f"-subj /CN={NAME} -keyout edge.pem -out edge.pem"
    )
    subprocess.run(certificate.split(), cwd=tunnel.folder, check=True, capture_output=True)
    proxy = {"server": f"http://127.0.0.1:{tunnel.run['port']}"}
    return Visitor(browser, URL, 360, proxy=proxy, ignore_https_errors=True)


def test_only_the_one_who_runs_the_server_is_told_how_to_reach_distant_friends(server, visit):
    caller = server.create("spectrum", ["human"] * 3)
    host, guest = visit(server).sit(caller), visit(server, 360, "phone.local").sit(caller.join())
    command = host.page.locator(".invite").get_by_text(COMMAND)
    expect(command).to_be_visible()
    assert command.evaluate("code => code.getClientRects().length") == 1
    assert host.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(guest.page.locator(".qr")).to_be_visible()
    expect(guest.page.get_by_text(COMMAND)).to_have_count(0)


def test_a_friend_joins_by_the_invite_which_follows_the_tunnel(
    needs, tmp_path, browser, visit, visitors
):
    needs(shutil.which("openssl"), "openssl")
    tunnel = Installed(tmp_path)
    with tunnel.server() as server:
        host = visit(server, 1280)
        host.page.clock.install()
        host.sit(server.create("spectrum", ["human"] * 2))
        invite, public = host.page.locator(".invite"), f"{URL}/r/{host.table}"
        link = invite.get_by_role("textbox")
        expect(link).to_have_value(public)
        expect(invite.locator(".qr")).to_be_visible()
        expect(invite).not_to_contain_text(COMMAND)
        expect(host.button("Open to my Wi-Fi")).to_have_count(0)

        def expect_link(url):
            # Only once, since a clock that runs on would time the page's request out.
            host.page.clock.run_for(CHECK_EVERY)
            expect(link).to_have_value(url)

        tunnel.say(RETRYING)
        expect_link(f"{server.url}/r/{host.table}")
        expect(invite).to_contain_text("The link for distant friends is down.")
        expect(host.button("Open to my Wi-Fi")).to_be_visible()
        tunnel.say(CONNECTED)
        expect_link(public)

        visitors.append(friend := through(tunnel, browser))
        frames = []
        friend.page.on("websocket", lambda live: live.on("framereceived", frames.append))
        friend.page.goto(public)
        friend.page.get_by_label("Your name").fill("Tia")
        friend.tap("Take a seat")
        expect(host.stage).to_contain_text("Tia")
        expect(friend.stage).to_be_visible()
        until(lambda: friend.page.wait_for_timeout(10) or frames)
