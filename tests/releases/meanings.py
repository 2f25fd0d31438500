"""What each kind of file means to today's code, as JSON data. Only public facts are given."""

import hashlib
import json

import prismbox
from prismbox.cli.play import saves
from prismbox.cli.play.seating import make_bots
from prismbox.formats import record_file
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.notes.files import text_in
from prismbox.lab.study.reader import read_study
from prismbox.text.presenter import presenter_for

MOST_LISTED = 12


def _briefly(actions):
    """Colorful Clues offers hundreds."""
    if len(actions) <= MOST_LISTED:
        return actions
    digest = hashlib.sha256("\n".join(actions).encode()).hexdigest()[:16]
    return {"count": len(actions), "first": actions[0], "last": actions[-1], "sha256": digest}


def _position(state):
    result, record = state.result, state.record()
    return {
        "game": state.game.id,
        "options": state.game.options,
        "actions": len(record["actions"]),
        "result": result and {"winners": result.winners, "scores": result.scores},
        "resigned": state.resigned,
        "timer": state.timer,
        "to_act": state.to_act,
        "legal_actions": [_briefly(state.legal_actions(seat)) for seat in state.to_act],
    }


def _record(path):
    return _position(prismbox.replay(record_file.read(path)))


def _save(path):
    state, participants, seed, notes = saves.read(path)
    bots = make_bots(state.game, participants, seed)
    drafts = []
    for seat, saved in enumerate(notes):
        presenter = presenter_for(state.game, [each.name for each in participants], seat)
        presenter.restore(saved)
        drafts.append(None if seat in bots else presenter.notes())
    seats = [{"name": each.name, "bot": each.bot} for each in participants]
    return {**_position(state), "seats": seats, "seed": str(seed), "notes": drafts}


def _study(path):
    study = read_study(str(path))
    return {
        "game": study.game.id,
        "title": study.title,
        "seed": study.seed,
        "tables": [
            {
                "variant": table.variant,
                "games": table.games,
                "bots": [str(bot) for bot in table.bots],
                "options": table.game.options,
            }
            for table in study.tables
        ],
        "questions": [
            {
                key: getattr(each, key)
                for key in ("ask", "measures", "variants", "against", "by", "survey")
            }
            for each in study.questions
        ],
    }


def _components(path):
    """The file's name begins with its game's."""
    return {"box": prismbox.load(path.stem.partition("-")[0], components=path).box}


def _notes(path):
    with path.open("rb") as file:
        notes = read_notes(text_in(file), pieces_in_play(diamond=True, blackbody=True))
    return {"answers": [[note.line, *note.answer] for note in notes]}


READERS = {
    "records": _record,
    "saves": _save,
    "studies": _study,
    "components": _components,
    "notes": _notes,
}


def meaning_of(path):
    return json.loads(json.dumps(READERS[path.parent.name](path)))
