import json

import pytest

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.engine.options import box_in
from prismbox.engine.registry import find
from tests.playing import finished

TILES = find("spectrum").component_list()
LIST = "piece,value,count\nred,10,20\nblue,-5,20\nwhite,0,2\nx-3,,6\npass-left,,6\n"
LINE = "20 red 10, 20 blue -5, 2 white 0, 6 x-3, 6 pass-left"


def read(content):
    return TILES.from_file(content if isinstance(content, bytes) else content.encode(), "own.csv")


@pytest.mark.parametrize(
    ("game_id", "options"), [("elements", {}), ("spectrum", {}), ("spectrum", {"tiles": "hazards"})]
)
def test_an_unedited_list_plays_the_same_game(game_id, options):
    game = prismbox.load(game_id, **options)
    own = prismbox.load(game_id, components=game.component_list().as_csv(game.box))
    played = [finished(each.new(3), 3).record()["actions"] for each in (game, own)]
    assert played[0] == played[1]


def test_a_record_holds_the_list_and_outlives_the_file(tmp_path):
    (path := tmp_path / "own.csv").write_text(LIST, encoding="utf-8")
    state = finished(prismbox.load("spectrum", components=path, rounds=1).new(1), 1)
    path.unlink()
    record = json.loads(json.dumps(state.record()))
    assert record["options"]["components"] == LINE
    assert prismbox.replay(record).result == state.result


def test_text_is_never_taken_for_a_file(tmp_path):
    (path := tmp_path / "own.csv").write_text(LIST, encoding="utf-8")
    with pytest.raises(BadInput, match="takes the list itself"):
        prismbox.load("spectrum", components=str(path))


@pytest.mark.parametrize(
    "saved",
    [
        LIST.encode("utf-8-sig"),
        LIST.replace(",", "\t").encode("utf-16"),
        LIST.replace("\n", "\r\n").replace(",", ";"),
        LIST.replace("\n", "\r").upper(),
        "sep=;\n" + LIST.replace(",", ";").replace("20\n", "20,00\n"),
        "Tiles, second draft,,\n,,\n" + LIST.replace("\n", "\n,,\n\n") + "Total,,54\n,,54\n",
        LIST.replace("-5", "\N{MINUS SIGN}5").replace("x-3", "× -3").replace("s-l", "s l"),
        "Notes,Copies,Colour,Points\n,6,pass-left,\n,6,x,-3\nnew,2,white,0\n,20,blue,-5\n"
        ",12,red,10\n,8,red 10,\n,0,green,10\n",
        LINE.replace(", ", ",\n"),
    ],
    ids=range(9),
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == LINE


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        *((cells, "+50") for cells in ("+50,", "+ 50,", "'+50,", "add,50", "Plus 50,", "+50,50")),
        # A spreadsheet takes +50 for a number, and saves it so.
        *((cells, "+50") for cells in ("50,", "50.00,", '"=""+50""",', "+,50", "+50,0")),
        *(
            (cells, "-50")
            for cells in ("-50,", "\N{MINUS SIGN}50,", "(50),", "add,-50", "minus,50")
        ),
    ],
)
def test_a_modifier_that_adds_is_read_however_it_was_saved(cells, name):
    line = read(f"piece,value,count\nPink,10,9\n{cells},4\n")
    assert line == f"9 pink 10, 4 {name}" == read(line)
    written = TILES.as_csv(box_in(line))
    assert (written.splitlines()[-1], read(written)) == (f"add,{int(name)},4", line)


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (LIST.replace("blue", "bleu"), "Line 3: .*Did you mean 'blue'"),
        (LIST.replace("-5", "2.5"), "Line 3: The value should be a whole number, not '2.5'"),
        (LIST.replace("-5", "1.000"), "Line 3: The value should be a whole number"),
        (LIST.replace("-5", ""), "Line 3: This blue tile has no value"),
        (LIST.replace("-5", "1000"), "worth -999 to 999"),
        (LIST.replace("blue", "#REF!"), "Line 3: There is no colour or modifier '#ref!'"),
        (LIST.replace("blue", ""), "Line 3: It names no piece"),
        (LIST.replace("0,2\n", "0,\n"), "Line 4: It gives no count"),
        (LIST.replace("0,2\n", "0,-2\n"), "Line 4: A count cannot be negative"),
        (LIST.replace("x-3", "x11"), "-10 to 10, not x11"),
        (LIST.replace("x-3", "+1000"), "Line 5: A modifier adds or takes away 1 to 999, not 1000"),
        (LIST.replace("x-3", "+0"), "1 to 999, not 0"),
        (LIST.replace("x-3,", "+5,7"), "two values, [+]5 and 7"),
        (LIST + "red,10,80\n", "Line 7: It makes 100 of red 10, and 99 is the limit"),
        (LIST + "red,1,99\nred,2,99\n", "240 tiles .* limits are 200"),
        (LIST.partition("\n")[2], "needs a header row"),
        ("piece,value,count\n", "no pieces"),
        ("", "empty"),
        (b"PK\x03\x04", "Save it as CSV"),
        (LIST * 2000, "larger than 64 KB"),
    ],
    ids=lambda each: str(each)[-16:],
)
def test_what_is_wrong_is_named(saved, said):
    with pytest.raises(BadInput, match=f"own.csv: .*{said}"):
        read(saved)


@pytest.mark.parametrize(
    ("game_id", "options", "said"),
    [
        ("spectrum", {"players": 6, "stack": 8}, r"6 players × 8 \+ 7 .* = 55, and there are 52"),
        ("spectrum", {"components": LINE, "players": 5}, "5 players × 3 = 15, and there are 12"),
        ("spectrum", {"components": "38 red 1, 15 x2", "players": 5}, "bonus round: 4 .* = 39"),
        ("spectrum", {"stack": 2}, "A hand of 3 cannot be drawn from a stack of 2"),
        ("elements", {"components": "20 red, 9 white"}, r"4 players × 5 \+ 1 .* = 21, .* has 20"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_sum(game_id, options, said):
    with pytest.raises(BadInput, match=said):
        prismbox.load(game_id, **options)
