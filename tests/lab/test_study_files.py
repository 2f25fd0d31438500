import pytest

from prismbox.engine.errors import BadInput
from prismbox.lab.study.reader import built_in, read_study
from tests.playing import GAMES

STUDY = """\
game = "elements"
title = "Gifts \N{EN DASH} or none"
players = [3, 4]
bots = ["easy", "medium"]
games = 12

[baseline]
hand_limit = 7

[variants."No gifts"]
give_blacks = false
negate = "spend"

[[question]]
ask = "Is it fairer?"
measures = ["last_mover_wins"]
against = "Baseline"
"""


@pytest.fixture
def read(tmp_path):
    def read(content, **more):
        path = tmp_path / "study.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_study(str(path), **more)

    return read


def gist(study):
    tables = [(each.variant, each.key, each.games) for each in study.tables]
    return study.title, tables, study.questions


def test_each_variant_plays_at_each_player_count_and_level(read):
    tables = read(STUDY).tables
    assert [(each.variant, each.game.players, each.played_by) for each in tables] == [
        (variant, players, played_by)
        for variant in ("Baseline", "No gifts")
        for players in (3, 4)
        for played_by in ("easy bots", "medium bots", "one medium bot against easy bots")
    ]
    assert {(each.game.hand_limit, each.games, each.seed) for each in tables} == {(7, 12, 1)}
    assert {(each.games, each.seed) for each in read(STUDY, size=5, seed=0).tables} == {(5, 0)}


def test_a_sweep_makes_a_variant_of_each_combination_but_the_baseline(read):
    study = read(
        'game = "clues"\n[sweep]\nnoise = [12, 20]\ndark_blue = [true, false]\nplayers = 2'
    )
    assert [*dict.fromkeys(table.variant for table in study.tables)] == [
        "Baseline",
        "noise=12, dark_blue=off",
        "noise=20, dark_blue=on",
        "noise=20, dark_blue=off",
    ]
    assert {table.game.players for table in study.tables} == {2}


@pytest.mark.parametrize("bots", ['"medium,easy,easy"', '["medium", "easy", "easy"]'])
def test_a_line_up_sets_the_player_count(read, bots):
    (table,) = read(f'game = "elements"\nbots = {bots}').tables
    assert [bot.level for bot in table.bots] == ["medium", "easy", "easy"]


@pytest.mark.parametrize(
    "saved",
    [
        STUDY.encode("utf-8-sig"),
        STUDY.encode("utf-16"),
        STUDY.encode("cp1252"),
        STUDY.replace("\n", "\r\n"),
        STUDY.replace("\n", "\r"),
        STUDY.replace("\n", "\n\n;;\n"),
        f"My first study\nDraft 2: for Friday\n\n{STUDY}",
        STUDY.replace("false", "FALSE").replace("hand_limit", "Hand-Limit").replace("spe", "SPE"),
        STUDY.replace('game = "elements"', 'GAME = "Elements"').replace("[base", "[Base"),
        STUDY.replace('"spend"', "“spend”").replace(" = 7", "\N{NO-BREAK SPACE}= 7"),
        STUDY.replace("3, 4", "3; 4").replace("false", "off").replace('"spend"', "spend"),
        STUDY.replace('[variants."No gifts"]', "[variants.No gifts]"),
        STUDY.replace('[variants."No gifts"]', '[[variant]]\nname = "No gifts"'),
    ],
    ids=lambda saved: str(len(saved)),
)
def test_it_reads_the_same_however_it_was_saved_or_typed(read, saved):
    assert gist(read(saved)) == gist(read(STUDY))


def test_a_list_of_components_is_found_beside_the_study_by_a_windows_path(read, tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists" / "new.csv").write_text("card,count\nred,40\nwhite,3\n", encoding="utf-8")
    study = read('game = "elements"\n[sweep]\ncomponents = ["", "lists\\new.csv"]')
    assert study.tables[-1].variant == "components='lists/new.csv'"
    assert study.tables[-1].game.box == {"red": 40, "white": 3}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[baseline]\nhand_limt = 7", r"In \[baseline\].*Did you mean 'hand_limit'"),
        ("[variants.A]\nnegate = 'spent'", "In variant 'A'.*Did you mean 'spend'"),
        ("[sweep]\nhand_limit = [5, 13]", "takes 0, or 5 to 12, not 13"),
        ("[sweep]\nhand_limit = []", "The list is empty"),
        ("bots = ['medum']", "Did you mean 'medium'"),
        ("playres = 3", "Did you mean 'players'"),
        ("players = 9", "2 to 8, not 9"),
        ("players = 4\nbots = 'easy,medium'", "2 bots, but players is 4"),
        ("hand_limit = 7", r"goes under \[baseline\]"),
        ("games = 0", "from 1 to 1,000,000, not 0"),
        ("games = 400000", "1,200,000 games, and the limit is 1,000,000"),
        ("skill = 'medium'", "two levels"),
        ("[variants.A]\none_bot = 'never attack'", "Did you mean 'never attacks'"),
        ("[variants.baseline]\nreshuffle = true", "Two variants are named"),
        (f"[variants.{'x' * 61}]", "1 to 60 printable"),
        ("[variants.A]\nplayers = 8\nstarting_hand = 11", r"'A'.*8 players × 11 \+ 1 .* = 89"),
        ("[variants.A]\ncomponents = 'gone.csv'", "Cannot read .*gone.csv"),
        ("[[question]]\nask = 'Why?'\nmeasures = 'lenght'", "question 1.*Did you mean 'length'"),
        ("[[question]]\nask = 'Why?'\nmeasures = 'ties'\nagainst = 'B'", "no variant 'B'"),
        ("[baseline]\nhand_limit = = 7", "Line 3, 'hand_limit = = 7', is not valid TOML"),
        ("seed = " + "[" * 5000, "nested too deeply"),
        ("#" * 70_000, "larger than 64 KB"),
        (
            "[sweep]\nhand_limit = [5,6,7,8,9,10,11,12]\nstarting_hand = [1,2,3,4,5,6,7]\n"
            "reshuffle = [true, false]",
            "112 variants, and the limit is 100",
        ),
    ],
    ids=lambda text: text[:24],
)
def test_what_is_wrong_is_named(read, text, said):
    with pytest.raises(BadInput, match=f"study.toml: .*{said}"):
        read(f'game = "elements"\n{text}')


@pytest.mark.parametrize(
    ("text", "said"),
    [("", "empty"), ("seed = 1", "names no game"), ("game = 'elemnts'", "mean 'elements'")],
)
def test_it_must_name_a_game(read, text, said):
    with pytest.raises(BadInput, match=said):
        read(text)


def test_every_game_has_a_built_in_study_at_two_levels():
    assert list(built_in()) == sorted(GAMES)
    for name in GAMES:
        study = read_study(name)
        for variant in {table.variant for table in study.tables}:
            played_by = {table.played_by for table in study.tables if table.variant == variant}
            assert played_by >= {"easy bots", "medium bots"}
    with pytest.raises(BadInput, match="Did you mean 'spectrum'"):
        read_study("spectum")


QUESTION = "[[question]]\nask = 'Why?'\nmeasures = 'ties'\n"
TABLE_KEYS = ["players", "bots", "skill", "size", "tactic", "one_bot"]
KEYS = [
    *(("", key) for key in ["title", "seed", "games", "Games", "variants", *TABLE_KEYS]),
    *(
        (f"[{section}]\n", key)
        for section in ("baseline", "variants.A")
        for key in [*TABLE_KEYS, "negate", "reshuffle", "Hand-Limit", "components"]
    ),
    *(("[sweep]\n", key) for key in ["players", "bots", "one_bot", "Hand-Limit", "components"]),
    *((QUESTION, key) for key in ["variants", "against", "by", "survey"]),
    ("[[question]]\nmeasures = 'ties'\n", "ask"),
    ("[[question]]\nask = 'Why?'\n", "measures"),
    ("", "question"),
]


@pytest.mark.parametrize(("place", "key"), KEYS, ids=lambda text: text.split("\n")[0])
def test_a_refusal_names_the_key_as_it_was_typed(read, place, key):
    # An empty title is no title.
    for value in ["-1e30", '"\\u0007"', "{ easy = 0 }", *(["[]"] if key != "title" else [])]:
        with pytest.raises(BadInput) as refused:
            read(f'game = "elements"\n{place}{key} = {value}')
        said = str(refused.value).partition("study.toml: ")[2]
        assert (key if place else key.replace("variants", "variant")) in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("games = 2000000", "games takes a whole number from 1 to 1,000,000, not 2000000."),
        ("size = 2000000", "size takes a whole number from 1 to 1,000,000, not 2000000."),
        ("games = { easy = 0 }", "games for 'easy' takes a whole number"),
        ("games = { esay = 5 }", "In 'games': There is no level 'esay'."),
        ("Games = 5\ngames = 6", "twice, as 'Games' and 'games'"),
    ],
)
def test_the_number_of_games_is_refused_by_the_name_it_was_given(read, text, said):
    with pytest.raises(BadInput) as refused:
        read(f'game = "elements"\n{text}')
    assert said in str(refused.value)
