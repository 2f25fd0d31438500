"""Why an action is not allowed, in words that use only what the seat may know."""

from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.games.waves.board.geometry import corners_in
from prismbox.games.waves.board.mine import Mine, broken_rules, read_pieces
from prismbox.games.waves.board.questions import QUESTIONS, Answer, action_for
from prismbox.games.waves.notes import LABELS_HELP
from prismbox.games.waves.rules import WavesState


def refusal(state: WavesState, seat: Seat, action: str) -> str | None:
    verb, _, rest = action.partition(" ")
    draft = state.drafts[seat]
    if draft is not None:
        return _while_placing(draft, state.game.pieces[len(draft)], action)
    if verb in ("place", "restart"):
        return Message("[leave the command as it is] Begin a solution with 'solve' first.")
    if verb not in ("wave", "cell"):
        return None
    if state.solvers:
        return Message("Your rival has solved, so your last turn is a solution.")
    if rest not in QUESTIONS or action_for(rest) != action:
        return LABELS_HELP
    answer = in_words(state.tested(seat)[rest])
    return Message("That is known already, so it costs no turn: {answer}.", answer=answer)


def in_words(answer: Answer) -> Message:
    question, exit_, colour = answer
    if not answer.is_wave:
        return Message(
            "[after a colon] cell {cell, label} answered {colour, colour}",
            cell=question,
            colour=colour,
        )
    if exit_ is None:
        return Message("[after a colon] wave {entry, label} was absorbed", entry=question)
    return Message(
        "[after a colon] wave {entry, label} came out at {exit, label}, {colour, colour}",
        entry=question,
        exit=exit_,
        colour=colour,
    )


def _while_placing(draft: Mine, piece: str, action: str) -> Message:
    if action == "restart":
        return Message("There is still a legal place for {gem, gem}.", gem=piece)
    if not action.startswith(f"place {piece} "):
        return Message("The next piece to place is {gem, gem}.", gem=piece)
    placed, faults = read_pieces({piece: corners_in(action)})
    if broken := faults or broken_rules((*draft, *placed)):
        return Message(
            "[in that place; the fault may follow a colon] There, {fault}.", fault=broken[0]
        )
    return Message("That placement is written ''{action, label}''.", action=placed[0].action)
