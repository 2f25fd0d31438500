"""`prismbox waves referee`."""

import re

import pytest


def test_it_writes_one_file_that_needs_no_other_and_replaces_its_own(run, tmp_path):
    path = tmp_path / "referee.html"
    ran = run("waves", "referee")
    assert (ran.returncode, ran.stdout.strip()) == (0, "referee.html")
    page = path.read_text(encoding="utf-8")
    assert "Jason Miller" in page
    assert "Permission is hereby granted" in page
    assert re.findall(r'(?:src|href)="(?!data:)|url\((?!#)|@import|"/(?:page|api)/', page) == []

    path.write_text(page[:2000], encoding="utf-8")
    assert run("waves", "referee", "--out", path).returncode == 0
    assert path.read_text(encoding="utf-8") == page
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("index.html", "is not a Referee page"),
        (".", "names a folder"),
        ("site/", "names a folder"),
        ("site/index.html", "there is no folder site"),
        ("x" * 300, "Cannot write"),
    ],
    ids=["another's file", "folder", "new folder", "no folder", "long name"],
)
def test_a_path_that_will_not_do_is_refused_and_nothing_changes(run, tmp_path, out, cause):
    own = tmp_path / "index.html"
    own.write_text("<h1>My page</h1>", encoding="utf-8")
    ran = run("waves", "referee", "--out", out)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert cause in ran.stderr
    assert list(tmp_path.iterdir()) == [own]
    assert own.read_text(encoding="utf-8") == "<h1>My page</h1>"
