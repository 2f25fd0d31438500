"""A table as someone asks for it: a game, its seats, and who shares their device."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.registry import find
from prismbox.server.company import Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import HUMAN, Sitter, unclaimed


def game_named(game_id: str) -> type[Game]:
    try:
        return find(game_id)
    except BadInput as error:
        raise Refusal(Code.UNKNOWN_GAME, str(error)) from None


def game_for(game_id: str, options: Mapping[str, object], players: int) -> Game:
    declared = game_named(game_id)
    if not declared.players.low <= players <= declared.players.high:
        message = f"{declared.title} has {declared.players.allowed} seats, not {players}."
        raise Refusal(Code.BAD_SEATS, message)
    try:
        game = declared({"players": players, **options})
    except BadInput as error:
        raise Refusal(Code.BAD_OPTION, str(error)) from None
    if game.players != players:
        message = f"Option players is {game.players}, but there are {players} seats."
        raise Refusal(Code.BAD_OPTION, message)
    return game


class Plan(NamedTuple):
    game: Game
    kinds: Sequence[str]
    offered: Sequence[str] = ()  # the host's own bots for this game
    turn_clock: int = 0
    sharers: Sequence[str] = ()  # the names of the others on their device

    def sitters(self) -> tuple[Sitter, ...]:
        sitters = tuple(unclaimed(kind, self.game, self.offered) for kind in self.kinds)
        if HUMAN not in self.kinds:
            raise Refusal(Code.BAD_SEATS, f"At least one seat must be {HUMAN!r}: it will be yours.")
        if len(self.sharers) >= self.kinds.count(HUMAN):
            raise Refusal(Code.BAD_SEATS, "More people share this device than there are seats.")
        return sitters

    def first_company(self, name: str, token_hash: str) -> Company:
        company = Company(self.sitters())
        for each in (name, *self.sharers):
            company = company.joined_by(each, token_hash)
        return company

    def next_company(self, before: Company, token_hash: str) -> Company:
        """The asker is seated, and so are the sharers, who may be new to the room."""
        first, *others = (person.name for person in before.sharing(token_hash))
        company = before.moving_to(self.sitters()).sitting_down([(first, None)])
        for name in self.sharers:
            if name in others:
                company = company.sitting_down([(name, None)])
            else:
                company = company.joined_by(name, token_hash)
        return company
