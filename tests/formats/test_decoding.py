"""Short files in every documented encoding are read rightly or refused by line, never misread."""

import io
import json
import re
from random import Random

import pytest

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.formats import record_file
from prismbox.formats.decoding import decode, plain_text
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.notes.files import text_in

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]
DOCUMENTED = [*UNICODE, "cp1252"]
FILES = 150
NAMES = [
    "Zoë",
    "José",
    "Søren",
    "Jürgen",
    "Ann\u2019s",
    "Ñu",
    "É",
    "Łucja",
    "波",
    "A\xa0B",
    "Œuf – 2",
]
ANSWERS = [
    ("N", "K", "sky blue"),
    ("3", "3", "grey"),
    ("A", "12", "red"),
    ("G9", "yellow"),
    ("E4", "nothing"),
    ("4", "absorbed"),
]


def saved(write, encoding):
    """Yields seeded texts that the encoding can hold, each with its bytes."""
    rng, count = Random(encoding), 0
    while count < FILES:
        text = write(rng).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
        if (raw := text.encode(encoding, errors="ignore")).decode(encoding) == text:
            count += 1
            yield text, raw


def notes(rng):
    gap = rng.choice([" ", ",", "\t", " – ", "–", "—", "\xa0", " → ", "→", "»", " · ", " × "])
    start = rng.choice(["", "", "• ", "•", "– ", "» ", "{}.\xa0"])
    quotes = rng.choice(["{}", "{}", "“{}”", "\u2018{}\u2019", "«{}»"])
    end = rng.choice(["", "", " # café", " (sûr)"])
    title = rng.choice(["", "", "Café\n", "Zoë\u2019s game\n", "Jürgen & Søren\n"])
    case = rng.choice([str, str.lower])
    return title + "\n".join(
        start.format(number) + case(gap.join([*places, quotes.format(colour)])) + end
        for number, (*places, colour) in enumerate(rng.sample(ANSWERS, rng.randint(1, 4)), 1)
    )


@pytest.mark.parametrize("encoding", [*DOCUMENTED, "mac-roman"])
def test_notes_are_read_rightly_or_refused_by_line(encoding):
    pieces, refusals = pieces_in_play(True, True), []
    for text, raw in saved(notes, encoding):
        expected = read_notes(text, pieces)
        try:
            assert read_notes(text_in(io.BytesIO(raw)), pieces) == expected, text
        except BadInput as error:
            refusals.append(str(error))
    assert all(re.search(r"[Ll]ine \d", each) for each in refusals)
    assert len(refusals) <= FILES // 20


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_an_answer_whose_byte_order_is_misjudged_is_refused(encoding):
    text = "a\xa012\xa0\u2018red\u2019".encode("utf-16-le").decode("utf-16-be")
    with pytest.raises(BadInput, match="Line 1: "):
        text_in(io.BytesIO(f"\N{BYTE ORDER MARK}{text}".encode(encoding)))


@pytest.mark.parametrize("encoding", DOCUMENTED)
def test_a_list_of_components_keeps_its_signs(encoding, tmp_path):
    def tiles(rng):
        title = rng.choice(["", f"{rng.choice(NAMES)}\n"])
        minus, times, space = rng.choice("-−–—"), rng.choice("x×"), rng.choice(["", " ", "\xa0"])
        rows = f"piece,value,count\nred,{minus}{space}10,60\n{times}{space}2,,20"
        return title + rows.replace(",", rng.choice(",;\t"))

    for text, raw in saved(tiles, encoding):
        (path := tmp_path / "tiles.csv").write_bytes(raw)
        assert prismbox.load("spectrum", components=path).box == {"red -10": 60, "x2": 20}, text


@pytest.mark.parametrize("encoding", DOCUMENTED)
def test_a_record_keeps_its_players_names(encoding):
    def record(rng):
        names = rng.sample(NAMES, rng.randint(1, 3))
        return json.dumps({"names": names}, ensure_ascii=False, indent=rng.choice([None, 1]))

    for text, raw in saved(record, encoding):
        assert record_file.parse(raw) == json.loads(text)


@pytest.mark.parametrize("encoding", DOCUMENTED)
def test_a_study_keeps_its_title(encoding):
    def study(rng):
        title = rng.choice([" – ", " → ", " ×2 ", " −10 "]).join(rng.sample(NAMES, 2))
        return f'game = "clues"\ntitle = "{title}"' + rng.choice(["", "\n", "\n\x1a"])

    for text, raw in saved(study, encoding):
        assert plain_text(raw, 1024, "").splitlines() == text.rstrip("\x1a").splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_whole_of_a_long_file_decides_its_encoding(encoding):
    text = "0, " * 200_000 + '"Zoë"'
    assert decode(text.encode(encoding)) == text
