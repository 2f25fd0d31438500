"""Explains why an action is not allowed, using only what the seat may know."""

from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.games.elements.combat import Combat
from prismbox.games.elements.components import BLACK, CARD_NAMED, NAMES
from prismbox.games.elements.rules import ElementsState, Phase


def refusal(state: ElementsState, seat: Seat, action: str) -> str | None:
    verb, _, target = action.partition(" ")
    if state.combat:
        return _in_combat(state, state.combat, verb, target)
    game, hand = state.game, state.hands[seat]
    rival = {str(rival): rival for rival in state.rivals[seat]}.get(target)
    if verb in ("buy", "purge", "negate", "give") and state.phase in (Phase.LIMIT, Phase.ATTACK):
        return Message("Exchanges come before the hand limit, and yours are over.")
    if verb in ("attack", "end") and state.is_over_limit(seat):
        return Message(
            "First discard colour cards down to the hand limit of {limit, number}.",
            limit=game.hand_limit,
        )
    if verb in ("attack", "give") and state.phase is Phase.CLOSING:
        return Message("A closing turn has no attack and no giving of blacks.")
    if verb in ("attack", "give") and rival is None:
        return Message("Name another player who is still in the game.")
    match verb:
        case "buy" if not state.supply:
            return Message("The supply of whites is empty.")
        case "buy" if target == "mixed":
            missing = next(NAMES[colour] for colour in game.colours if not hand[colour])
            return Message(
                "That takes one card of each colour, and you hold no {card, colour}.", card=missing
            )
        case "buy" if CARD_NAMED.get(target) in game.colours:
            return Message(
                "That takes {price, plural, one {# {card, colour} card} "
                "other {# {card, colour} cards}}, and you hold {held, number}.",
                price=game.price,
                card=target,
                held=hand[CARD_NAMED[target]],
            )
        case "buy":
            return Message(
                "A white costs {price, plural, one {# card} other {# cards}} of one colour, "
                "or one of each (''{action, label}'').",
                price=game.price,
                action="buy mixed",
            )
        case "purge" if not target:
            return Message(
                "A purge takes {cost, plural, one {# black} other {# blacks}}, "
                "and you hold {held, number}.",
                cost=game.purge_cost,
                held=hand[BLACK],
            )
        case "give" if not game.give_blacks:
            return Message("At this table, blacks may only be discarded.")
        case "negate" | "give" if not hand[BLACK]:
            return Message("You hold no black.")
        case "negate" | "give" if state.whites[seat] == state.sideways[seat]:
            return Message("Each white can rid you of one black, and you have no unused white.")
        case "attack" if rival is not None and state.whites[rival] < state.whites[seat]:
            return Message("You may only attack a player who has at least as many whites as you.")
        case "attack" if rival is not None:
            return Message(
                "A defender must hold {needed, plural, one {# card} other {# cards}}, "
                "and that one holds {held, plural, one {# card} other {# cards}}.",
                needed=game.defending_hand,
                held=sum(state.hands[rival]),
            )
        case "discard" if not state.is_over_limit(seat):
            return Message("You discard only to get down to a hand limit.")
        case "discard" if target == "black":
            return Message("The hand limit makes you discard colour cards, and never blacks.")
    return None


def _in_combat(state: ElementsState, combat: Combat, verb: str, colour: str) -> str | None:
    if combat.winner is not None:
        return Message("You won: take one of the colour cards that the loser laid.")
    if not combat.laid:
        return Message(
            "You must lay a colour card from your hand, or say that you hold only blacks."
        )
    seat, trump = combat.to_act, NAMES[combat.trump]
    match verb:
        case "trump" | "counter" if colour != trump:
            return Message(
                "Only {trump, colour} trumps {card, colour}.",
                trump=trump,
                card=NAMES[combat.laid[-1][1]],
            )
        case "trump" | "counter" if (
            state.hands[seat][combat.trump] == combat.laid_by(seat)[combat.trump]
        ):
            return Message("You have no {card, colour} card left to lay.", card=trump)
        case "trump" | "counter" if combat.trump_needs_black(state.game.counter_cost):
            return Message("This trump is a counter: it also takes a black that you have not laid.")
        case "block" if seat == combat.defender:
            return Message("A block takes a black that you have not laid.")
        case "block":
            return Message("Only the defender may block.")
    return None
