"""Each parser as a function of bytes. It raises BadInput, or else puts what it read to use."""

import io
import json
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import prismbox
from prismbox.cli.play import saves
from prismbox.cli.play.table import TerminalTable
from prismbox.cli.terminal import MAX_LINE, Terminal
from prismbox.engine.errors import BadInput, BadRecord, IllegalAction
from prismbox.engine.registry import find
from prismbox.engine.replay import turns_of
from prismbox.formats import record_file
from prismbox.formats.components import MAX_BYTES as MAX_LIST_BYTES
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.notes.files import text_in
from prismbox.games.waves.notes.reader import MAX_LENGTH
from prismbox.lab.study import toml_file as study_file
from prismbox.lab.study.reader import read_study
from prismbox.text.presenter import presenter_for
from tests.fuzz import seeds

LONGEST_MESSAGE = 2000
MOVES_AFTER = 6
# Python callers have no limit, and the server's is lower.
LONGEST_ACTION = 100_000
NAMES = [f"Player {letter}" for letter in "ABCDEFGH"]


class Target(NamedTuple):
    read: Callable  # takes the input, and a folder to write in
    seeds: Callable
    words: Callable
    limit: int  # in bytes
    refusal: type = BadInput

    def accepts(self, data, folder):
        """Any exception from here is a fault."""
        try:
            self.read(data, folder)
        except self.refusal as error:
            message = str(error)
        else:
            return True
        assert 0 < len(message.encode()) <= LONGEST_MESSAGE, "The refusal is empty or huge."
        return False


def usable(use, *what):
    """Once an input has been accepted, even a refusal is a fault."""
    try:
        use(*what)
    except BadInput as error:
        raise AssertionError(f"It was accepted, and then: {error}") from error


def plays_on(state):
    rng = Random(0)
    for _ in range(MOVES_AFTER):
        if not state.is_over:
            seat = rng.choice(state.to_act)
            state.apply(seat, rng.choice(state.legal_actions(seat)))
    seat = next(iter(state.to_act), 0)
    presenter = presenter_for(state.game, NAMES[: state.game.players], seat)
    presenter.board(state.view(seat))
    presenter.narrate(state.events(seat)[-20:])
    json.dumps([state.view(None), state.events(seat), state.record()], allow_nan=False)


def _text(data):
    return data.decode(errors="surrogateescape")


def _position(data):
    return seeds.phases()[sum(data[:1]) % len(seeds.phases())].copy()


def actions(data, folder):
    state = _position(data)
    for action in _text(data[1:]).split("\n"):
        seat = next(iter(state.to_act), 0)
        if action == "resign":
            state.resign(seat)
        elif action == "expire":
            state.expire()
        else:
            _apply(state, seat, action)
    usable(plays_on, state)


def _apply(state, seat, action):
    reason, before, refusal = state.why_not(seat, action), state.copy(), None
    try:
        state.apply(seat, action)
    except IllegalAction as error:
        refusal = error
    assert reason == (refusal and str(refusal))
    if refusal:
        assert state.view(seat) == before.view(seat)
        assert not state.steps_since(before)
        raise refusal


def typed_moves(data, folder):
    state = _position(data)
    seat = next(iter(state.to_act), 0)
    presenter = presenter_for(state.game, NAMES[: state.game.players], seat)
    for typed in _text(data[1:]).split("\n"):
        if seat not in state.to_act:
            break
        line = " ".join(typed[:MAX_LINE].lower().split())
        reply = presenter.read(line, state.view(seat), state.legal_actions(seat))
        assert reply.actions or reply.shown or reply.redraw
        for action in reply.actions:
            state.apply(seat, action)
    usable(presenter.board, state.view(seat))
    usable(presenter.restore, json.loads(json.dumps(presenter.notes())))


def notes(data, folder):
    """As a file or as text, by its length."""
    text = text_in(io.BytesIO(data)) if len(data) % 5 < 3 else _text(data)
    pieces = pieces_in_play(diamond=len(text) % 3 > 0, blackbody=len(text) % 4 > 0)
    heard = list(dict.fromkeys(note.answer for note in read_notes(text, pieces)))
    usable(_read_back, heard, pieces)


def _read_back(heard, pieces):
    assert [note.answer for note in read_notes("\n".join(map(str, heard)), pieces)] == heard


def records(data, folder):
    record = record_file.parse(data)
    try:
        state = prismbox.replay(record, 0)
    except BadRecord as error:
        assert str(error).startswith("The record cannot be replayed.")  # noqa: PT017
        raise
    usable(_reviewed, record, state)


def _reviewed(record, state):
    opening, turns = turns_of(record)
    for each in (opening, *(turn.after for turn in turns[-2:])):
        json.dumps(each.game.open_view(each), allow_nan=False)
    assert str(state)
    plays_on(state)


def saved_games(data, folder):
    (path := folder / "saved.json").write_bytes(data)
    saved = saves.read(path)
    # Seating it is what reads the bots' names and the drafts.
    TerminalTable(Terminal(), saved, resumed=path)
    json.dumps(saved.participants, ensure_ascii=False).encode()
    usable(plays_on, saved.state)


def studies(data, folder):
    if not (folder / "components").exists():
        (folder / "components").mkdir()
        (folder / "studies").mkdir()
        for path in (seeds.RELEASE / "components").iterdir():
            (folder / "components" / path.name).write_bytes(path.read_bytes())
    (path := folder / "studies" / "study.toml").write_bytes(data)
    usable(_set_up, read_study(str(path)))


def _set_up(study):
    json.dumps([study.title, study.questions], ensure_ascii=False).encode()
    for table in (study.tables[0], study.tables[-1]):
        assert table.key
        assert table.variant.encode()
        assert table.game.new(0).to_act


def components(data, folder):
    """As a file or as an option's value, by its length."""

    def read(option):
        return option.from_file(data, "own.csv") if len(data) % 5 < 3 else option.check(_text(data))

    try:
        _dealt("elements", read, {"starting_hand": 1})
    except BadInput as error:
        assert len(str(error).encode()) <= LONGEST_MESSAGE  # noqa: PT017
        _dealt("spectrum", read, {"stack": 3, "modifiers_each": 1})


def _dealt(game_id, read, options):
    line = read(find(game_id).component_list())
    usable(_played, prismbox.load(game_id, players=2, components=line, **options), line)


def _played(game, line):
    option, state = game.component_list(), game.new(0)
    assert game.components == line
    assert not line or option.check(option.as_csv(game.box)) == line
    plays_on(state)
    for seat in state.to_act:
        assert state.perspective(seat).sample(Random(0)).view(seat) == state.view(seat)
        state.apply(seat, prismbox.bot("easy", game, 0).choose(state.perspective(seat)))


TARGETS = {
    "actions": Target(actions, seeds.moves, seeds.move_words, LONGEST_ACTION, IllegalAction),
    "typed-moves": Target(
        typed_moves, lambda: seeds.moves(typed=True), lambda: seeds.move_words(typed=True), MAX_LINE
    ),
    "notes": Target(notes, seeds.notes, seeds.note_words, MAX_LENGTH),
    "records": Target(records, seeds.records, seeds.record_words, record_file.MAX_BYTES, BadRecord),
    "saved-games": Target(
        saved_games, lambda: seeds.frozen("saves"), seeds.record_words, record_file.MAX_BYTES
    ),
    "studies": Target(studies, seeds.studies, seeds.study_words, study_file.MAX_BYTES),
    "components": Target(components, seeds.components, seeds.component_words, MAX_LIST_BYTES),
}
