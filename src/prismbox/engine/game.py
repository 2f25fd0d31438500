"""A game declares itself once: its options, state, view, sampler, bots and presenter."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from prismbox.engine.chance import Chance, seed_or_secret
from prismbox.engine.checks.wrapper import with_checks
from prismbox.engine.data import Event, Seat, copy_json
from prismbox.engine.errors import BadInput, game_fault, quoted, suggestion
from prismbox.engine.messages import Message, listed, sentences
from prismbox.engine.options import Box, Components, Idle, Number, Option, Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.engine.state import ENGINE_ATTRIBUTES, State, own_attributes

if TYPE_CHECKING:
    from datetime import date

    from prismbox.engine.hooks.encoding import Encoding
    from prismbox.engine.hooks.insight import Insight, Turn
    from prismbox.engine.hooks.lesson import Lesson
    from prismbox.engine.hooks.playtest import Playtest

Sampler = Callable[[Random], State]


class Player(Protocol):
    def choose(self, perspective: Perspective) -> str: ...


def is_built_in_module(module: str) -> bool:
    """Says whether a game defined in this module is one of ours. Nothing else decides that."""
    return module.startswith("prismbox.games.")


@cache
def _declared_by(game: type) -> dict[str, Option[Any]]:
    return {
        name: member
        for ancestor in reversed(game.__mro__)
        for name, member in vars(ancestor).items()
        if isinstance(member, Option)
    }


class Game(ABC):
    """The class is the game; an instance is the game with its options chosen.

    `docs/designers/own-game.md` lists what is public here. No option may have the name of a
    member, so a new member needs a name that no author would choose.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    credit: ClassVar[str] = ""
    rules_text: ClassVar[str] = ""
    # Raise it when a rule change would replay an old record differently.
    rules_version: ClassVar[int] = 1
    # Each is called with (game, seed). The generic bots fill the levels that are missing here.
    bots: ClassVar[Mapping[str, Callable[[Any, int | None], Player]]] = {}
    # The options of a short game, for the demo and "Play now".
    short: ClassVar[Mapping[str, Value]] = {}
    # The options that are preselected when only one person plays, with bots or without.
    alone: ClassVar[Mapping[str, Value]] = {}
    # Options that older records lack. The default of each must be the game as it was before.
    later_options: ClassVar[Sequence[str]] = ()
    # The cases in which an option has no effect. The form then hides it, and the lab says why.
    idle_options: ClassVar[Sequence[Idle]] = ()
    # A solver is large, so a server keeps all the bots that need one in a single process.
    has_solver: ClassVar[bool] = False

    players: Number

    def __init__(self, options: Mapping[str, object]) -> None:
        for name, option in self.declared().items():
            setattr(self, name, option.default)
        for name, value in options.items():
            setattr(self, name, self.option(name).check(value))
        try:
            self.check_deal()
        except BadInput:
            raise
        except ValueError as error:
            raise BadInput(str(error)) from error

    # What callers use.

    @classmethod
    def declared(cls) -> dict[str, Option[Any]]:
        return _declared_by(cls).copy()

    @classmethod
    def option(cls, name: str) -> Option[Any]:
        declared = cls.declared()
        if name not in declared:
            problem = Message(
                "There is no {game} option {name, label}.", game=cls.title, name=quoted(name)
            )
            raise BadInput(sentences(problem, suggestion(name, declared)))
        return declared[name]

    @classmethod
    def component_list(cls) -> Components:
        """Returns the option that takes a designer's own pieces, or raises BadInput."""
        for option in cls.declared().values():
            if isinstance(option, Components):
                return option
        raise BadInput(
            Message("{game} has no list of components to change or print.", game=cls.title)
        )

    @property
    def options(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.declared()}

    def why_idle(self, name: str, *, among_bots: bool = False) -> str | None:
        """Returns why the option has no effect beside the others, or None if it may have one."""
        for idle in self.idle_options:
            applies = idle.option == name and (among_bots or not idle.bots_only)
            if applies and idle.holds(self.options):
                return idle.reason.rstrip(".")
        return None

    def new(self, seed: int | None = None) -> State:
        """Starts a match. With no seed, its draws cannot be foreseen."""
        return self.start(Chance(seed_or_secret(seed)))

    def start(self, chance: Chance) -> State:
        state = self.with_default_checks(self.blank())
        state.chance = chance
        state._call_set_up()
        return state

    def with_default_checks(self, state: State) -> State:
        """Wraps a new state or a sample in the checks for an author's slips.

        Our own games go without, for speed. The tests play them wrapped as well.
        """
        return state if is_built_in_module(type(self).__module__) else with_checks(state)

    def __reduce__(self) -> tuple[type[Game], tuple[dict[str, Value]]]:
        return type(self), (self.options,)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"prismbox.load({self.id!r}, {options})"

    # What every game supplies.

    @abstractmethod
    def blank(self) -> State:
        """Returns a state with nothing dealt."""

    @abstractmethod
    def view(self, state: Any, seat: Seat | None) -> Mapping[str, Any]:
        """Returns the game's own fields of a view. The engine adds those of `View`.

        Build it up from what the seat may know, and never by stripping the state.
        """

    # Optional hooks for setting a table up. Overriding one hook never changes another.

    def check_deal(self) -> None:
        """Raises ValueError, with the sum that fails, if these options cannot be dealt."""
        return

    @classmethod
    def table_options(cls, players: int | None) -> dict[str, Value]:
        """Returns the options that a table of people starts with, in place of the defaults."""
        return {}

    @classmethod
    def party_options(cls, players: int) -> dict[str, Value]:
        """Returns the options that the page preselects for a full match among friends."""
        return cls.table_options(players)

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        """Returns the options that playtests favour. The page offers them beside the defaults."""
        return {}

    @property
    def caution(self) -> str | None:
        """A warning that people should read before they play with these options."""
        return None

    @property
    def box(self) -> Box:
        """The pieces in play, for a game that has a list of components."""
        return {}

    @property
    def contenders(self) -> Sequence[Seat]:
        """The seats that play to win."""
        return range(self.players)

    # Optional hooks for people.

    def board_text(self, view: dict[str, Any], names: Sequence[str]) -> str | None:
        """Returns the position as lines of text, or None to have the view's fields listed."""
        return None

    def event_text(self, event: Event, names: Sequence[str]) -> str | None:
        """Returns a sentence, "" to say nothing, or None to have the event's fields listed."""
        return None

    def presenter(self, names: Sequence[str], seat: Seat | None) -> Any:
        """Returns the game's own terminal `Presenter`, or None. Callers use `presenter_for`."""
        return None

    def refusal(self, state: Any, seat: Seat, action: str) -> str | None:
        """Returns why the seat, which is to act, may not do this. It must use no secret."""
        return None

    def previews(self, view: Any, legal_actions: Sequence[str]) -> Mapping[str, Any]:
        """Returns what a seat's actions would lead to, as JSON, so the page needs no rules."""
        return {}

    @classmethod
    def lesson(cls) -> Lesson | None:
        return None

    @classmethod
    def par_of_own_daily(cls, day: date) -> int | None:
        """Returns par, if the game's daily is played alone and at no table."""
        return None

    def open_view(self, state: Any) -> Mapping[str, Any]:
        """Returns a spectator's `view` with the secrets shown. Only a review is sent it."""
        view: Mapping[str, Any] = state.view(None)
        return view

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight | None:
        """Analyses a finished game for one seat's review. It may take seconds."""
        return None

    def record_with_fresh_secrets(
        self, record: Record, perspective: Perspective, rng: Random
    ) -> Record:
        """Rewrites the record of a game in play, so that all that the seat has seen stays, and
        the rest is dealt afresh from the perspective alone. A review then offers to try again."""
        raise NotImplementedError

    # Optional hooks for bots and research.

    def imagine(self, state: Any, perspective: Perspective, rng: Random) -> None:
        """Guesses the secrets of a state whose only attributes, so far, are the view's fields."""
        return

    def sampler(self, perspective: Perspective) -> Sampler:
        """Returns a function that makes random states which fit the perspective.

        It sets only the game's own attributes. The engine adds the turn, events and chance.
        By default, each field of the view becomes an attribute, and `imagine` sets the rest.
        """
        kind = type(opening := self.new(0))
        needed = own_attributes(opening).keys()
        seen = {
            name: value
            for name, value in perspective.view.items()
            # A field must not hide a method or a property of the same name.
            if name not in ENGINE_ATTRIBUTES and not hasattr(getattr(kind, name, None), "__get__")
        }

        def sample(rng: Random) -> State:
            state = self.blank()
            vars(state).update(copy_json(seen))
            self.imagine(state, perspective, rng)
            if missing := needed - vars(state).keys():
                names = listed(map(repr, sorted(missing)))
                problem = f"bots cannot picture {names}. Set it in `view` or in `imagine`."
                raise game_fault(self.id, problem)
            # `imagine` may have put in parts of the view, which the next sample needs unchanged.
            return state.copy()

        return sample

    @classmethod
    def compile_ahead(cls) -> None:
        """Starts compiling the solver in the background, if it is not compiled yet."""
        return

    def warm_up(self) -> None:
        """Loads what bots need and is slow to load, such as a solver, ahead of their first move."""
        return

    @classmethod
    def playtest(cls) -> type[Playtest[Any, Any]]:
        from prismbox.engine.hooks.playtest import Playtest

        return Playtest

    def encoding(self) -> Encoding[Any, Any] | None:
        """Returns the game in numbers. An author's game has the hooks of `own_encoding` instead."""
        return None
