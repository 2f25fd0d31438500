"""Explains why an action is not allowed, using only what the seat may know."""

from prismbox.engine.errors import quoted, suggestion
from prismbox.engine.messages import Message, sentences
from prismbox.games.clues.components import COVERS, SIZES, smalls
from prismbox.games.clues.rules import LAST_ROUND, CluesState


def refusal(state: CluesState, action: str) -> str | None:
    match action.split():
        case ["lift", *_] if state.late:
            return Message("You missed the timer, so you may only guess.")
        case ["lift", *_] if state.round == LAST_ROUND:
            return Message("In round three you must guess.")
        case ["lift", number] | ["lift", number, "large" | "medium" | "small"]:
            nest = {str(n): nest for n, nest in enumerate(state.nests, 1)}.get(number)
            if nest is None:
                return Message("The nests are numbered 1 to {last}.", last=len(state.nests))
            if nest.is_bare:
                return Message(
                    "Nest {nest} is down to its small, which cannot be lifted.", nest=number
                )
            return Message(
                "The outermost piece of nest {nest} is now its "
                "{size, select, large {large} other {medium}}.",
                nest=number,
                size=SIZES[nest.lifted],
            )
        case ["guess", *colours]:
            return guess_error(colours, state.game.dark_blue) or Message(
                "Name the colours in this order: {order, label}.",
                order=" ".join(smalls(state.game.dark_blue)),
            )
    return None


def guess_error(colours: list[str], dark_blue: bool) -> str | None:
    for colour in colours:
        if colour == "blue" and not dark_blue:
            return Message("This game is played without dark blue.")
        if colour not in smalls(dark_blue):
            unknown = Message("There is no colour {word, label}.", word=quoted(colour))
            return sentences(unknown, suggestion(colour, smalls(dark_blue)))
    if len(set(colours)) != COVERS or len(colours) != COVERS:
        return Message("A guess names exactly four different colours.")
    return None
