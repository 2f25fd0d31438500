"""All that one seat knows at one moment, which is all that a bot is given."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, cast

from prismbox.engine.data import Event, Seat, View
from prismbox.engine.events import EventLog, LinkedList

if TYPE_CHECKING:
    from prismbox.engine.game import Game, Sampler
    from prismbox.engine.state import State


class Perspective:
    """One seat's view, events and legal actions.

    The view and events are built when first read, since a quick bot reads neither. Until it is
    pickled, a perspective therefore holds a private copy of the whole state.
    """

    def __init__(
        self,
        game: Game,
        seat: Seat | None,
        legal_actions: list[str],
        log: EventLog,
        build_view: Callable[[], dict[str, Any]],
    ) -> None:
        self.game = game
        self.seat = seat
        self.legal_actions = legal_actions
        self._whole_log = log
        self._build_view = build_view

    @cached_property
    def view(self) -> dict[str, Any]:
        return self._build_view()

    @cached_property
    def events(self) -> list[Event]:
        return self._log.after(self.seat, 0)

    def sample(self, rng: Random) -> State:
        """Returns a playable state that fits all that the seat has seen. The rest is random."""
        state = self.game.with_default_checks(self._sampler(rng))
        state.become_sample(cast(View, self.view), self._log, rng.getrandbits(64))
        return state

    def events_from_last(self, kind: str, times: int = 1) -> list[Event]:
        """Returns the events from the `times`-th last of this kind on. Do not change them."""
        recent = []
        for event in self._log.newest_first(self.seat):
            recent.append(event)
            times -= event["type"] == kind
            if not times:
                break
        return recent[::-1]

    @cached_property
    def _log(self) -> EventLog:
        return self._whole_log.seen_by(self.seat)

    @cached_property
    def _sampler(self) -> Sampler:
        return self.game.sampler(self)

    def __reduce__(self) -> tuple[Callable[[Game, str], Perspective], tuple[Game, str]]:
        # A pickle would show which objects are shared, and so might leak. JSON shows only values.
        private = [list(events) for events in self._log.private]
        known = [self.seat, self.legal_actions, self.view, list(self._log.public), private]
        return _unpickle, (self.game, json.dumps(known))


def _unpickle(game: Game, known: str) -> Perspective:
    seat, legal_actions, view, public, private = json.loads(known)
    log = EventLog(LinkedList.of(public), tuple(map(LinkedList.of, private)))
    return Perspective(game, seat, legal_actions, log, lambda: view)
