"""Root's backup and restore of the documented systemd service, which runs as another user."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import ROOT, Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.geteuid() != 0, reason="Only root can act as a second user."),
]

SERVICE = 61234  # among systemd's dynamic users
INSTALLED = Path(sys.executable).parent
# It may read anything, since Python may be in root's home. It writes only what it owns.
AS_SERVICE = [
    *("setpriv", f"--reuid={SERVICE}", f"--regid={SERVICE}", "--clear-groups"),
    *("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"),
    # Otherwise `access`, with which Alembic looks for its scripts, ignores that capability.
    "--securebits=+no_setuid_fixup",
]


@pytest.fixture
def state(tmp_path):
    """As systemd makes it: a link to a folder of the service's."""
    (private := tmp_path / "private" / "prismbox").mkdir(parents=True)
    os.chown(private, SERVICE, SERVICE)
    (tmp_path / "state").symlink_to(private)
    return tmp_path / "state"


@pytest.fixture
def service(needs, state):
    needs(shutil.which("setpriv"), "setpriv")
    with Server(state, command=[*AS_SERVICE, INSTALLED / "prismbox"]) as running:
        yield running


def owners_in(folder):
    return {(each.stat().st_uid, each.stat().st_gid) for each in folder.rglob("*")}


def test_the_service_opens_what_root_restores(service, state, command, tmp_path):
    caller, _ = service.party("clues", 2)
    before = caller.look()
    assert command("backup", "friday.db", "--db", service.db).returncode == 0
    service.stop()
    for file in state.iterdir():
        file.unlink()
    assert command("restore", "friday.db", "--db", service.db).returncode == 0
    service.start()
    assert caller.look() == before
    assert service.party("clues", 2)
    assert owners_in(state) == {(SERVICE, SERVICE)}
    assert {file.stat().st_mode & 0o777 for file in state.iterdir()} == {0o600}


def test_root_gives_away_new_folders_too_but_not_a_backup(service, state, command):
    # A killed server leaves its -wal and -shm files, and a stopped one none.
    for name, end in (("killed.db", service.kill), ("stopped.db", service.stop)):
        end()
        assert command("backup", state / name, "--db", service.db).returncode == 0
        assert ((state / name).stat().st_uid, (state / name).stat().st_mode & 0o777) == (0, 0o600)
        (state / name).rename(state.parent / name)
        assert owners_in(state) == {(SERVICE, SERVICE)}
        service.start()
    assert command("restore", "stopped.db", "--db", state / "a" / "b" / "new.db").returncode == 0
    assert owners_in(state) == {(SERVICE, SERVICE)}


def test_the_documented_backup_and_restore_serve_the_service(service, state, tmp_path):
    page = (ROOT / "docs" / "hosts" / "hosting.md").read_text(encoding="utf-8")
    home = re.search(r"(?m)^Environment=PRISMBOX_HOME=(\S+)", page)[1]
    blocks = re.findall(r"(?s)```sh\n(.*?)```", page)
    backup, restore = (block for block in blocks if home in block)
    systemctl = {"systemctl stop prismbox": service.stop, "systemctl start prismbox": service.start}

    def follow(block):
        for line in block.splitlines():
            if line in systemctl:
                systemctl[line]()
            else:
                typed = line.replace(home, str(state)).replace("/opt/prismbox/bin", str(INSTALLED))
                subprocess.run(typed, shell=True, cwd=tmp_path, check=True)

    kept = service.create("clues", ["human", "human"])
    follow(backup)
    later = service.create("clues", ["human", "human"])
    follow(restore)
    assert (kept.join().seat, later.ask("GET").status_code) == (1, 404)
