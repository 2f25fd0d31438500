"""The Solver page's changes to the notes, run in Node, and then read by the server's reader."""

import pytest

from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes
from tests.bundling import WavesInNode

# Each has the answers N K sky blue, 3 3 grey and G9 yellow, by Ann, Bob and Cy.
TYPED = {
    "comments": "Friday\nN K sky blue # Ann\n3 3 grey#2 Bob\nG9 yellow // Cy  \n",
    "brackets": "N K sky blue (Ann)\n3 3 grey [Bob, unsure]\nG9 yellow <!-- Cy -->",
    "a list": "1. n > k Sky Blue (Ann)\n2. 3 > 3 Grey // Bob\n3. g9 Yellow # Cy\n\n",
    "bare numbers": "1 N K sky blue (Ann)\n2 3 3 grey # Bob\n3 G9 yellow // Cy\n",
    "hashes": "#1 N K sky blue # Ann\n#2 3 3 grey (Bob)\n#3 G9 yellow // Cy\n",
    "a table": "No,Entry,Exit,Colour,Who\n1,N,K,sky blue,Ann\n2,3,3,grey,Bob\n3,G9,,yellow,Cy",
    "markdown": "|Who|In|Out|Colour|\n|-|-|-|-|\n"
    "|Ann|N|K|sky blue|\n|Bob|3|3|grey|\n|Cy|G9||yellow|",
    "a log": "Ann sent wave N: it came out at K, sky blue.\nBob sent wave 3: it came back, grey.\n"
    "Cy asked about G9: it holds yellow.",
}
ANSWERS = ["N K sky blue", "3 3 grey", "G9 yellow"]
ADDED = ["4 4 red", "5 6 pink", "7 absorbed", "A1 nothing"]
CHANGES = """([cases, added]) => cases.map((notes) => {
  const answerOf = (words) => {
    const [question, ...rest] = words.split(" ");
    return { question, exit: rest[1] ? rest[0] : null, colour: rest.at(-1) };
  };
  const lines = notes.answers.map((note) => note.line);
  const add = (now, words) => waves.withAnswer(now, answerOf(words));
  const mend = (now, line) => waves.withAnswer(now, answerOf(added[0]), line);
  return {
    added: added.reduce(add, notes),
    mended: mend(notes, lines[1]),
    "all mended": lines.reduce(mend, notes),
    "two mended": lines.slice(1).reduce(mend, notes),
    removed: waves.withoutLines(notes, [lines[1]]),
    "two removed": waves.withoutLines(notes, lines.slice(0, 2)),
    "added unread": add({ ...notes, answers: [] }, added[0]),
  };
})"""
EXPECTED = {
    "added": ANSWERS + ADDED,
    "mended": [ANSWERS[0], ADDED[0], ANSWERS[2]],
    "all mended": [ADDED[0]] * 3,
    "two mended": [ANSWERS[0], ADDED[0], ADDED[0]],
    "removed": ANSWERS[::2],
    "two removed": ANSWERS[2:],
    "added unread": [*ANSWERS, ADDED[0]],
}


def read(text):
    return read_notes(text, pieces_in_play(True, True))


def as_data(text):
    return [note.answer.as_data() | {"line": note.line} for note in read(text)]


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    page = WavesInNode(tmp_path_factory.mktemp("bundle"), "solver/notes")
    cases = [{"text": text, "answers": as_data(text)} for text in TYPED.values()]
    return dict(zip(TYPED, page.evaluate(CHANGES, [cases, ADDED]), strict=True))


@pytest.mark.parametrize("style", TYPED)
def test_every_remark_outlasts_a_change_and_the_answers_are_read_rightly(changed, style):
    for change, notes in changed[style].items():
        text = notes["text"]
        assert [str(note.answer) for note in read(text)] == EXPECTED[change], text
        assert all(name in text for name in ("Ann", "Bob", "Cy")), text
        if change != "added unread":
            assert notes["answers"] == as_data(text), text


@pytest.mark.parametrize("style", TYPED)
def test_a_tapped_answer_leaves_the_text_as_it_was_typed(changed, style):
    assert changed[style]["added"]["text"].startswith(TYPED[style].rstrip("\n"))


def test_a_comment_stays_a_plain_comment(changed):
    assert "\n4 4 red#2 Bob\n" in changed["comments"]["mended"]["text"]
    assert "\n# 2 Bob\n" in changed["comments"]["removed"]["text"]
