"""What a search asks of one position again and again, worked out once."""

from __future__ import annotations

import json
from random import Random

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.interop.episode import Episode

_as_text = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode

Heard = tuple[int, str]  # how many events, and a line for each


class Position:
    def __init__(self, episode: Episode, heard: dict[Seat | None, Heard] | None = None) -> None:
        self.episode = episode
        self._heard = heard or {}
        self._forget()

    def _forget(self) -> None:
        self._known: dict[Seat | None, str] = {}
        self._perspectives: dict[Seat, Perspective] = {}

    def apply(self, number: int) -> None:
        self.episode.apply(number)
        self._forget()

    def seen_by(self, seat: Seat | None) -> str:
        return _as_text(self.episode.state.view(seat))

    def known_to(self, seat: Seat | None) -> str:
        """All its events, and then its view, which in a sample has what a rival was not told."""
        if seat not in self._known:
            self._known[seat] = self._heard_by(seat)[1] + self.seen_by(seat)
        return self._known[seat]

    def sample(self, seat: Seat, rng: Random) -> Position:
        episode = self.episode
        if seat not in self._perspectives:
            self._perspectives[seat] = episode.state.perspective(seat)
        state = self._perspectives[seat].sample(rng)
        # In a sample, the rivals have heard only what a spectator has.
        heard = dict.fromkeys([None, *state.all_seats], self._heard_by(None))
        heard[seat] = self._heard_by(seat)
        return Position(Episode(episode.encoding, state, episode.moves), heard)

    def copy(self) -> Position:
        return Position(self.episode.copy(), self._heard.copy())

    def _heard_by(self, seat: Seat | None) -> Heard:
        count, text = self._heard.get(seat, (0, ""))
        if events := self.episode.state.events_to_send(seat, count):
            lines = "".join(_as_text(event) + "\n" for event in events)
            count, text = self._heard[seat] = count + len(events), text + lines
        return count, text
