"""All that one seat knows at one moment, which is all that a bot is given."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, cast

from prismbox.engine.data import Event, Seat, View
from prismbox.engine.events import EventLog
from prismbox.engine.trail import Trail

if TYPE_CHECKING:
    from prismbox.engine.game import Game, Sampler
    from prismbox.engine.state import State


class Perspective:
    """The view and events are built when first read, since a quick bot reads neither.

    Until it is pickled, it therefore holds a private copy of the state.
    """

    def __init__(
        self,
        game: Game,
        seat: Seat | None,
        legal_actions: list[str],
        log: EventLog,
        look: Callable[[], dict[str, Any]],
    ) -> None:
        self.game = game
        self.seat = seat
        self.legal_actions = legal_actions
        self._whole_log = log
        self._look = look

    @cached_property
    def view(self) -> dict[str, Any]:
        return self._look()

    @cached_property
    def events(self) -> list[Event]:
        return self._log.after(self.seat, 0)

    def sample(self, rng: Random) -> State:
        """A playable state that fits all that the seat has seen, with the rest drawn afresh."""
        state = self._sampler(rng)
        state.become_sample(cast(View, self.view), self._log, rng.getrandbits(64))
        return state

    def back_to(self, kind: str, times: int = 1) -> list[Event]:
        """The events from the latest of this kind, or from so many back. Do not change them."""
        recent = []
        for event in self._log.newest_first(self.seat):
            recent.append(event)
            times -= event["type"] == kind
            if not times:
                break
        return recent[::-1]

    @cached_property
    def _log(self) -> EventLog:
        return self._whole_log.heard_by(self.seat)

    @cached_property
    def _sampler(self) -> Sampler:
        return self.game.sampler(self)

    def __reduce__(self) -> tuple[Callable[[Game, str], Perspective], tuple[Game, str]]:
        # As JSON, the bytes depend on what the seat knows and on nothing else.
        private = [list(trail) for trail in self._log.private]
        known = [self.seat, self.legal_actions, self.view, list(self._log.public), private]
        return _unpickle, (self.game, json.dumps(known))


def _unpickle(game: Game, known: str) -> Perspective:
    seat, legal_actions, view, public, private = json.loads(known)
    log = EventLog(Trail.of(public), tuple(Trail.of(whispers) for whispers in private))
    return Perspective(game, seat, legal_actions, log, lambda: view)
