"""A game's lesson, played through by its rules, as the positions that the learner will see."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypedDict

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.bots.names import bot_names
from prismbox.engine.chance import Chance
from prismbox.engine.data import Event
from prismbox.engine.errors import quoted
from prismbox.engine.hooks.lesson import LEARNER, Cue
from prismbox.engine.messages import Message
from prismbox.engine.options import Value
from prismbox.engine.registry import find, game_ids
from prismbox.engine.state import State
from prismbox.tables.calls.client import call
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal


class CueView(TypedDict):
    rule: str
    text: str
    actions: list[str]
    nudge: str
    aid: Any


class LessonStep(TypedDict):
    view: dict[str, Any]
    events: list[Event]  # since the step before
    previews: Mapping[str, Any]
    cue: CueView | None


class LessonData(TypedDict):
    options: dict[str, Value]
    names: list[str]
    steps: list[LessonStep]
    ending: str


@call
async def lesson(core: Core, game_id: str) -> LessonData:
    if game_id not in game_ids() or (data := lesson_data(game_id)) is None:
        message = Message("There is no guided game of {game, label}.", game=quoted(game_id))
        raise Refusal(Code.UNKNOWN_GAME, message)
    return data


@cache
def lesson_data(game_id: str) -> LessonData | None:
    declared = find(game_id)
    if (lesson := declared.lesson()) is None:
        return None
    game = declared(lesson.options)
    state = game.start(Chance(lesson.seed, lesson.given))
    lesson.lead_in(state)
    steps, heard = [], 0
    for move in lesson.moves:
        steps.append(_step(state, heard, move if isinstance(move, Cue) else None))
        heard = state.count_events_seen(LEARNER)
        if isinstance(move, Cue):
            for action in move.actions:
                state.apply(LEARNER, action)
        else:
            state.apply(state.to_act[0], move)
    steps.append(_step(state, heard, None))
    names = ["Player", *bot_names(DEFAULT_BOT)][: game.players]
    return {"options": game.options, "names": names, "steps": steps, "ending": lesson.ending}


def _step(state: State, heard: int, cue: Cue | None) -> LessonStep:
    known = state.perspective(LEARNER)
    step: LessonStep = {
        "view": known.view,
        "events": known.events[heard:],
        "previews": {},
        "cue": None,
    }
    if cue:
        rule, text, actions, nudge, aid = cue
        step["previews"] = state.game.previews(known.view, known.legal_actions)
        step["cue"] = CueView(rule=rule, text=text, actions=[*actions], nudge=nudge, aid=aid)
    return step
