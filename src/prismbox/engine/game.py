"""A game declares itself once: its options, state, view, sampler, bots and presenter."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, cast

from prismbox.engine import attributes
from prismbox.engine.chance import Chance, seed_or_secret
from prismbox.engine.components import Box, Components
from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.idle import Idle
from prismbox.engine.options import Number, Option, Value

if TYPE_CHECKING:
    from prismbox.engine.encoding import Encoding
    from prismbox.engine.insight import Insight, Turn
    from prismbox.engine.lesson import Lesson
    from prismbox.engine.perspective import Perspective
    from prismbox.engine.playtest import Playtest
    from prismbox.engine.presenter import Presenter
    from prismbox.engine.state import State

Sampler = Callable[[Random], "State"]


class Player(Protocol):
    def choose(self, perspective: Perspective) -> str: ...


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

    `docs/own-game.md` lists what is public here.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    credit: ClassVar[str] = ""
    rules_text: ClassVar[str] = ""
    # Raise it when a rule change would replay an old record differently.
    rules_version: ClassVar[int] = 1
    # Each is Class(game, seed). The bots that play any game are added to these.
    bots: ClassVar[Mapping[str, Callable[[Any, int | None], Player]]] = {}
    # The options of a short game, for the demo and "Play now".
    short: ClassVar[Mapping[str, Value]] = {}
    # What is preselected for one person, with bots or without.
    alone: ClassVar[Mapping[str, Value]] = {}
    # Options that older records lack. The default of each must be the game as it was before.
    later_options: ClassVar[Sequence[str]] = ()
    # Where an option has no effect. The form leaves it out there, and the lab says why.
    idle_options: ClassVar[Sequence[Idle]] = ()
    # A solver is large, so a server keeps all the bots that need one in a single process.
    has_solver: ClassVar[bool] = False
    # A plain game has no presenter of its own. The engine words it, and guards against its slips
    # at a cost in speed.
    is_plain: ClassVar[bool] = True

    players: Number

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.is_plain = cls.presenter is Game.presenter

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

    @classmethod
    def declared(cls) -> dict[str, Option[Any]]:
        return _declared_by(cls).copy()

    @classmethod
    def option(cls, name: str) -> Option[Any]:
        declared = cls.declared()
        if name not in declared:
            raise BadInput(no_such(f"{cls.title} option", name, declared))
        return declared[name]

    @classmethod
    def table_options(cls, players: int | None) -> dict[str, Value]:
        """Where a table of people starts from other options than the defaults."""
        return {}

    @classmethod
    def party_options(cls, players: int) -> dict[str, Value]:
        """What the page preselects for a full match among friends."""
        return cls.table_options(players)

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        """The options that playtests favour. The page offers them beside the defaults."""
        return {}

    @classmethod
    def component_list(cls) -> Components:
        """The option that takes a designer's own pieces, or BadInput."""
        for option in cls.declared().values():
            if isinstance(option, Components):
                return option
        raise BadInput(f"{cls.title} has no list of components to change or print.")

    @property
    def box(self) -> Box:
        """The pieces in play, for a game that has a list of components."""
        return {}

    def check_deal(self) -> None:
        """Raises ValueError, with the sum that fails, if these options cannot be dealt."""
        return

    @property
    def options(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.declared()}

    def why_idle(self, name: str, *, among_bots: bool = False) -> str | None:
        """Why this option has no effect beside the others, or None if it may have one."""
        for idle in self.idle_options:
            applies = idle.option == name and (among_bots or not idle.bots_only)
            if applies and idle.holds(self.options):
                return idle.reason.rstrip(".")
        return None

    @property
    def contenders(self) -> Sequence[Seat]:
        """The seats that play to win."""
        return range(self.players)

    @property
    def caution(self) -> str | None:
        """What people should hear before they play with these options."""
        return None

    def new(self, seed: int | None = None) -> State:
        """The start of a match. With no seed, its luck cannot be foreseen."""
        return self.start(Chance(seed_or_secret(seed)))

    def start(self, chance: Chance) -> State:
        state = self.blank()
        state.chance = chance
        if self.is_plain:
            state.set_up_guarded()
        else:
            state.set_up()
        return state

    @abstractmethod
    def blank(self) -> State:
        """A state with nothing dealt."""

    @abstractmethod
    def view(self, state: Any, seat: Seat | None) -> Mapping[str, Any]:
        """Built up from what the seat may know, and never by stripping the state."""

    def imagine(self, state: Any, perspective: Perspective, rng: Random) -> None:
        """Guess the secrets of a state whose only attributes, so far, are the view's fields."""
        return

    def board_text(self, view: dict[str, Any], names: Sequence[str]) -> str | None:
        """The position in lines of text, or None to have the view's fields listed."""
        return None

    def event_text(self, event: Event, names: Sequence[str]) -> str | None:
        """A sentence, or "" for silence, or None to have the event's fields listed."""
        return None

    def sampler(self, perspective: Perspective) -> Sampler:
        """Draws positions that fit a perspective. The engine adds the turn, log and chance."""
        return attributes.sampler(self, perspective)

    def presenter(self, names: Sequence[str], seat: Seat | None) -> Presenter[Any, Any]:
        """The game in text, as one seat sees it."""
        from prismbox.engine.plain import PlainPresenter

        return PlainPresenter(self, names, seat)

    def refusal(self, state: Any, seat: Seat, action: str) -> str | None:
        """Why the seat, which is to act, may not do this. It must depend on no secret."""
        return None

    def previews(self, perspective: Perspective) -> Mapping[str, Any]:
        """What legal actions would lead to, as JSON data, so that the page needs no rules."""
        return {}

    @classmethod
    def lesson(cls) -> Lesson | None:
        return None

    @classmethod
    def playtest(cls) -> type[Playtest[Any, Any]]:
        from prismbox.engine.playtest import Playtest

        return Playtest

    def encoding(self) -> Encoding[Any, Any] | None:
        """The game in numbers, for the adapters, which leave out a game that has none."""
        return None

    def open_view(self, state: Any) -> View:
        """A spectator's view with the secrets open, for a review. No table is ever sent it."""
        return cast(View, state.view(None))

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight | None:
        """Where the game turned for a seat. It may take seconds."""
        return None

    @classmethod
    def compile_ahead(cls) -> None:
        """Start compiling the solver in the background, if that is yet to be done."""
        return

    def warm_up(self) -> None:
        """Load the solver ahead of the first decision that needs it."""
        return

    def __reduce__(self) -> tuple[type[Game], tuple[dict[str, Value]]]:
        return type(self), (self.options,)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"prismbox.load({self.id!r}, {options})"
