"""A study as data: its tables of bots, and its questions."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.metadata import version
from typing import NamedTuple

from prismbox.bots.custom.bot import CustomBot
from prismbox.bots.levels import BotFactory, bot_factory
from prismbox.engine.game import Game, Player
from prismbox.engine.registry import is_built_in, source_digest

BASELINE = "Baseline"
MAX_GAMES = 1_000_000  # in a study, or in a match

Entrant = str | BotFactory  # a built-in level's name, or a picklable function that makes a bot


class BotSpec(NamedTuple):
    """One bot at a study's table: a built-in level or a custom bot, and its tactic."""

    level: str | CustomBot
    tactic: str = ""

    def __str__(self) -> str:
        return f"{self.level} ({self.tactic})" if self.tactic else str(self.level)

    @property
    def entrant(self) -> Entrant:
        return partial(_with_tactic, self) if self.tactic else self.level

    @property
    def key(self) -> list[object]:
        """The bot's part of `StudyTable.key`."""
        custom = [] if isinstance(self.level, str) else [self.level.digest, self.level.seconds]
        return [str(self.level), self.tactic, *custom]


def _with_tactic(spec: BotSpec, game: Game, seed: int | None) -> Player:
    factory = bot_factory(spec.level, game) if isinstance(spec.level, str) else spec.level
    return game.playtest().tactics[spec.tactic](factory(game, seed))


@cache
def code_version(game: type[Game]) -> str:
    """Identifies the game's code, so that saved games are not reused after its author edits it."""
    digest = "" if is_built_in(game.id) else f" {source_digest(game)}"
    return version("prismbox") + digest


@dataclass(frozen=True, eq=False)
class StudyTable:
    """One variant, at one player count, with one line-up. A table of people has no `bots`."""

    variant: str
    game: Game
    played_by: str  # such as `easy bots` or `people`
    games: int
    seed: int = 0
    bots: Sequence[BotSpec] = ()  # the first is the one whose wins are counted
    is_for_skill: bool = False  # one bot against bots of another level, for the measure `skill`

    @property
    def is_mixed(self) -> bool:
        return len(set(self.bots)) > 1

    @property
    def custom_bots(self) -> set[str]:
        return {each.level.name for each in self.bots if isinstance(each.level, CustomBot)}

    @property
    def has_custom_code(self) -> bool:
        return bool(self.custom_bots) or not is_built_in(self.game.id)

    @cached_property
    def key(self) -> str:
        """Identifies its games in the journal. With bots, its name and size do not count."""
        game = self.game
        bots = [each.key for each in self.bots] or f"{self.played_by} at {self.variant}"
        code = code_version(type(game))
        facts = [code, game.id, game.rules_version, game.options, bots, self.seed]
        return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:20]

    @property
    def even_share(self) -> float:
        return 1 / len(self.game.contenders)


class Question(NamedTuple):
    ask: str
    measures: Sequence[str]
    variants: Sequence[str]  # empty for all
    against: str | None = None  # the variant to compare them with
    by: Sequence[str] = ()  # traits by which to split the games
    survey: str | None = None


class Study(NamedTuple):
    title: str
    game: type[Game]
    seed: int
    tables: Sequence[StudyTable]
    questions: Sequence[Question]
    game_file: str = ""  # `file.py:Class`, if the study names its game so
