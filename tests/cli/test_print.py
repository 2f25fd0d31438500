"""`prismbox print`. tests/browser/printing/test_print.py prints what it writes."""

import re


def test_it_writes_one_file_that_needs_no_other_and_replaces_only_its_own(run, tmp_path):
    ran = run("print", "Elements")
    assert (ran.returncode, ran.stdout.strip()) == (0, "elements-print.html")
    path = tmp_path / "elements-print.html"
    page = path.read_text(encoding="utf-8")
    assert "Daniel Wilkins" in page
    assert re.findall(r'(?:src|href)="(?!data:)|url\(|@import|"/(?:page|api)/', page) == []

    assert run("print", "spectrum", "--out", path).returncode == 0
    assert "Game Sponge" in path.read_text(encoding="utf-8")
    path.write_text("<h1>My page</h1>", encoding="utf-8")
    assert "is not a print-and-play file" in run("print", "elements").stderr
    assert path.read_text(encoding="utf-8") == "<h1>My page</h1>"


def test_what_cannot_be_printed_is_refused_and_nothing_is_written(run, tmp_path):
    for arguments, cause in [
        ("clues", "Colorful Clues has no list of components"),
        ("spectrum --set stack=15", "= 67, and there are 52"),
    ]:
        ran = run("print", *arguments.split())
        assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
        assert cause in ran.stderr
    assert list(tmp_path.iterdir()) == []
