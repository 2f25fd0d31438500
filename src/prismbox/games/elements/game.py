"""Declares Elements to the engine: its options, bots, state and view."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.hooks.insight import Insight, Turn
from prismbox.engine.hooks.lesson import Lesson
from prismbox.engine.messages import Message
from prismbox.engine.options import Box, Choice, Idle, Number, Switch, Value, box_in
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.games.elements.bots.ladder import LADDER
from prismbox.games.elements.components import (
    BLACK,
    BOX,
    NAMES,
    WHITE,
    Card,
    CardList,
    colours_in,
    trumps_of,
)
from prismbox.games.elements.refusals import refusal
from prismbox.games.elements.rules import MAX_PLAYERS, ElementsState
from prismbox.games.elements.sampling.sampler import ElementsSampler
from prismbox.games.elements.view import ElementsFields, view_of

RECOMMENDED_PLAYERS = 4


class Elements(Game):
    id = "elements"
    title = Message("[a game's title] Elements")
    blurb = Message("Trade sets of cards for whites, and fight for the ones you lack.")
    credit = Message("Design by Daniel Wilkins, 2008.")
    bots: ClassVar = LADDER
    short: ClassVar[Mapping[str, Value]] = {"closing_turns": True}
    later_options = (
        *("price", "purge_cost", "purge_draw", "defending_hand"),
        *("starting_hand", "components"),
    )

    players = Number(4, 2, MAX_PLAYERS, Message("How many play"))
    negate = Choice(
        Message("A white that is used to shed a black"),
        once=Message("[what becomes of a used white] Stays, turned sideways"),
        spend=Message("[what becomes of a used white] Goes back to the supply"),
    )
    counter_cost = Choice(
        Message("[a choice of trumps follows] In combat, a black must be laid with"),
        first=Message("The defender's first trump"),
        defender=Message("Each of the defender's trumps"),
        both=Message("Every trump but the attacker's first"),
    )
    closing_turns = Switch(False, Message("After the last turn, the others may exchange once more"))
    give_blacks = Switch(True, Message("A white may push a black into a rival's hand"))
    reshuffle = Switch(False, Message("The discards make a second deck"))
    discard_block = Switch(False, Message("A black that blocks is discarded"))
    hand_limit = Number(
        0, 5, 12, Message("Hand limit, after exchanging"), {0: Message("No limit")}, or_zero=True
    )
    withdraw_penalty = Switch(
        False, Message("An attacker who withdraws loses a random colour card")
    )
    price = Number(4, 1, 8, Message("Cards of one colour that buy a white"))
    purge_cost = Number(4, 1, 6, Message("Blacks that can be traded in together"))
    purge_draw = Number(2, 0, 6, Message("Cards drawn for trading blacks in"))
    defending_hand = Number(5, 1, 12, Message("Cards that a player must hold to be attacked"))
    starting_hand = Number(5, 0, 12, Message("Cards dealt to each player"))
    components = CardList(Message("[an option: how many of each card] Your own card counts"))

    idle_options = (
        *(
            Idle(name, Message("your list has no blacks"), lacking={"components": [NAMES[BLACK]]})
            for name in (
                *("negate", "counter_cost", "give_blacks", "discard_block"),
                *("purge_cost", "purge_draw"),
            )
        ),
        *(
            Idle(name, Message("your list has no whites"), lacking={"components": [WHITE]})
            for name in ("negate", "give_blacks", "price")
        ),
        Idle(
            "reshuffle",
            Message("with no blacks, whites or hand limit, nothing is discarded"),
            when={"hand_limit": [0]},
            lacking={"components": [NAMES[BLACK], WHITE]},
        ),
    )

    @cached_property
    def box(self) -> Box:
        return box_in(self.components) if self.components else BOX

    @cached_property
    def deck(self) -> tuple[int, ...]:
        return tuple(self.box.get(name, 0) for name in NAMES)

    @cached_property
    def whites(self) -> int:
        return self.box.get(WHITE, 0)

    @cached_property
    def colours(self) -> tuple[Card, ...]:
        return colours_in(self.box)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The kinds of card that a hand may hold."""
        return (*self.colours, BLACK)

    @cached_property
    def trumped_by(self) -> dict[Card, Card]:
        return trumps_of(self.colours)

    @cached_property
    def prices(self) -> dict[str, tuple[Card, ...]]:
        """The cards that `buy KIND` discards."""
        alike = {NAMES[colour]: (colour,) * self.price for colour in self.colours}
        return {**alike, "mixed": self.colours}

    @cached_property
    def lowest_price(self) -> int:
        """What the bots value cards by. With no whites to buy, `price` must not sway them."""
        return min(self.price, len(self.colours)) if self.whites else len(self.colours)

    def check_deal(self) -> None:
        if (needed := self.players * self.starting_hand + 1) > sum(self.deck):
            raise BadInput(
                Message(
                    "The cards cannot be dealt: "
                    "{players, plural, one {# player} other {# players}} × {hand, number} + 1 "
                    "for the first draw = {needed, number}, and the deck has {deck, number}. "
                    "Add cards, or lower option {option, label}.",
                    players=self.players,
                    hand=self.starting_hand,
                    needed=needed,
                    deck=sum(self.deck),
                    option="starting_hand",
                )
            )

    @property
    def caution(self) -> str | None:
        if self.players < RECOMMENDED_PLAYERS:
            return Message("The designer of Elements recommends four or more players.")
        return None

    def blank(self) -> ElementsState:
        return ElementsState(self)

    def view(self, state: ElementsState, seat: Seat | None) -> ElementsFields:
        return view_of(state, seat)

    def open_view(self, state: ElementsState) -> ElementsFields:
        return view_of(state, None, is_open=True)

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        # The last mover then gains little, and blacks can still be given.
        return {"closing_turns": True, "purge_draw": 0}

    def refusal(self, state: ElementsState, seat: Seat, action: str) -> str | None:
        return refusal(state, seat, action)

    def sampler(self, perspective: Perspective) -> ElementsSampler:
        return ElementsSampler(self, perspective)

    # These parts load on first use, so that plain play needs neither NumPy nor Rich.

    def presenter(self, names: Sequence[str], seat: Seat | None) -> Any:
        from prismbox.games.elements.text import ElementsPresenter

        return ElementsPresenter(self, names, seat)

    def encoding(self) -> Any:
        from prismbox.games.elements.encoding import ElementsEncoding

        return ElementsEncoding(self)

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
        from prismbox.games.elements.review import insight

        return insight(turns, seat, names)

    def record_with_fresh_secrets(
        self, record: Record, perspective: Perspective, rng: Random
    ) -> Record:
        from prismbox.games.elements.sampling.redeal import with_fresh_secrets

        return with_fresh_secrets(self, record, perspective, rng)

    @classmethod
    def lesson(cls) -> Lesson:
        from prismbox.games.elements.lesson import LESSON

        return LESSON

    @classmethod
    def playtest(cls) -> Any:
        from prismbox.games.elements.playtest import ElementsPlaytest

        return ElementsPlaytest
