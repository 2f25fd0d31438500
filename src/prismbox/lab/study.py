"""A study: its variants, the tables that play them, and what it asks."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.metadata import version
from typing import NamedTuple

from prismbox.bots.levels import maker_of
from prismbox.bots.own.bot import OwnBot
from prismbox.engine.game import Game, Player
from prismbox.engine.sources import digest_of
from prismbox.lab.matches import Entrant, Match

BASELINE = "Baseline"


class Sitter(NamedTuple):
    level: str | OwnBot
    tactic: str = ""

    def __str__(self) -> str:
        return f"{self.level} ({self.tactic})" if self.tactic else str(self.level)

    @property
    def entrant(self) -> Entrant:
        return partial(_with_tactic, self) if self.tactic else self.level

    @property
    def key(self) -> list[object]:
        own = [] if isinstance(self.level, str) else [self.level.digest, self.level.seconds]
        return [str(self.level), self.tactic, *own]


def _with_tactic(sitter: Sitter, game: Game, seed: int | None) -> Player:
    maker = maker_of(sitter.level, game) if isinstance(sitter.level, str) else sitter.level
    return game.playtest().tactics[sitter.tactic](maker(game, seed))


def is_ours(game: type[Game]) -> bool:
    return game.__module__.startswith("prismbox.")


@cache
def code_of(game: type[Game]) -> str:
    """A designer changes a game between runs, and its old games must not be taken for new."""
    return version("prismbox") + ("" if is_ours(game) else f" {digest_of([game.__module__])}")


@dataclass(frozen=True, eq=False)
class Table:
    """One variant, at one player count, with one line-up. People's games have no sitters."""

    variant: str
    game: Game
    who: str  # such as `easy bots` or `people`
    games: int
    seed: int = 0
    sitters: Sequence[Sitter] = ()  # the first is the one whose wins are counted
    is_for_skill: bool = False

    @property
    def is_mixed(self) -> bool:
        return len(set(self.sitters)) > 1

    @property
    def own_bots(self) -> set[str]:
        return {each.level.name for each in self.sitters if isinstance(each.level, OwnBot)}

    @property
    def has_own_code(self) -> bool:
        return bool(self.own_bots) or not is_ours(type(self.game))

    @cached_property
    def match(self) -> Match:
        entrants = [sitter.entrant for sitter in self.sitters]
        return Match(self.game, entrants, self.games, self.seed, self.is_mixed)

    @cached_property
    def key(self) -> str:
        """The same for any table that would play the same games, whatever its name or size."""
        game, sitters = self.game, [each.key for each in self.sitters] or self.who
        facts = [
            code_of(type(game)),
            game.id,
            game.rules_version,
            game.options,
            sitters,
            self.seed,
        ]
        return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:20]

    @property
    def even_share(self) -> float:
        return 1 / len(self.game.contenders)


class Question(NamedTuple):
    ask: str
    measures: Sequence[str]
    variants: Sequence[str]  # none for all
    against: str | None = None  # the variant to compare them with
    by: Sequence[str] = ()  # traits
    survey: str | None = None


class Study(NamedTuple):
    title: str
    game: type[Game]
    seed: int
    tables: Sequence[Table]
    questions: Sequence[Question]
