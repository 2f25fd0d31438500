"""A game's lesson, played through by its rules, as the positions that the learner will see."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypedDict

from prismbox.engine.chance import Chance
from prismbox.engine.data import Event
from prismbox.engine.lesson import LEARNER, Cue
from prismbox.engine.options import Value
from prismbox.engine.registry import find
from prismbox.engine.state import State


class CueView(TypedDict):
    rule: str
    text: str
    actions: list[str]
    nudge: str
    aid: Any


class Scene(TypedDict):
    view: dict[str, Any]
    events: list[Event]  # since the scene before
    previews: Mapping[str, Any]
    cue: CueView | None


class Course(TypedDict):
    options: dict[str, Value]
    scenes: list[Scene]
    ending: str


@cache
def course(game_id: str) -> Course | None:
    declared = find(game_id)
    if (lesson := declared.lesson()) is None:
        return None
    game = declared(lesson.options)
    state = game.start(Chance(lesson.seed, lesson.given))
    lesson.lead_in(state)
    scenes, heard = [], 0
    for move in lesson.moves:
        scenes.append(_scene(state, heard, move if isinstance(move, Cue) else None))
        heard = state.events_heard(LEARNER)
        if isinstance(move, Cue):
            for action in move.actions:
                state.apply(LEARNER, action)
        else:
            state.apply(state.to_act[0], move)
    scenes.append(_scene(state, heard, None))
    return {"options": game.options, "scenes": scenes, "ending": lesson.ending}


def _scene(state: State, heard: int, cue: Cue | None) -> Scene:
    known = state.perspective(LEARNER)
    scene: Scene = {"view": known.view, "events": known.events[heard:], "previews": {}, "cue": None}
    if cue:
        rule, text, actions, nudge, aid = cue
        scene["previews"] = state.game.previews(known)
        scene["cue"] = CueView(rule=rule, text=text, actions=[*actions], nudge=nudge, aid=aid)
    return scene
