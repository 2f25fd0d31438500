def test_the_list_is_written_edited_and_played(run, tmp_path):
    assert run("components", "spectrum", "--out", "own.csv").stdout == "own.csv\n"
    path = tmp_path / "own.csv"
    written = path.read_text(encoding="utf-8")
    assert written.startswith("piece,value,count\nred,10,1\n")
    edited = written.replace("red,10,1", "red,15,4").replace("x5", "x3")
    path.write_text(edited, encoding="utf-8")

    played = run("play", "spectrum", "--set", "components=own.csv", "--seed", "1")
    assert "a list of 55 tiles and 18 modifiers" in played.stdout

    again = run("components", "spectrum", "--out", "own.csv")
    assert (again.returncode, "exists" in again.stderr) == (2, True)
    assert path.read_text(encoding="utf-8") == edited


def test_a_game_with_no_list_says_so(run):
    ran = run("components", "waves")
    assert (ran.returncode, "has no list of components" in ran.stderr) == (2, True)
