"""The commands, with their input piped in."""

import json

import pytest

import prismbox
from prismbox.engine.registry import find
from prismbox.games import waves
from tests.games.waves.mines import MINE
from tests.pairs import OPTIONS
from tests.playing import GAMES, finished, legal, play


def assert_one_message(ran, message):
    assert (ran.returncode, ran.stdout) == (2, "")
    assert message in ran.stderr
    assert ran.stderr.count("\n") == 1


def only_save(home, folder="saved"):
    (path,) = (home / folder).glob("*.json")
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play wavs", "Did you mean 'waves'?"),
        ("demo elemnts", "Did you mean 'elements'?"),
        ("rules spectre", "Did you mean 'spectrum'?"),
        ("play clues --set nosie=8", "Did you mean 'noise'?"),
        ("play clues --set noise=loud", "takes 0 to 64, not 'loud'"),
        ("play clues --set noise", "--set noise=VALUE"),
        ("play clues --bots esy", "Did you mean 'easy'?"),
        ("play clues --bots master", "Choose from random, novice, beginner, easy, medium"),
        ("play clues --bots easy,easy,easy,easy", "is for 2 to 4"),
        ("play clues --bots easy --set players=3", "You set players=3"),
        ("play clues --people 0", "--people takes"),
        ("play clues --people a,A", "different name"),
        ("resume", "no unfinished game"),
        ("resume nowhere.json", "Cannot read nowhere.json: no such file"),
    ],
)
def test_bad_input_exits_2_with_one_message(run, arguments, message):
    assert_one_message(run(*arguments.split()), message)


def test_the_demo_narrates_all_four_games_and_repeats_with_a_seed(run):
    ran = run("demo", "--seed", 1, env={"PYTHONIOENCODING": "cp1252", "PYTHONHASHSEED": "1"})
    assert ran.returncode == 0
    assert all(find(game_id).title in ran.stdout for game_id in GAMES)
    assert ran.stdout.count("Game over.") == 4
    assert run("demo", "--seed", 1, env={"PYTHONHASHSEED": "2"}).stdout == ran.stdout
    assert run("demo", "clues").stdout.count("Game over.") == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_rules_lists_every_option(run, game_id):
    shown = run("rules", game_id).stdout
    assert all(f"{name}=" in shown for name in find(game_id).declared())


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_the_engines_own_actions_can_be_piped_in(run, home, game_id):
    game = prismbox.load(game_id, players=2)
    state, bot = game.new(8), prismbox.bot("random", game, seed=1)
    while not state.is_over:
        play(state, bot.choose(state.perspective(state.to_act[0])))
    typed = [step["action"] for step in state.record()["actions"]]
    assert run("play", game_id, "--people", 2, "--seed", 8, typed=typed).returncode == 0
    assert only_save(home, "finished")["actions"] == state.record()["actions"]


def test_an_illegal_move_gets_one_message_and_the_game_goes_on(run, home):
    ran = run("play", "waves", typed=["12", "12", "x" * 10_000, "e4"])
    refusal, too_long, _, farewell = ran.stderr.splitlines()
    assert "costs no turn" in refusal
    assert "longer than 500" in too_long
    assert (ran.returncode, farewell) == (0, "The game is saved. Go on with: prismbox resume")
    assert [step["action"] for step in only_save(home)["actions"]] == ["wave 12", "cell E4"]


def test_moves_may_be_piped_as_windows_saves_them(run, home):
    run("play", "waves", typed=b"\xef\xbb\xbf12\r\n\xff\xfe\r\n  E4 \r\n")
    assert [step["action"] for step in only_save(home)["actions"]] == ["wave 12", "cell E4"]


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("", {"players": 1}),
        ("--bots easy", {"players": 2, "master": "player"}),
        ("--bots easy,random", {"players": 3, "master": "computer"}),
        (
            "--set players=3 --set master=player --set Diamond=yes",
            {"master": "player", "diamond": True},
        ),
    ],
)
def test_waves_is_solo_unless_told_otherwise(run, home, arguments, options):
    run("play", "waves", *arguments.split())
    assert only_save(home)["options"].items() >= options.items()


def test_a_quiz_master_builds_and_then_watches(run):
    ran = run(
        "play", "waves", "--set", "players=3", "--set", "master=player", typed=waves.actions(MINE)
    )
    assert "handed in a solution: right!" in ran.stdout


@pytest.mark.slow
def test_the_menu_offers_every_game_and_those_left_unfinished(run):
    run("play", "waves", typed=["12"])
    ran = run("play", typed=["9", "wavs", "5"])
    assert all(find(game_id).title in ran.stdout for game_id in GAMES)
    assert "Did you mean 'waves'?" in ran.stderr
    assert "You sent wave 12" in ran.stdout
    assert run("play").returncode == 0


def test_a_saved_copy_is_a_record_and_is_never_changed_by_playing_on(run, tmp_path):
    ran = run("play", "clues", "--seed", 2, "--set", "games=2", typed=["1", "save My game.json"])
    assert 'prismbox resume "My game.json"' in ran.stderr
    path = tmp_path / "My game.json"
    kept = path.read_bytes()
    assert not prismbox.replay(json.loads(kept)).is_over
    assert "Game over." in run("resume", path, typed=["red blue clear white"] * 2).stdout
    assert path.read_bytes() == kept


def test_save_overwrites_nothing_but_a_saved_game(run, tmp_path):
    (tmp_path / "essay.txt").write_text("mine", encoding="utf-8")
    ran = run("play", "waves", typed=["save essay.txt", "save no/such.json", "save a", "save a"])
    assert "essay.txt exists and is not a saved game" in ran.stderr
    assert "Cannot save to 'no/such.json'" in ran.stderr
    assert ran.stderr.count("Saved.") == 2
    assert (tmp_path / "essay.txt").read_text(encoding="utf-8") == "mine"


def test_with_no_data_folder_the_game_is_kept_in_the_current_one(run, home, tmp_path):
    home.write_text("a file, where the folder should be", encoding="utf-8")
    ran = run("play", "waves", typed=["12"])
    (path,) = tmp_path.glob("waves-*.json")
    assert f"prismbox resume {path.name}" in ran.stderr
    assert "You sent wave 12" in run("resume", path).stdout


def test_names_stay_text(run):
    ran = run("play", "elements", "--people", "[red]x[/red],{} :smile:", typed=["end"] * 2)
    assert "Over to [red]x[/red]." in ran.stdout
    assert "{} :smile: drew." in ran.stdout
    assert_one_message(run("play", "clues", "--people", "a\x1b[2J,b"), "printable")


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_names_stay_text_when_a_game_is_saved_and_resumed(run, home, game_id):
    names = ['<script>"$&"', "[bold]{x}=1+1", "'; DROP TABLE", "שרה ليلى"]
    options = OPTIONS.get(game_id, {})
    state = prismbox.load(game_id, players=4, **options).new(8)
    for _ in range(6):
        play(state, legal(state)[0])
    typed = [step["action"] for step in state.record()["actions"]]
    flags = ["--people", ",".join(names), *(f"--set={k}={v}" for k, v in options.items())]
    begun = run("play", game_id, *flags, "--seed", 8, typed=typed[:4])
    resumed = run("resume", typed=typed[4:])
    for ran in (begun, resumed):
        assert [name for name in names if name not in ran.stdout] == []
    saved = only_save(home)
    assert [seat["name"] for seat in saved["table"]["seats"]] == names
    assert [step["action"] for step in saved["actions"]] == typed


def test_resigning_ends_a_duel(run):
    assert "Bot B won" in run("play", "waves", "--bots", "easy", typed=["resign"]).stdout


@pytest.fixture
def record():
    return json.dumps(finished(prismbox.load("elements").new(1)).record())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_opens_as_editors_save_it(run, home, tmp_path, record, encoding):
    text = json.dumps(json.loads(record) | {"comment": "café"}, indent=2, ensure_ascii=False)
    (tmp_path / "game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert "Game over." in run("resume", "game.json").stdout
    assert not home.exists()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "is cut short or damaged"),
        (lambda text: "", "is empty"),
        (lambda text: "12\ne4\n", "not a game record"),
        (lambda text: "[" * 100_000, "not a game record"),
        (lambda text: text + " " * 10_000_000, "larger than 10 MB"),
        (
            lambda text: text.replace('"end"', '"lay red"', 1),
            "'lay red', fails. 'lay red' is not an action here",
        ),
        (lambda text: text[:-1] + ', "table": {"seats": 3}}', "Its 'table' should give"),
    ],
)
def test_a_damaged_record_gets_one_message(run, tmp_path, record, damage, message):
    (tmp_path / "game.json").write_text(damage(record), encoding="utf-8")
    assert_one_message(run("resume", "game.json"), message)
