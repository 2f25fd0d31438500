"""Why an action is not allowed, in words that use only what the seat may know."""

from prismbox.engine.data import Seat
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
        return "Begin a solution with 'solve' first."
    if verb not in ("wave", "cell"):
        return None
    if state.solvers:
        return "Your rival has solved, so your last turn is a solution."
    if rest not in QUESTIONS or action_for(rest) != action:
        return LABELS_HELP
    return f"That is known already, so it costs no turn: {in_words(state.tested(seat)[rest])}."


def in_words(answer: Answer) -> str:
    if not answer.is_wave:
        return f"cell {answer.question} answered {answer.colour}"
    if answer.exit is None:
        return f"wave {answer.question} was absorbed"
    return f"wave {answer.question} came out at {answer.exit}, {answer.colour}"


def _while_placing(draft: Mine, piece: str, action: str) -> str:
    if action == "restart":
        return f"There is still a legal place for {piece}."
    if not action.startswith(f"place {piece} "):
        return f"The next piece to place is {piece}."
    placed, faults = read_pieces({piece: corners_in(action)})
    if broken := faults or broken_rules((*draft, *placed)):
        return f"There, {broken[0]}."
    return f"That placement is written {placed[0].action!r}."
