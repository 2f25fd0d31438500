"""The notes reader: however answers are written, they are read rightly or refused with a cause."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import MIXES, pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.notes.files import MAX_BYTES, text_in
from prismbox.games.waves.notes.reader import MAX_LENGTH, reading_of
from tests.conftest import REFERENCE

BASE, ALL = pieces_in_play(False, False), pieces_in_play(True, True)
THREE = ["N K sky blue", "3 3 grey", "G9 yellow"]


def read(notes, pieces=ALL):
    text = text_in(io.BytesIO(notes)) if isinstance(notes, bytes) else notes
    return [str(note.answer) for note in read_notes(text, pieces)]


def refusal(notes, pieces=BASE):
    with pytest.raises(ValueError, match=r"\.|\?") as refused:
        read(notes, pieces)
    return str(refused.value)


def test_every_same_file_gives_the_clean_answers(reference):
    def either_way(notes):
        return {(frozenset(line.split()[:2]), *line.split()[2:]) for line in read(notes, BASE)}

    clean = reference("notes/clean.txt")
    assert read(clean) == clean.splitlines()
    files = list((REFERENCE / "notes").glob("same-*"))
    assert len(files) >= 8
    for path in files:
        assert either_way(path.read_bytes()) == either_way(clean), path.name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("label", "There is no label or cell '19'"),
        ("colour", "There is no colour 'brown'. Did you mean 'black', 'orange' or 'grey'?"),
        ("no-exit", "Wave 4 has no exit"),
        ("absorbed", "Nothing is absorbed without the blackbody option"),
    ],
)
def test_every_refuse_file_gets_its_line_and_cause(reference, name, cause):
    assert refusal(reference(f"notes/refuse-{name}.txt")).startswith(f"Line 3: {cause}")


WRITTEN = {
    "N K sky blue": [
        "n-k skyblue",
        "N=>K: Sky-Blue.",
        "N ⟶ K light blue",
        "N—K ■◇",
        "N/K blue & white",
        "N ➡️ K 🔵⚪",
        "from N to K, blue and white",
        "sky blue N K",
        "N sky blue K",
        "N K \x1b[1;36msky blue\x1b[0m",
        "Ｎ\u3000Ｋ\u3000ｓｋｙ\u3000ｂｌｕｅ",  # noqa: RUF001
        "\ufeffN\u202fK\u200b sky\xadblue\u2060",
        "N â†’ K sky blue",  # noqa: RUF001
        "- N K sky blue",
        "• N K sky blue",
        "● N K ■◇ sky blue",
        "- [x] **N** `K` _sky blue_",
        "12) N K sky blue",
        "(a) N K sky blue",
        "#2 N K sky blue",
        "Turn 2: N K sky blue",
        "① N K sky blue",
        "N K sky blue // twice",
        "N K sky blue (Anna's turn)",
        "N K sky blue (blue + white)",
        "✓  N → K  sky blue",
        "N → K sky blue × draft: to 4",
        "You sent wave N: it came out at K, sky blue.",
        "Entry: N, Exit: K, Colour: sky blue",
    ],
    "1 I transparent": [
        "1 I transparent",
        "1. I clear",
        "1 i none",
        "01 I no colour",
        "1 I nothing",
    ],
    "3 3 grey": ["3. 3 grey", "3 ⇄ 3 ▲●■◇", "3 back gray", "3.0,3.0,grey", "2. 3 3 black+white"],
    "4 4 light purple": ["4 4 light-purple", "4,4,red,blue,white", "4 4 lilac", "4 4 pale violet"],
    "E 4 red": ["E 4 red", "E-4 red", "E→4 red"],
    "E4 red": [
        "e4 RED",
        "4E red",
        "cell E 4 red",
        "red at E4",
        "E4,N/A,red",
        "E4;-;red",
        "E04 ▲",
        "E4red",
        "E4 is red",
    ],
    "D5 nothing": ["D5 none", "D5: no gem", "Bot 1 asked about D5: it holds nothing."],
    "D5 transparent": ["D5 diamond", "You asked about D5: it holds the diamond."],
    "D5 absorbed": ["D5 black body", "D5 black"],
    "4 absorbed": ["4 → ∅", "4 → ∅ absorbed", "4,,absorbed", "4,NULL,absorbed", "7. 4 absorbed"],
}


@pytest.mark.parametrize("answer", WRITTEN)
def test_ways_to_write_one_answer(answer):
    assert {line: read(line) for line in WRITTEN[answer]} == {
        line: [answer] for line in WRITTEN[answer]
    }


@pytest.mark.parametrize(
    "notes",
    [
        "sep=;\nEntry;Exit;Colour\nN;K;sky blue\n3;3;grey\nG9;;yellow\n;;",
        "| # | In | Out | Colour |\n|--:|---|---|---|\n| 1 | N | K | sky blue |\n"
        "| 2 | 3 | 3 | grey |\n| 3 | G9 | | yellow |\n| 4 | | | |",
        "Colour\tExit\tEntry\nsky blue\tK\tN\ngrey\t3\t3\nyellow\t\tG9",
        '#,Player,Entry,Exit,Color,Notes\n1,"Red, A",N,K,"blue,white",see #2\n'
        "2,B,3,3,grey,not 4, surely\n3,A,G9,,yellow,",
        "Question,Answer\nwave N,K sky blue\nwave 3,3 grey\ncell G9,yellow",
        "Entry,Exit,Colour\nN,K,sky blue\n3,3,grey\n\nRow,Column,Colour\nG,9,yellow",
        "Entry,Emerges,Colour\nN,K,sky blue\n3,3,grey\nG9,,yellow",
        ",Ein,Aus,Farbe\n0,N,K,sky blue\n1,3,3,grey\n2,G9,,yellow",
        "# entry, exit, colour\nN,K,sky blue\n3,3,grey\nG9,yellow",
        "1 N K sky blue\n2 3 3 grey\n3 G9 yellow",
        "1.N K sky blue\n2.3 3 grey\n#3. 4 4 red\n4.G9 yellow\n5.",
        "#1 N K sky blue\n#2 3 3 grey\n#3 G9 yellow",
        "N K sky blue\n3. 3 grey\n#4 4 red\nG9 yellow",
        "a) N K sky blue\nb) 3 3 grey\nc) G9 yellow",
        "Kind,Entry,Exit,Colour\nwave,N,K,sky blue\nwave,3,3,grey\ncell,G,9,yellow",
        "Q1 N K sky blue\nQ2 3 3 grey\nQ3 G9 yellow",
    ],
    ids=range(16),
)
def test_tables_and_lists(notes):
    assert read(notes) == THREE


@pytest.mark.parametrize(
    "title",
    [
        "Friday game",
        "Mine 3",
        "Game 2 with the blackbody",
        "12 March 2025",
        "2025-03-12 19:30",
        "3/4/25",
        "A game at Ann's",
        "4 players",
        "Black Friday",
        "Entry Exit Colour",
        "게임 기록",
    ],
)
def test_a_title_is_passed_over_and_told(title):
    reading = reading_of(f"{title}\n\n# a comment\n-----\n4 4 red", BASE)
    assert [(note.line, str(note.answer)) for note in reading.notes] == [(5, "4 4 red")]
    assert reading.passed_over == [(1, title)] or title == "Entry Exit Colour"


BAD_LINES = {
    "19 K red": "no label or cell '19'",
    "3 Z red": "no label 'Z'",
    "K8 red": "write its labels apart: K 8",
    "NK sky blue": "write its labels apart: N K",
    "\u04154 red": "cyrillic",
    "NKblue": "no label or cell 'NKblue'",
    "four four purple": "no label or cell 'four'",
    "Anna: 4 L brwn": "no label or cell 'Anna'",
    "3 R sky bleu": "Did you mean 'sky blue'",
    "4 4 rood": "no colour 'rood'",
    "4 4 not red": "no colour 'not red'",
    "4 4 ≠ red": "no colour",
    "4 4 red or blue": "no colour",
    "4 4 blue-green": "no colour",
    "4 4 ▲ blue": "no colour",
    "4 4 red (blue?)": "two colours",
    "4 4 red +": "ingredient is missing",
    "4 4 red I think": "too many",
    "4 4 red surely": "If 'surely' is a remark",
    "~~4 4 red~~": "struck out",
    "4": "no exit",
    "4,,red": "no exit",
    "4 sky blue": "no exit",
    "4 ⇄ 4": "no colour",
    "4 vanished": "no label 'vanished'",
    "4 → ∅": "blackbody",
    "E4 absorbed": "blackbody",
    "E4": "no answer",
    "E4 green": "no cell answer 'green'",
    "E4 clear": "diamond option",
    "E4 yelow": "Did you mean 'yellow'",
    "E 4 nothing": "For the cell, write 'E4 nothing'",
    "wave E4 red": "E4 is a cell",
    "1 3 K red": "too many",
    "4 4 red, 5 5 blue": "one answer a line",
    "sky blue": "no label or cell",
}


@pytest.mark.parametrize("line", BAD_LINES)
def test_a_line_that_may_be_an_answer_is_refused_with_the_cause(line):
    message = refusal(f"Friday\nN K sky blue\n{line}\nG9 yellow")
    assert message.startswith("Line 3: ")
    assert BAD_LINES[line] in message


@pytest.mark.parametrize(
    "notes",
    [
        "1. N K sky blue\n2. 3 3 grey\n3. 4 red",
        "1 N K sky blue\n2 3 3 grey\n3 4 red",
        "#1 N K sky blue\n#2 3 3 grey\n#3 4 red",
        "No,Entry,Exit,Colour\n1,N,K,sky blue\n2,4,,red",
    ],
)
def test_a_lines_number_never_stands_in_for_a_missing_label(notes):
    assert refusal(notes).startswith("Line 3: Wave 4 has no exit")


def test_an_absorbed_wave_has_no_exit():
    assert "Write '4 absorbed'" in refusal("4 K absorbed", ALL)


def test_an_open_quote_hides_no_later_answer():
    notes = 'Entry,Exit,Colour,Notes\nN,K,sky blue,"oh\n3,3,grey\nG9,,yellow,no"'
    assert read(notes) == THREE


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n", "\x85", "\u2028", "\u2029", "\v"])
def test_lines_are_numbered_as_an_editor_shows_them(end):
    notes = read_notes(end.join(["Friday", "", *THREE, ""]), BASE)
    assert [note.line for note in notes] == [3, 4, 5]


def test_a_page_break_is_not_a_line():
    assert [note.line for note in read_notes("4 4 red\n\f\n5 5 blue", BASE)] == [1, 3]


@pytest.mark.parametrize("mark", ["", "\N{BYTE ORDER MARK}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_files(encoding, mark):
    assert read(f"{mark}N → K ■◇\r\n3 ⇄ 3 grey\r\nG9 🟡".encode(encoding)) == THREE


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_older_encodings(encoding):
    text = "Café\r• N – K “sky\xa0blue”\r• 3—3 grey\rG9\xa0yellow\r"
    assert read(text.encode(encoding)) == THREE
    assert read(text) == THREE


@pytest.mark.parametrize(("saved", "read_as"), [("cp1252", "mac-roman"), ("mac-roman", "cp1252")])
@pytest.mark.parametrize("mark", "\xa0–—•“”\u2018\u2019…«»·")
def test_punctuation_is_read_when_one_older_encoding_is_taken_for_the_other(saved, read_as, mark):
    text = "\n".join(THREE).replace(" ", mark)
    assert read(text.encode(saved).decode(read_as)) == THREE


def test_an_accented_letter_is_not_taken_for_punctuation_in_a_title_or_a_cell():
    assert reading_of("Año 2024\n4 4 red", BASE).passed_over == [(1, "Año 2024")]
    assert refusal("É4 absorbed", ALL).startswith("Line 1: ")


def test_lines_added_in_another_encoding_are_read_or_refused():
    assert read("N → K sky blue\n".encode() + "3 – 3 grey\nG9 yellow".encode("cp1252")) == THREE
    assert "one encoding" in refusal("N K sky blue\r\n".encode("utf-16") + b"3 3 grey\r\n")


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "4 4 red")
    return file.getvalue()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (zipped("xl/workbook.xml"), "a spreadsheet"),
        (zipped("word/document.xml"), "word processor"),
        (b"\x89PNG\r\n\x1a\n" + bytes(MAX_BYTES), "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"%PDF-1.7\n4 4 red", "a PDF"),
        (rb"{\rtf1\ansi 4 4 red\par}", "rich text"),
        (b"<!DOCTYPE html><p>4 4 red", "HTML"),
        (b"4 4 red\n" + bytes(range(256)), "line 2 holds binary data"),
        (bytes(64), "binary data"),
    ],
    ids=range(9),
)
def test_a_file_that_is_not_text_is_named_for_what_it_is(raw, cause):
    assert cause in refusal(raw)


def test_a_50_mb_file_is_refused_unread(tmp_path):
    (path := tmp_path / "huge.txt").write_bytes(b"4 4 red\n" * 6_250_000)
    with path.open("rb") as file:
        with pytest.raises(ValueError, match="longer than 100,000 characters"):
            text_in(file)
        assert file.tell() == MAX_BYTES + 1
    path.unlink()


def test_the_limit_is_in_characters_whatever_the_encoding():
    longest = "4 4 red #".ljust(MAX_LENGTH, "x")
    assert read(longest.encode("utf-32")) == ["4 4 red"]
    assert "longer than" in refusal(longest + "x")
    assert "Notes are text" in refusal(["4 4 red"])


@pytest.mark.parametrize(
    "run", [" ", "1", "(", "() ", '",', "+ ", "\r", "\u0301\u0316", "a ", "red "]
)
def test_the_longest_line_is_refused_in_a_short_message(run):
    """A pattern that backtracks would take minutes over these."""
    assert len(refusal(f"4 {run * (MAX_LENGTH // len(run) - 9)} 4 x")) < 400


labels = st.sampled_from(list(ENTRIES))
answers = st.one_of(
    st.builds(Answer, labels, labels, st.sampled_from(list(MIXES.values())[:-1])),
    st.builds(Answer, labels, st.none(), st.just("absorbed")),
    st.builds(
        Answer,
        st.sampled_from(list(CELLS)),
        st.none(),
        st.sampled_from(["nothing", "red", "white", "transparent", "absorbed"]),
    ),
)


@st.composite
def styles(draw):
    """Gives a function that saves rows of entry, exit and colour in one person's way."""
    gap = draw(st.sampled_from([" ", "\t", ",", "; ", " | ", " -> ", "–", "\xa0", '","']))
    start = draw(st.sampled_from(["", "- ", "• ", "{}. ", "{}) ", "({}) ", "{}" + gap]))
    case = draw(st.sampled_from([str, str.lower, str.upper, str.title]))
    comment = draw(st.sampled_from(["", "  ", " # 4 4 red"]))
    end = draw(st.sampled_from(["\n", "\r", "\r\n"]))
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]))

    def save(rows):
        lines = [
            start.format(number) + case(gap.join(part or "" for part in row)) + comment
            for number, row in enumerate(rows, 1)
        ]
        return end.join(["Friday game", *lines]).encode(encoding)

    return save


@given(st.lists(answers, min_size=2, max_size=12), styles())
def test_any_answers_in_any_style_are_read_back(heard, save):
    assert read_notes(text_in(io.BytesIO(save(heard))), ALL) == list(enumerate(heard, 2))


@given(st.lists(answers, min_size=4, max_size=8), styles(), st.data())
def test_an_answer_with_a_part_lost_or_garbled_is_never_dropped(heard, save, data):
    at = data.draw(st.integers(0, len(heard) - 1))
    row = [part for part in heard[at] if part]
    row[data.draw(st.integers(0, len(row) - 1))] = data.draw(st.sampled_from(["", "xyz", "99"]))
    assert refusal(save([*heard[:at], row, *heard[at + 1 :]]), ALL).startswith(f"Line {at + 2}: ")
