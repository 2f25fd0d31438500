"""The rules of Elements."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.state import State
from prismbox.games.elements.combat import Combat
from prismbox.games.elements.components import (
    BLACK,
    CARD_NAMED,
    COLOURS,
    NAMES,
    Card,
    by_name,
    cards_in,
    no_cards,
)

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

Seats = tuple[Seat, ...]

MAX_PLAYERS = 8


class Phase(StrEnum):
    EXCHANGE = "exchange"
    LIMIT = "limit"  # discarding to the hand limit has begun, so the exchanges are over
    ATTACK = "attack"
    CLOSING = "closing"


# Plain names, since looking an enum's member up on its class is slow.
EXCHANGE, LIMIT, ATTACK, CLOSING = Phase

# These actions are made once, since the legal ones are listed at every move.
ATTACKS = [f"attack {seat}" for seat in range(MAX_PLAYERS)]
DEFENDERS = {attack: seat for seat, attack in enumerate(ATTACKS)}
GIFTS = [f"give {seat}" for seat in range(MAX_PLAYERS)]
BUYS = [f"buy {NAMES[colour]}" for colour in COLOURS]


@cache
def _rivals(players: int, seats: Seats) -> tuple[list[Seats], list[Seats]]:
    """Returns each seat's rivals who are still in the game, twice: by number, and clockwise."""
    rivals = [tuple(rival for rival in seats if rival != seat) for seat in range(players)]
    return rivals, [tuple(sorted(each, key=seat.__gt__)) for seat, each in enumerate(rivals)]


class ElementsState(State):
    game: Elements

    def __init__(self, game: Elements) -> None:
        super().__init__(game)
        self.deck: list[Card] = []  # the top card is last
        self.discards = no_cards()
        self.hands = [no_cards() for _ in range(game.players)]
        self.whites = [0] * game.players
        self.sideways = [0] * game.players  # the whites that have negated a black
        self.turns = 0
        self.mover: Seat = 0  # whose turn it is, although in a combat the defender acts too
        self.phase = EXCHANGE
        self.combat: Combat | None = None
        self.reshuffled = False
        self.closing: Seats = ()  # the seats still owed a closing turn
        self.seat_players(self.all_seats)

    def seat_players(self, seats: Sequence[Seat]) -> None:
        self.rivals, self.clockwise = _rivals(self.game.players, tuple(seats))

    def _unshare(self) -> None:
        self.deck = self.deck[:]
        self.discards = self.discards[:]
        self.hands = [hand[:] for hand in self.hands]
        self.whites = self.whites[:]
        self.sideways = self.sideways[:]
        self.combat = self.combat and self.combat.copy()

    @property
    def supply(self) -> int:
        return self.game.whites - sum(self.whites)

    # Setup (1–4)

    def set_up(self) -> None:
        self._make_deck("deck", self.game.deck)
        first = self._pick("first player", range(self.game.players), numbered=False)
        self._announce("start", first=first)
        for seat in range(self.game.players):
            self._draw_cards(seat, self.game.starting_hand)
        self._begin_turn(first)

    def _make_deck(self, name: str, counts: Sequence[int]) -> None:
        top_first = self._shuffle(name, [NAMES[card] for card in cards_in(counts)], numbered=False)
        self.deck = [CARD_NAMED[card] for card in reversed(top_first)]

    def _draw_cards(self, seat: Seat, wanted: int) -> None:
        drawn = []
        while wanted and self.deck:
            card = self.deck.pop()
            self.hands[seat][card] += 1
            drawn.append(NAMES[card])
            wanted -= 1
        self._announce("draw", seat=seat, count=len(drawn))
        self._tell(seat, "drew", seat=seat, cards=drawn)

    # A turn (5)

    def _begin_turn(self, seat: Seat, phase: Phase = EXCHANGE) -> None:
        self.turns += 1
        self.mover = seat
        self.acting = (seat,)
        self.phase = phase
        self._announce("turn", seat=seat, closing=phase is CLOSING)
        if phase is not CLOSING:
            self._draw_cards(seat, 1)

    def _legal(self, seat: Seat) -> list[str]:
        if self.combat:
            return self.combat.answers(self.hands[seat], self.game.counter_cost)
        if self.phase is CLOSING:
            return [*self._exchanges(seat), "end"]
        actions = self._exchanges(seat) if self.phase is EXCHANGE else []
        if self.game.hand_limit and self.is_over_limit(seat):
            discards = [f"discard {NAMES[each]}" for each in COLOURS if self.hands[seat][each]]
            return actions + (discards or ["only blacks"])
        for rival in self.targets(seat):
            actions.append(ATTACKS[rival])
        actions.append("end")
        return actions

    def _play(self, seat: Seat, action: str) -> None:
        if self.combat:
            self._play_combat(self.combat, seat, action)
        elif action == "end":
            self._end_turn()
        elif action in DEFENDERS:
            self._attack(seat, DEFENDERS[action])
        else:
            self._exchange_or_discard(seat, action)

    def _exchange_or_discard(self, seat: Seat, action: str) -> None:
        match action.split():
            case ["buy", kind]:
                self._buy(seat, kind)
            case ["purge"]:
                self._purge(seat)
            case ["negate"]:
                self._negate(seat, None)
            case ["give", rival]:
                self._negate(seat, int(rival))
            case ["discard", colour]:
                self._discard(seat, [CARD_NAMED[colour]])
                self._announce("discard", seat=seat, card=colour)
                self.phase = LIMIT
            case ["only", "blacks"]:
                self._show_only_blacks(seat)
                self.phase = ATTACK

    def is_over_limit(self, seat: Seat) -> bool:
        applies = self.phase in (EXCHANGE, LIMIT)
        return applies and 0 < self.game.hand_limit < sum(self.hands[seat])

    # Exchanges (6–8)

    def _exchanges(self, seat: Seat) -> list[str]:
        game, hand = self.game, self.hands[seat]
        exchanges, has_each, price, blacks = [], True, game.price, hand[BLACK]
        for colour in game.colours:
            if not hand[colour]:
                has_each = False
            elif hand[colour] >= price:
                exchanges.append(BUYS[colour])
        if has_each:
            exchanges.append("buy mixed")
        if exchanges and not self.supply:
            exchanges = []
        if blacks >= game.purge_cost:
            exchanges.append("purge")
        if blacks and self.whites[seat] > self.sideways[seat]:
            exchanges.append("negate")
            if game.give_blacks and self.phase is not CLOSING:
                exchanges += [GIFTS[rival] for rival in self.rivals[seat]]
        return exchanges

    def _buy(self, seat: Seat, kind: str) -> None:
        self._discard(seat, self.game.prices[kind])
        self.whites[seat] += 1
        self._announce("buy", seat=seat, paid=kind)

    def _purge(self, seat: Seat) -> None:
        self._discard(seat, [BLACK] * self.game.purge_cost)
        self._announce("purge", seat=seat)
        if self.game.purge_draw:
            self._draw_cards(seat, self.game.purge_draw)

    def _negate(self, seat: Seat, rival: Seat | None) -> None:
        if self.game.negate == "spend":
            self.whites[seat] -= 1
        else:
            self.sideways[seat] += 1
        if rival is None:
            self._discard(seat, [BLACK])
        else:
            self._move_card(BLACK, seat, rival)
        self._announce("negate", seat=seat, to=rival)

    def _discard(self, seat: Seat, cards: Iterable[Card]) -> None:
        for card in cards:
            self.hands[seat][card] -= 1
            self.discards[card] += 1

    def _move_card(self, card: Card, giver: Seat, taker: Seat) -> None:
        self.hands[giver][card] -= 1
        self.hands[taker][card] += 1

    def _show_only_blacks(self, seat: Seat) -> None:
        self._announce("only blacks", seat=seat, count=self.hands[seat][BLACK])

    # Combat (9–16)

    def targets(self, attacker: Seat) -> list[Seat]:
        """Returns the rivals whom this seat may attack."""
        whites, defending_hand, targets = self.whites, self.game.defending_hand, []
        for rival in self.rivals[attacker]:
            if whites[rival] >= whites[attacker] and sum(self.hands[rival]) >= defending_hand:
                targets.append(rival)
        return targets

    def _attack(self, attacker: Seat, defender: Seat) -> None:
        self._announce("attack", seat=attacker, defender=defender)
        self.combat = Combat(attacker, defender, self.game.trumped_by)
        self.acting = (defender,)

    def _play_combat(self, combat: Combat, seat: Seat, action: str) -> None:
        rival = combat.opponent
        verb, _, colour = action.partition(" ")
        match verb:
            case "lay" | "trump":
                self._announce(verb, seat=seat, card=colour)
                combat.lay(CARD_NAMED[colour])
            case "withdraw":
                self._announce("withdraw", seat=seat)
                if self.game.withdraw_penalty:
                    self._pay_penalty(seat, rival)
                self._end_turn()
            case "counter":
                self._announce("counter", seat=seat, card=colour)
                combat.counter(CARD_NAMED[colour])
            case "block":
                self._announce("block", seat=seat, discarded=self.game.discard_block)
                if self.game.discard_block:
                    self._discard(seat, [BLACK])
                self._end_turn()
            case "concede":
                self._announce("concede", seat=seat)
                combat.concede()
            case "take":
                self._move_card(CARD_NAMED[colour], rival, seat)
                self._announce("take", seat=seat, loser=rival, card=colour)
                self._end_turn()
            case "only":
                self._show_only_blacks(seat)
                self._end_turn()
        if self.combat:
            self.acting = (combat.to_act,)

    def _pay_penalty(self, attacker: Seat, defender: Seat) -> None:
        colour_cards = [NAMES[card] for card in cards_in(self.hands[attacker]) if card != BLACK]
        if not colour_cards:
            self._show_only_blacks(attacker)
            return
        colour = self._pick(f"penalty {self.turns}", colour_cards, numbered=False)
        self._move_card(CARD_NAMED[colour], attacker, defender)
        self._announce("penalty", seat=attacker, to=defender)
        for seat in (attacker, defender):
            self._tell(seat, "penalty card", seat=attacker, to=defender, card=colour)

    # The end (17–19)

    def _end_turn(self) -> None:
        self.combat = None
        if self.phase is not CLOSING:
            if not self.deck and self.game.reshuffle and not self.reshuffled:
                self._reshuffle()
            if self.deck:
                self._begin_turn(self.clockwise[self.mover][0])
                return
            if self.game.closing_turns:
                self.closing = self.clockwise[self.mover]
        if self.closing:
            seat, self.closing = self.closing[0], self.closing[1:]
            self._begin_turn(seat, CLOSING)
        else:
            self._finish(self._winners(), self.scores())

    def _reshuffle(self) -> None:
        self.reshuffled = True
        if any(self.discards):
            self._announce("reshuffle", cards=by_name(self.discards, self.game.cards))
            self._make_deck("reshuffle", self.discards)
            self.discards = no_cards()

    def _resign(self, seat: Seat) -> None:
        self.seat_players(self.staying)
        if len(self.staying) == 1:
            self._finish(self.staying, self.scores())

    def scores(self) -> list[int]:
        return [whites - hand[BLACK] for whites, hand in zip(self.whites, self.hands, strict=True)]

    def _winners(self) -> list[Seat]:
        """Announces each tie-break that puts someone out, and a tie that the last leaves whole."""
        tied = self._leaders(self.all_seats, self.scores().__getitem__)
        colour_cards = [sum(hand) - hand[BLACK] for hand in self.hands]
        for by, counts in (("whites", self.whites), ("colour cards", colour_cards)):
            ahead = self._leaders(tied, counts.__getitem__)
            if behind := [counts[seat] for seat in tied if seat not in ahead]:
                lead = [counts[ahead[0]], max(behind)]
                self._announce("tie break", tied=tied, by=by, ahead=ahead, counts=lead)
            tied = ahead
        if len(tied) > 1 and not behind:
            self._announce("tie", tied=tied)
        return tied
