"""The levels of a game that brings no bots of its own."""

from prismbox.bots.search import SearchBot
from prismbox.engine.game import Game
from prismbox.engine.state import State


class EasySearcher(SearchBot[Game, State]):
    simulations = 12


class MediumSearcher(SearchBot[Game, State]):
    simulations = 60


class ExpertSearcher(SearchBot[Game, State]):
    simulations = 400


SEARCHERS = {"easy": EasySearcher, "medium": MediumSearcher, "expert": ExpertSearcher}
