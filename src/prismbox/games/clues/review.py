"""The review: a seat's odds at each of its turns, by exact inference from what it had seen."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import Insight, Remark, Turn, remark
from prismbox.engine.messages import Message, sentences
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
    summary = Message("{who, player} took no turn.", who=name)
    if remarks:
        summary = Message(
            "[chance is like “40%” or “under 1%”] At the last turn, with the clues that "
            "{who, player, object} had, the best guess was {chance} likely to be right.",
            who=name,
            chance=_percent(remarks[-1]["best"] or 0),
        )
    caption = Message(
        "The chance of naming all four, for a perfect eye with what "
        "{who, player, object} had seen.",
        who=name,
    )
    title = Message("The odds at each turn")
    return {"title": title, "summary": summary, "caption": caption, "remarks": remarks}


def _game_of(turn: Turn) -> int:
    return cast(CluesState, turn.before).number


def _odds_at(turn: Turn, seat: Seat, name: str, *, follows_result: bool) -> Remark:
    state = cast(CluesState, turn.before)
    view, game = view_of(state, seat), state.game
    seen = [colour for colour in view["covers"] if colour]
    odds = Posterior(view["nests"], seen, game.noise, game.dark_blue).covers()
    best = max(odds, key=lambda colours: round(odds[colours], 9))
    likeliest = Message(
        "The likeliest guess was {colours, colour}: {chance}, "
        "{right, select, true {and right} other {and wrong}}.",
        colours=best,
        chance=_percent(odds[best]),
        right=set(best) == set(state.covers),
    )
    verb, *guess = turn.action.split()
    chance = odds[best]
    if verb == "lift":
        text = sentences(likeliest, Message("{who, player} lifted instead.", who=name))
    elif tuple(guess) == best:
        text = sentences(likeliest, Message("[that guess] {who, player} made it.", who=name))
    else:
        chance = odds[tuple(guess)]
        guessed = Message(
            "{who, player} guessed {colours, colour}: {chance}.",
            who=name,
            colours=guess,
            chance=_percent(chance),
        )
        text = sentences(guessed, likeliest)
    label = _label(state, verb)
    # The position before a later game's first turn shows the result of the game before.
    made = remark(turn, label, text, _percent(chance), chance, is_before=not follows_result)
    made["best"] = odds[best]
    return made


def _label(state: CluesState, verb: str) -> Message:
    if state.game.is_for_points:
        return Message(
            "Game {game}, round {round}: {verb, select, lift {lifted} other {guessed}}",
            game=state.number,
            round=state.round,
            verb=verb,
        )
    return Message(
        "Round {round}: {verb, select, lift {lifted} other {guessed}}", round=state.round, verb=verb
    )


def _percent(chance: float) -> Message:
    if 0 < chance < 0.005:
        return Message("under 1%")
    if 0.995 <= chance < 1 - 1e-9:
        return Message("over 99%")
    return Message("{percent, number}%", percent=round(100 * chance))
