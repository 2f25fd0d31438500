"""The ladder for Spectrum! Its rungs differ mostly in how many of their moves they notice."""

from math import ceil

from prismbox.bots.ladder import RatedBot
from prismbox.engine.messages import Message
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.board import Board, Placement, collected
from prismbox.games.spectrum.bots.levels import EasyBot, ExpertBot, MediumBot


class BeginnerBot(EasyBot):
    """Looks for groups of a colour, and forgets about numbers and what the tiles are worth."""

    noticed_share = 0.15
    used_share = 0.1

    def _gain(self, board: Board, placement: Placement) -> int:
        cells = collected(board, placement, self.game.group_size)
        tiles = [board.get(cell, placement.tile) for cell in cells]
        colours = {tile.colour for tile in tiles if tile.is_coloured}
        return len(tiles) if len(colours) <= 1 else 0


class CasualBot(MediumBot):
    noticed_share = 0.18  # of its placements, and of the ways to use a modifier

    def _noticed(self, perspective: Perspective) -> list[str]:
        moves = [action for action in perspective.legal_actions if action != "pass"]
        noticed = {"pass", *self.rng.sample(moves, ceil(len(moves) * self.noticed_share))}
        return [action for action in perspective.legal_actions if action in noticed]


class SteadyBot(CasualBot):
    noticed_share = 0.38


LADDER = {
    "beginner": RatedBot(
        BeginnerBot,
        910,
        Message("[how a bot plays] Looks only for colours, and ignores what tiles score."),
    ),
    "easy": RatedBot(
        EasyBot,
        1000,
        Message("[how a bot plays] Takes what it notices, and scatters its modifiers."),
    ),
    "casual": RatedBot(
        CasualBot,
        1085,
        Message("[how a bot plays] Thinks about what it leaves, but notices few moves."),
    ),
    "steady": RatedBot(
        SteadyBot,
        1155,
        Message("[how a bot plays] Thinks about what it leaves, but overlooks many moves."),
    ),
    "medium": RatedBot(
        MediumBot,
        1215,
        Message("[how a bot plays] Sees every move, and weighs what it leaves you."),
    ),
    "expert": RatedBot(
        ExpertBot, 1260, Message("[how a bot plays] Reads your modifiers, and bluffs with its own.")
    ),
}
