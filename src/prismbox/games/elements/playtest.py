"""What the lab measures in Elements, and the tactics that a study can give a bot."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Player
from prismbox.engine.hooks.playtest import ByPiece, Facts, Measure, Playtest
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.bots.heuristics import (
    Heuristics,
    scores_with_cards,
    situation_from_view,
)
from prismbox.games.elements.components import NAMES
from prismbox.games.elements.rules import DEFENDERS, ElementsState
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class NeverAttacks:
    """Ends its turn whenever the bot would attack."""

    def __init__(self, bot: Player) -> None:
        self._bot = bot

    def choose(self, perspective: Perspective) -> str:
        action = self._bot.choose(perspective)
        return "end" if action in DEFENDERS else action


class SavesGifts:
    """Negates no black until its last turn, and then gives them to the leaders."""

    def __init__(self, bot: Player) -> None:
        self._bot = bot

    def choose(self, perspective: Perspective) -> str:
        legal, game = perspective.legal_actions, cast("Elements", perspective.game)
        if "negate" not in legal:
            return self._bot.choose(perspective)
        situation = situation_from_view(game, cast(ElementsView, perspective.view))
        if situation.is_last_turn:
            return Heuristics(game).choose(situation, legal)
        others = [action for action in legal if not action.startswith(("negate", "give"))]
        perspective.legal_actions = others
        action = self._bot.choose(perspective)
        # A searching bot lists the legal actions for itself, so it may still choose a gift.
        return action if action in others else others[-1]


class ElementsPlaytest(Playtest["Elements", ElementsState]):
    study = Path(__file__).with_name("study.toml")
    measures: ClassVar = {
        "last_mover_wins": Measure("the last mover's share of the wins", is_wins=True),
        "attacks": Measure("the number of attacks in a game", "attacks"),
        "attacker_wins": Measure("the share of attacks that win a card"),
        "defender_wins": Measure("the share of attacks that lose a card"),
        "no_winner": Measure("the share of attacks that move no card"),
        "winning_score": Measure("the winning score", "points"),
        "tie_breaks": Measure("the share of games tied on score"),
    }
    piece_measures: ClassVar = {
        "left": Measure("left in hands at the end, of those in the game"),
        "taken": Measure("taken in combat, in each game", "cards"),
    }
    tactics: ClassVar = {"never attacks": NeverAttacks, "saves its gifts": SavesGifts}
    length_unit = "turns"
    model = (
        "The last mover draws the last card. A closing turn does not count as a move.",
        "A bot that saves its gifts uses no white on a black until its last turn, and then gives "
        "its blacks to whoever seems to lead. One that never attacks ends its turn instead.",
        "The leader at halfway has the best score, with colour cards counted as the whites that "
        "they might buy. The margin is in score, so a win by a tie-break has none.",
    )

    def starter(self, state: ElementsState) -> Seat:
        return int(state.record()["chance"]["first player"])

    def length(self, state: ElementsState) -> float:
        return state.turns

    def standings(self, state: ElementsState) -> list[float]:
        return scores_with_cards(self.halfway(state))

    def facts(self, state: ElementsState, events: Sequence[Event]) -> Facts:
        combats: Counter[str] = Counter()
        mover = 0
        for event in events:
            match event:
                case {"type": "turn", "closing": False}:
                    mover = event["seat"]
                case {"type": "attack"}:
                    combats["all"] += 1
                case {"type": "take" | "penalty" as kind, "seat": seat}:
                    combats["won" if kind == "take" and seat == mover else "lost"] += 1
        result, attacks = state.result, combats["all"]
        assert result
        best = max(result.scores)
        return {
            "last_mover_wins": result.share(mover),
            "attacks": attacks,
            "attacker_wins": combats["won"] / attacks if attacks else None,
            "defender_wins": combats["lost"] / attacks if attacks else None,
            "no_winner": 1 - (combats["won"] + combats["lost"]) / attacks if attacks else None,
            "winning_score": best,
            "tie_breaks": result.scores.count(best) > 1,
        }

    def by_piece(self, state: ElementsState, events: Sequence[Event]) -> ByPiece:
        copies = {card: count for card, count in enumerate(self.game.deck) if count}
        held = [*map(sum, zip(*state.hands, strict=True))]
        taken = Counter(event["card"] for event in events if event["type"] == "take")
        colours = [NAMES[colour] for colour in self.game.colours if colour in copies]
        return {
            "left": {NAMES[card]: [held[card] / count] for card, count in copies.items()},
            "taken": {colour: [taken[colour]] for colour in colours},
        }
