"""Served tables of two people who take turns, so that one test can run on every game."""

from tests.serving import buyer, mover

OPTIONS = {"waves": {"master": "computer"}, "spectrum": {"rounds": 1}}


def pair(server, game):
    return server.party(game, 2, **OPTIONS.get(game, {}))


def about_to_draw(server, game):
    """A caller, and an action that shows them a new card, tile, swatch or answer."""
    if game == "elements":
        return buyer(server), "buy mixed"
    caller = mover(pair(server, game))
    return caller, caller.look()["legal_actions"][0]
