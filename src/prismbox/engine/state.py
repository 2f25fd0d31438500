"""A match in progress. The engine keeps the turn, the log and the record; a game adds rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import Any, Self, TypeVar, cast

from prismbox.engine import attributes, guards, record
from prismbox.engine.chance import Chance, is_recordable, is_shuffle_of
from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, IllegalAction, listed, quoted
from prismbox.engine.events import EventLog, Whisper
from prismbox.engine.game import Game
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import EXPIRE, RESIGN, Draw, Record, Step
from prismbox.engine.trail import Trail

T = TypeVar("T")
MAX_LISTED = 8


@dataclass(frozen=True)
class Result:
    winners: list[Seat]
    scores: list[int]

    def share(self, seat: Seat) -> float:
        """Of the win, which the winners split."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class State(ABC):
    """`docs/own-game.md` lists what is public here to a game's author."""

    game: Game

    def __init__(self, game: Game) -> None:
        self.game = game
        self.chance = Chance(None)
        self.acting: tuple[Seat, ...] = ()
        self.resigned: tuple[Seat, ...] = ()
        self._ending: tuple[tuple[Seat, ...], tuple[int, ...]] | None = None
        self._announced: Trail[Event] = Trail.of()
        self._told: list[Trail[Whisper]] = [Trail.of()] * game.players
        self._history: Trail[Step | Draw] | None = Trail.of()  # None in a sample
        # A caller lists the actions and then applies one: this saves listing them twice.
        self._listed: Sequence[str] = ()
        self._listed_for: Seat | None = None
        # Only a plain game keeps these.
        self._times_drawn: dict[str, int] = {}
        self._actions_played = 0

    # What callers use.

    @property
    def to_act(self) -> list[Seat]:
        return [*self.acting]

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    @property
    def result(self) -> Result | None:
        if self._ending is None:
            return None
        winners, scores = self._ending
        return Result(list(winners), list(scores))

    @property
    def timer(self) -> int | None:
        """The seconds that those to act are given. The caller keeps the clock."""
        return None

    def legal_actions(self, seat: Seat | None) -> list[str]:
        return [*self._offered(seat)]

    def apply(self, seat: Seat, action: str) -> None:
        if action not in (self._listed if seat is self._listed_for else self._offered(seat)):
            raise IllegalAction(self._why_not(seat, action))
        if type(seat) is not int or type(action) is not str:  # such as NumPy's
            seat, action = int(seat), str(action)
        self._note((seat, action))
        if self.game.is_plain:
            self._play_guarded(seat, action)
        else:
            self._play(seat, action)
        if self.resigned:
            self._play_for_resigned()

    def expire(self) -> None:
        """The timer has run out."""
        if self.timer is None:
            raise IllegalAction("No timer is running.")
        self._note((None, EXPIRE))
        self._expire()

    def resign(self, seat: Seat) -> None:
        """The seat gives up, at any time, and can no longer win."""
        if reason := self._why_absent(seat):
            raise IllegalAction(reason)
        seat = int(seat)
        self._note((seat, RESIGN))
        self.resigned = tuple(sorted((*self.resigned, seat)))
        self._announced = self._announced.plus({"seat": seat, "type": "resigned"})
        self._resign(seat)
        self._play_for_resigned()

    def view(self, seat: Seat | None) -> dict[str, Any]:
        seat = self._viewer(seat)
        view = self.game.view(self, seat)
        if self.game.is_plain:
            return guards.view(self.game, view, self.common_view(seat))
        return cast("dict[str, Any]", view)

    def events(self, seat: Seat | None, since: int = 0) -> list[Event]:
        return self._log.after(self._viewer(seat), since)

    def events_to_send(self, seat: Seat | None, since: int) -> list[Event]:
        """Sooner than `events`, since they share their parts with the log: do not change them."""
        return self._log.after(seat, since, dict)

    def events_heard(self, seat: Seat | None) -> int:
        return self._log.length(seat)

    def perspective(self, seat: Seat | None) -> Perspective:
        seat = self._viewer(seat)
        look = partial(self.copy().view, seat)
        return Perspective(self.game, seat, self.legal_actions(seat), self._log, look)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._told = self._told[:]
        if twin._unshare() is NotImplemented:
            twin.__dict__.update(attributes.deep_copies(self, twin))
        return twin

    def record(self) -> Record:
        return record.write(self.game, self._past)

    def steps_since(self, earlier: State) -> list[dict[str, Any]]:
        """What the record's `actions` have gained since this state was copied from that one."""
        added = islice(reversed(self._past), self._past.length - earlier._past.length)
        return list(record.written(list(added)[::-1])["actions"])

    def why_not(self, seat: Seat, action: str) -> str | None:
        """The reason that `apply` would refuse the action, if it would."""
        return None if action in self._offered(seat) else self._why_not(seat, action)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __str__(self) -> str:
        names = [f"Seat {seat}" for seat in self.all_seats]
        board = self.game.presenter(names, None).board(self.view(None))
        return "\n".join(row.rstrip() for row in board.plain.splitlines())

    # What a game supplies.

    @abstractmethod
    def set_up(self) -> None:
        """Deal, and say who acts first."""

    @abstractmethod
    def _legal(self, seat: Seat) -> Sequence[str]:
        """The actions of a seat that is to act, with the most passive one last."""

    @abstractmethod
    def _play(self, seat: Seat, action: str) -> None:
        """Carry out a legal action."""

    def _unshare(self) -> object:
        """Replace each mutable attribute of this shallow copy with a copy of its own. Where that
        is not implemented, all are copied deeply."""
        return NotImplemented

    def is_private_step(self, seat: Seat, action: str) -> bool:
        """Whether a legal action reveals nothing and keeps the turn. It may depend on no secret."""
        return False

    def has_turns_to_come(self, seat: Seat) -> bool:
        """False once everyone knows that the seat will not move again in the match."""
        return seat not in self.resigned

    def _expire(self) -> None:
        raise NotImplementedError("A game that has a timer says what happens when it runs out.")

    def _resign(self, seat: Seat) -> None:
        """Unless a game knows better, it goes on until one seat is left."""
        if len(self.staying) <= 1:
            self._finish(self.staying, [int(each in self.staying) for each in self.all_seats])

    # What a game's rules, view and sampler use.

    @property
    def all_seats(self) -> range:
        return range(self.game.players)

    @property
    def staying(self) -> list[Seat]:
        """The seats that have not resigned."""
        return [seat for seat in self.all_seats if seat not in self.resigned]

    def common_view(self, seat: Seat | None) -> View:
        result = self.result
        return {
            "seat": seat,
            "to_act": self.to_act,
            "resigned": list(self.resigned),
            "result": {"winners": result.winners, "scores": result.scores} if result else None,
        }

    def become_sample(self, view: View, log: EventLog, seed: int) -> None:
        """Take on the engine's part of a position that a sampler has drawn."""
        result = view["result"]
        self.chance = Chance(seed)
        self.acting = tuple(view["to_act"])
        self.resigned = tuple(view["resigned"])
        self._ending = (tuple(result["winners"]), tuple(result["scores"])) if result else None
        self._announced, self._told = log.public, list(log.private)
        self._history = None

    def _announce(self, kind: str, /, **fields: object) -> None:
        if self.game.is_plain:
            fields = guards.event(self.game, kind, fields)
        fields["type"] = kind
        self._announced = self._announced.plus(fields)

    def _tell(self, seat: Seat, kind: str, /, **fields: object) -> None:
        if self.game.is_plain:
            fields = guards.event(self.game, kind, fields)
        fields["type"] = kind
        self._told[seat] = self._told[seat].plus((self._announced.length, fields))

    def _draw(self, name: str, draw: Callable[[Random], T], possible: Callable[[Any], bool]) -> T:
        """A chance outcome, as JSON data. `possible` judges one that comes from a record."""
        if self.game.is_plain:
            # Two draws of one name would fall alike, and share one place in the record.
            times = self._times_drawn.get(name, 0) + 1
            self._times_drawn = {**self._times_drawn, name: times}
            name = f"{name} {times}"
        outcome = self.chance.outcome(name, draw, possible)
        self._note(Draw(name, outcome))
        return outcome

    def _pick(self, name: str, items: Iterable[T]) -> T:
        pile = guards.in_order(items)
        if not is_recordable(pile):
            return pile[self._pick(name, range(len(pile)))]
        return self._draw(
            name,
            lambda rng: rng.choice(pile),
            lambda item: type(item) is type(pile[0]) and item in pile,
        )

    def _shuffle(self, name: str, items: Iterable[T]) -> list[T]:
        pile = guards.in_order(items)
        if not is_recordable(pile):
            return [pile[at] for at in self._shuffle(name, range(len(pile)))]
        return list(
            self._draw(name, lambda rng: rng.sample(pile, len(pile)), partial(is_shuffle_of, pile))
        )

    def _leaders(self, seats: Iterable[Seat], rank: Callable[[Seat], Any]) -> list[Seat]:
        """Those who rank highest among the seats that have not resigned."""
        ranks = {seat: rank(seat) for seat in seats if seat not in self.resigned}
        best = max(ranks.values(), default=None)
        return [seat for seat in ranks if ranks[seat] == best]

    def _finish(self, winners: Iterable[Seat], scores: Iterable[int]) -> None:
        if self.game.is_plain:
            winners, scores = guards.ending(self, winners, scores)
        self.acting = ()
        self._ending = (tuple(sorted(winners)), tuple(scores))
        over = {"winners": self._ending[0], "scores": self._ending[1], "type": "over"}
        self._announced = self._announced.plus(over)

    # The engine's own.

    def set_up_guarded(self) -> None:
        game = self.game
        try:
            self.set_up()
        finally:
            # A name that the game has taken may be the very reason that it failed.
            attributes.check_names(game, self)
        self.acting = guards.turn(self)

    def _play_guarded(self, seat: Seat, action: str) -> None:
        if self._actions_played >= guards.MOST_ACTIONS:
            raise guards.endless(self.game)
        self._actions_played += 1
        self._play(seat, action)
        self.acting = guards.turn(self)

    @property
    def _past(self) -> Trail[Step | Draw]:
        if self._history is None:
            raise BadInput("A sampled state has no record: its past was never played.")
        return self._history

    @property
    def _log(self) -> EventLog:
        return EventLog(self._announced, tuple(self._told))

    def _offered(self, seat: Seat | None) -> Sequence[str]:
        if seat is None or seat not in self.acting:
            return ()
        if seat is not self._listed_for:
            legal = self._legal(int(seat))
            if self.game.is_plain:
                legal = guards.actions(self.game, seat, legal)
            self._listed, self._listed_for = legal, seat
        return self._listed

    def _note(self, entry: Step | Draw) -> None:
        self._listed, self._listed_for = (), None
        if self._history is not None:
            self._history = self._history.plus(entry)

    def _play_for_resigned(self) -> None:
        """Where the rules still need a seat that has left, it does the least that it may."""
        play = self._play_guarded if self.game.is_plain else self._play
        while absent := [seat for seat in self.acting if seat in self.resigned]:
            action = self._offered(absent[0])[-1]
            self._listed, self._listed_for = (), None
            play(absent[0], action)

    def _viewer(self, seat: Seat | None) -> Seat | None:
        if seat is None:
            return None
        if seat not in self.all_seats:
            raise BadInput(self._no_such_seat(seat))
        return int(seat)

    def _no_such_seat(self, seat: object) -> str:
        return f"There is no seat {quoted(seat)}: they run from 0 to {self.game.players - 1}."

    def _why_absent(self, seat: Seat) -> str | None:
        if self.is_over:
            return "The game is over."
        if seat not in self.all_seats:
            return self._no_such_seat(seat)
        if seat in self.resigned:
            return f"Seat {seat} has resigned."
        return None

    def _why_not(self, seat: Seat, action: object) -> str:
        if reason := self._why_absent(seat):
            return reason
        if seat not in self.acting:
            return f"Seat {seat} is not to act: the game waits for seat {listed(self.acting)}."
        if isinstance(action, str) and (reason := self.game.refusal(self, int(seat), action)):
            return reason
        legal = self._offered(seat)
        choices = listed(map(repr, legal), "or") if len(legal) <= MAX_LISTED else None
        hint = f"Choose {choices}." if choices else f"Actions look like {legal[0]!r}."
        return f"{quoted(action)} is not an action here. {hint}"
