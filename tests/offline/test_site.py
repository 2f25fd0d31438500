"""The command `prismbox site`, and the folder that it writes."""

import gzip
import json
import re
import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from prismbox.engine.errors import BadInput
from prismbox.offline.site import downloads
from prismbox.offline.site.build import checked_server
from prismbox.offline.site.folder import LIST, write_folder
from tests.offline.hosting import rebuild, site_in
from tests.playing import GAMES
from tests.serving import ROOT


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_build_replaces_the_last_ones_files_and_leaves_all_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"games.example.org")
    write_folder(tmp_path, {"index.html": b"old", "gone/old.js": b"old"})
    write_folder(tmp_path, {"index.html": b"new"})
    assert files_in(tmp_path) == {
        "CNAME": b"games.example.org",
        "index.html": b"new",
        LIST: b"index.html",
    }
    assert not (tmp_path / "gone").exists()


def test_a_build_overwrites_nothing_else_and_deletes_nothing_outside(tmp_path):
    (folder := tmp_path / "site").mkdir()
    for path in (folder / "manifest.json", tmp_path / "notes.txt"):
        path.write_bytes(b"mine")
    with pytest.raises(BadInput, match=r"manifest\.json exists, and is not from `prismbox site`"):
        write_folder(folder, {"index.html": b"", "manifest.json": b""})
    assert files_in(folder) == {"manifest.json": b"mine"}
    (folder / LIST).write_text(f"../notes.txt\n{tmp_path / 'notes.txt'}\n", encoding="utf-8")
    write_folder(folder, {"index.html": b""})
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--out", "pyproject.toml"], "is a file"),
        (["--out", "web/src"], "index.html exists"),
        (["--out", ""], "--out takes a folder"),
        (["--out", "unmade", "--server", "javascript:alert(1)"], "--server takes an address"),
    ],
)
def test_a_bad_argument_is_refused_before_the_build(arguments, cause, monkeypatch):
    from prismbox.cli.app import app

    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("prismbox.offline.site.build.site_files", pytest.fail)
    with pytest.raises(BadInput, match=cause):
        app(["site", *arguments], standalone_mode=False)


def test_a_servers_address_is_a_plain_web_address():
    assert checked_server("https://example.org/games") == "https://example.org/games/"
    assert checked_server("http://[::1]:7747/") == "http://[::1]:7747/"
    for address in (
        "",
        "example.org",
        "https://",
        "https://a:b@x.org",
        "https://x.org?a",
        "http://x:y",
    ):
        with pytest.raises(BadInput, match="--server takes"):
            checked_server(address)


def test_a_download_that_is_not_the_pinned_file_is_refused_and_not_kept(tmp_path, monkeypatch):
    def download(pin, folder):
        (tmp_path / folder / "numpy.whl").write_bytes(b"another file")
        return subprocess.CompletedProcess([], 0)

    monkeypatch.setattr(downloads, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(downloads, "_download", download)
    with pytest.raises(BadInput, match="SHA-256 differs"):
        downloads.fetch(downloads.NUMPY)
    assert files_in(tmp_path) == {}


def test_the_same_parts_give_the_same_site_and_a_change_leaves_python_as_it_is(site, tmp_path):
    built = files_in(site_in(site))
    rebuild(site, tmp_path)
    assert files_in(site_in(tmp_path)) == built
    rebuild(site, tmp_path, "https://example.org/")
    (new,) = files_in(site_in(tmp_path)).keys() - built.keys()
    assert re.fullmatch(r"page/app-\w+\.js", new)


def test_it_is_within_12_mb_and_names_no_folder_of_this_computer(site):
    built = files_in(site_in(site))
    assert sum(map(len, built.values())) < 12e6
    for path, content in built.items():
        whole = gzip.decompress(content) if path.endswith(".bin") else content
        assert not any(bytes(folder) in whole for folder in (ROOT, site.parent)), path


def test_it_has_the_core_and_the_solver_but_no_server(site):
    (packed,) = site_in(site).glob("python/prismbox-*")
    names = ZipFile(BytesIO(gzip.decompress(packed.read_bytes()))).namelist()
    assert "prismbox/games/waves/solver/compiler/kernels.wasm" in names
    assert "prismbox/tables/core.pyc" in names
    assert [name for name in names if re.match("prismbox/(server|cli|lab)/", name)] == []


def test_it_ships_each_licence_and_each_games_credit(site):
    page = (site_in(site) / "licences.html").read_text(encoding="utf-8")
    texts = dict(re.findall(r"<summary>(.*?)</summary><pre>(.*?)</pre>", page, re.S))
    assert "Mozilla Public License" in texts[str(downloads.PYODIDE)]
    assert "NumPy Developers" in texts[str(downloads.NUMPY)]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python, in Pyodide"]
    assert "Vivek Joshy" in texts["OpenSkill"]
    assert {"prismbox", "chardet", "Preact", "Workbox", "idb", "Comlink"} <= texts.keys()
    assert {"MessageFormat", "pyicumessageformat"} <= texts.keys()
    assert min(map(len, texts.values())) > 500
    assert (page.count("<dt "), "Daniel Wilkins" in page) == (len(GAMES), True)


def test_its_manifest_has_icons_of_the_sizes_that_it_says(site):
    manifest = json.loads((site_in(site) / "manifest.json").read_bytes())
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(site_in(site) / icon["src"]).size) == icon["sizes"]


def test_the_workflow_passes_actionlint(needs):
    needs(shutil.which("actionlint"), "actionlint")
    workflows = sorted((ROOT / ".github" / "workflows").iterdir())
    ran = subprocess.run(["actionlint", *workflows], capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stdout, len(workflows) > 0) == (0, "", True)
