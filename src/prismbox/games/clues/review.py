"""The review: a seat's odds at each of its turns, by exact inference from what it had seen."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import Insight, Remark, Turn, remark, whom
from prismbox.engine.messages import listed
from prismbox.games.clues.rules import CluesState
from prismbox.games.clues.sampler import Posterior
from prismbox.games.clues.view import view_of


def insight(turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
    name = names[seat]
    remarks = [
        _odds_at(turn, seat, name, follows_result=_game_of(previous) < _game_of(turn))
        for previous, turn in zip([*turns[:1], *turns], turns, strict=False)
        if turn.seat == seat and turn.action.startswith(("lift", "guess"))
    ]
    summary = f"{name} took no turn."
    if remarks:
        best = _percent(remarks[-1]["best"] or 0)
        summary = (
            f"At the last turn, with the clues that {whom(name)} had, "
            f"the best guess was {best} likely to be right."
        )
    caption = f"The chance of naming all four, for a perfect eye with what {whom(name)} had seen."
    title = "The odds at each turn"
    return {"title": title, "summary": summary, "caption": caption, "remarks": remarks}


def _game_of(turn: Turn) -> int:
    return cast(CluesState, turn.before).number


def _odds_at(turn: Turn, seat: Seat, name: str, *, follows_result: bool) -> Remark:
    state = cast(CluesState, turn.before)
    view, game = view_of(state, seat), state.game
    seen = [colour for colour in view["covers"] if colour]
    odds = Posterior(view["nests"], seen, game.noise, game.dark_blue).covers()
    best = max(odds, key=lambda colours: round(odds[colours], 9))
    verdict = "right" if set(best) == set(state.covers) else "wrong"
    likeliest = f"The likeliest guess was {listed(best)}: {_percent(odds[best])}, and {verdict}."
    verb, *words = turn.action.split()
    chance = odds[best]
    if verb == "lift":
        done, text = "lifted", f"{likeliest} {name} lifted instead."
    elif tuple(words) == best:
        done, text = "guessed", f"{likeliest} {name} made it."
    else:
        chance = odds[tuple(words)]
        done, text = "guessed", f"{name} guessed {listed(words)}: {_percent(chance)}. {likeliest}"
    when = f"Game {state.number}, round" if game.is_for_points else "Round"
    label = f"{when} {state.round}: {done}"
    # The position before a later game's first turn shows the result of the game before.
    made = remark(turn, label, text, _percent(chance), chance, is_before=not follows_result)
    made["best"] = odds[best]
    return made


def _percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"
