"""A match in progress. The engine keeps the turn, the events and the record; a game adds rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar

from prismbox.engine.chance import Chance, in_order, is_recordable, is_shuffle_of
from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, IllegalAction
from prismbox.engine.events import EventLog, LinkedList, PrivateEvent
from prismbox.engine.hooks.wording import spectator_board
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import EXPIRE, FORMAT, RESIGN, Draw, Record, Step, write_history
from prismbox.engine.refusals import no_such_seat, why_absent, why_illegal

if TYPE_CHECKING:
    from prismbox.engine.game import Game

T = TypeVar("T")

# The members of State that a game may override.
HOOKS = frozenset(
    {"set_up", "_legal", "_play", "_unshare", "_resign", "_expire"}
    | {"timer", "is_private_step", "has_turns_to_come"}
)
# The engine's attributes. One that holds another type has been overwritten by the game.
ENGINE_ATTRIBUTES: dict[str, type | tuple[type, ...]] = {
    "game": object,
    "acting": object,
    "chance": Chance,
    "resigned": tuple,
    "_ending": (tuple, type(None)),
    "_announced": LinkedList,
    "_told": list,
    "_history": (LinkedList, type(None)),
    "_times_drawn": dict,
    "_listed": (tuple, list),
    "_listed_for": (int, type(None)),
}


def own_attributes(state: State) -> dict[str, Any]:
    return {name: value for name, value in vars(state).items() if name not in ENGINE_ATTRIBUTES}


def take_turn_from(view: View, state: State) -> None:
    """Gives the state the fields that the engine adds to a view."""
    result = view["result"]
    state.acting = tuple(view["to_act"])
    state.resigned = tuple(view["resigned"])
    state._ending = (tuple(result["winners"]), tuple(result["scores"])) if result else None


def apply_known_legal(state: State, seat: Seat, action: str) -> None:
    """Applies an action that the caller has from the rules, and so does not list them all again."""
    state._listed, state._listed_for = (action,), seat
    state.apply(seat, action)


@dataclass(frozen=True)
class Result:
    winners: list[Seat]
    scores: list[int]

    def share(self, seat: Seat) -> float:
        """Returns the seat's share of the win, which the winners split evenly."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class State(ABC):
    """The base of every game's state. `docs/designers/own-game.md` lists what is public.

    Authors' subclasses share this namespace, so a new member needs a name that none would choose.
    """

    game: Game

    def __init__(self, game: Game) -> None:
        self.game = game
        self.chance = Chance(None)
        self.acting: tuple[Seat, ...] = ()
        self.resigned: tuple[Seat, ...] = ()
        self._ending: tuple[tuple[Seat, ...], tuple[int, ...]] | None = None  # winners, scores
        self._announced: LinkedList[Event] = LinkedList.of()  # the public events
        self._told: list[LinkedList[PrivateEvent]] = [LinkedList.of()] * game.players
        self._history: LinkedList[Step | Draw] | None = LinkedList.of()  # None in a sample
        self._times_drawn: Mapping[str, int] = {}  # replaced, never changed, as copies share it
        # A caller lists the actions and then applies one, so the last list is kept.
        self._listed: Sequence[str] = ()
        self._listed_for: Seat | None = None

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

    def legal_actions(self, seat: Seat | None) -> list[str]:
        if seat is None or seat not in self.acting:
            return []
        if seat is not self._listed_for:
            self._listed, self._listed_for = self._call_legal(int(seat)), seat
        return [*self._listed]

    def apply(self, seat: Seat, action: str) -> None:
        if action not in (self._listed if seat is self._listed_for else self.legal_actions(seat)):
            raise IllegalAction(why_illegal(self, seat, action))
        if type(seat) is not int or type(action) is not str:  # such as NumPy's
            seat, action = int(seat), str(action)
        # This is `_note`, inlined because a search spends most of its time here.
        self._listed, self._listed_for = (), None
        if self._history is not None:
            self._history = self._history.plus((seat, action))
        self._call_play(seat, action)
        if self.resigned:
            self._play_for_resigned()

    def why_not(self, seat: Seat, action: str) -> str | None:
        """Returns the reason that `apply` would refuse the action, or None if it is legal."""
        return None if action in self.legal_actions(seat) else why_illegal(self, seat, action)

    def expire(self) -> None:
        """Tells the state that its timer has run out."""
        if self.timer is None:
            raise IllegalAction("No timer is running.")
        self._note((None, EXPIRE))
        self._expire()

    def resign(self, seat: Seat) -> None:
        """Makes the seat give up. It may do so at any time, and can then no longer win."""
        if reason := why_absent(self, seat):
            raise IllegalAction(reason)
        seat = int(seat)
        self._note((seat, RESIGN))
        self.resigned = tuple(sorted((*self.resigned, seat)))
        self._announced = self._announced.plus({"seat": seat, "type": "resigned"})
        self._resign(seat)
        self._play_for_resigned()

    def view(self, seat: Seat | None) -> dict[str, Any]:
        seat = self._viewer(seat)
        return {**self.common_view(seat), **self._call_view(seat)}

    def events(self, seat: Seat | None, since: int = 0) -> list[Event]:
        return self._log.after(self._viewer(seat), since)

    def uncopied_events(self, seat: Seat | None, since: int) -> list[Event]:
        """Returns the events faster, by sharing their values with the log. Do not change them."""
        return self._log.after(seat, since, dict)

    def count_events_seen(self, seat: Seat | None) -> int:
        return self._announced.length + (0 if seat is None else self._told[seat].length)

    def perspective(self, seat: Seat | None) -> Perspective:
        seat = self._viewer(seat)
        build_view = partial(self.copy().view, seat)
        return Perspective(self.game, seat, self.legal_actions(seat), self._log, build_view)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._unshare()
        twin._told = self._told[:]
        return twin

    def record(self) -> Record:
        heading = {"format": FORMAT, "game": self.game.id, "rules": self.game.rules_version}
        return {**heading, "options": self.game.options, **write_history(self._past)}

    def steps_since(self, earlier: State) -> list[dict[str, Any]]:
        """Returns what the record's `actions` have gained since this was a copy of `earlier`."""
        added = islice(reversed(self._past), self._past.length - earlier._past.length)
        return list(write_history(list(added)[::-1])["actions"])

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[object, Any]) -> Self:
        twin: Self | None = memo.get(("twin", id(self._told)))  # see `_unshare`
        return self.copy() if twin is None else twin

    def __str__(self) -> str:
        return spectator_board(self.game, self.view(None))

    # The hooks, which a game overrides.

    @abstractmethod
    def set_up(self) -> None:
        """Deals, and sets `acting` to the seats that act first."""

    @abstractmethod
    def _legal(self, seat: Seat) -> Sequence[str]:
        """Returns the actions of a seat that is to act, with the most passive one last."""

    @abstractmethod
    def _play(self, seat: Seat, action: str) -> None:
        """Carries out a legal action, and then sets `acting` or finishes."""

    def _unshare(self) -> None:
        """Gives this shallow copy its own mutable attributes. A game overrides it to be faster."""
        # A piece that points back at the original must come to point at this copy. The original
        # is known by its list `_told`, which the two still share.
        memo: dict[Any, Any] = {("twin", id(self._told)): self, id(self.game): self.game}
        vars(self).update(deepcopy(own_attributes(self), memo))

    def is_private_step(self, seat: Seat, action: str) -> bool:
        """Says whether a legal action reveals nothing and keeps the turn. It uses no secret."""
        return False

    def has_turns_to_come(self, seat: Seat) -> bool:
        """Returns False once everyone knows that the seat will not move again in the match."""
        return seat not in self.resigned

    @property
    def timer(self) -> int | None:
        """The seconds that the seats to act are given. The caller keeps the clock."""
        return None

    def _expire(self) -> None:
        raise NotImplementedError("A game that has a timer says what happens when it runs out.")

    def _resign(self, seat: Seat) -> None:
        """Reacts to a resignation. By default, play goes on until one seat is left."""
        if len(self.staying) <= 1:
            self._finish(self.staying, [int(each in self.staying) for each in self.all_seats])

    # What a game's rules use.

    @property
    def all_seats(self) -> range:
        return range(self.game.players)

    @property
    def staying(self) -> list[Seat]:
        return [seat for seat in self.all_seats if seat not in self.resigned]

    def _announce(self, kind: str, /, **fields: object) -> None:
        """Logs an event that everyone sees."""
        fields["type"] = kind
        self._announced = self._announced.plus(fields)

    def _tell(self, seat: Seat, kind: str, /, **fields: object) -> None:
        """Logs an event that only this seat sees."""
        fields["type"] = kind
        events = self._told
        events[seat] = events[seat].plus((self._announced.length, fields))

    def _draw(
        self,
        name: str,
        draw: Callable[[Random], T],
        is_possible: Callable[[Any], bool],
        *,
        numbered: bool = True,
    ) -> T:
        """Returns a random outcome, as JSON data. `is_possible` checks one read from a record.

        The name seeds the draw and is its key in the record, so no two draws may share one. The
        engine numbers it: "die 1", "die 2". With `numbered=False` the name is used as it stands,
        and repeating it is a slip that `checks.wrapper` reports.
        """
        if numbered:
            times = self._times_drawn.get(name, 0) + 1
            self._times_drawn = {**self._times_drawn, name: times}
            name = f"{name} {times}"
        outcome = self.chance.outcome(name, draw, is_possible)
        self._note(Draw(name, outcome))
        return outcome

    def _pick(self, name: str, items: Iterable[T], *, numbered: bool = True) -> T:
        """Returns one of the items at random. See `_draw` for the name."""
        pile = in_order(items)
        if not is_recordable(pile):
            return pile[self._pick(name, range(len(pile)), numbered=numbered)]
        return self._draw(
            name,
            lambda rng: rng.choice(pile),
            lambda item: type(item) is type(pile[0]) and item in pile,
            numbered=numbered,
        )

    def _shuffle(self, name: str, items: Iterable[T], *, numbered: bool = True) -> list[T]:
        """Returns the items in a random order. See `_draw` for the name."""
        pile = in_order(items)
        if not is_recordable(pile):
            return [pile[at] for at in self._shuffle(name, range(len(pile)), numbered=numbered)]
        shuffled = self._draw(
            name,
            lambda rng: rng.sample(pile, len(pile)),
            partial(is_shuffle_of, pile),
            numbered=numbered,
        )
        return list(shuffled)

    def _leaders(self, seats: Iterable[Seat], rank: Callable[[Seat], Any]) -> list[Seat]:
        """Returns the highest-ranked of these seats, leaving out any that have resigned."""
        ranks = {seat: rank(seat) for seat in seats if seat not in self.resigned}
        best = max(ranks.values(), default=None)
        return [seat for seat in ranks if ranks[seat] == best]

    def _finish(self, winners: Iterable[Seat], scores: Iterable[int]) -> None:
        """Ends the match. If every winner has resigned, the best scores among the rest win."""
        named, points = sorted(winners), tuple(scores)
        eligible = [seat for seat in named if seat not in self.resigned]
        if named and not eligible:
            eligible = self._leaders(self.all_seats, points.__getitem__)
        self.acting = ()
        self._ending = (tuple(eligible), points)
        over = {"winners": self._ending[0], "scores": points, "type": "over"}
        self._announced = self._announced.plus(over)

    # Where the engine calls a game's rules. `checks.wrapper` overrides these four, and not the
    # hooks themselves, so that the rules can call their own hooks freely.

    def _call_set_up(self) -> None:
        self.set_up()

    def _call_legal(self, seat: Seat) -> Sequence[str]:
        return self._legal(seat)

    def _call_play(self, seat: Seat, action: str) -> None:
        self._play(seat, action)

    def _call_view(self, seat: Seat | None) -> Mapping[str, Any]:
        return self.game.view(self, seat)

    # The rest is the engine's own.

    def common_view(self, seat: Seat | None) -> View:
        result = self.result
        return {
            "seat": seat,
            "to_act": self.to_act,
            "resigned": list(self.resigned),
            "result": {"winners": result.winners, "scores": result.scores} if result else None,
        }

    def become_sample(self, view: View, log: EventLog, seed: int) -> None:
        """Fills in the engine's attributes of a state that a sampler has made."""
        take_turn_from(view, self)
        self.chance = Chance(seed)
        self._announced, self._told = log.public, list(log.private)
        self._history = None

    @property
    def _past(self) -> LinkedList[Step | Draw]:
        if self._history is None:
            raise BadInput("A sampled state has no record: its past was never played.")
        return self._history

    @property
    def _log(self) -> EventLog:
        return EventLog(self._announced, tuple(self._told))

    def _note(self, entry: Step | Draw) -> None:
        """Adds to the history, and forgets the listed actions, which are now out of date."""
        self._listed, self._listed_for = (), None
        if self._history is not None:
            self._history = self._history.plus(entry)

    def _play_for_resigned(self) -> None:
        """Plays the most passive action of each resigned seat that the rules still wait for."""
        while absent := [seat for seat in self.acting if seat in self.resigned]:
            action = self.legal_actions(absent[0])[-1]
            self._listed, self._listed_for = (), None
            self._call_play(absent[0], action)

    def _viewer(self, seat: Seat | None) -> Seat | None:
        if seat is None:
            return None
        if seat not in self.all_seats:
            raise BadInput(no_such_seat(self, seat))
        return int(seat)
