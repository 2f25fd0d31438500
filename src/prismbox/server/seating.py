"""One person or bot at a table: their name, and how they prove who they are."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from prismbox.bots.levels import levels
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, listed, quoted
from prismbox.engine.game import Game
from prismbox.engine.names import MAX_NAME, tidied
from prismbox.server.errors import Code, Refusal

HUMAN = "human"


class Sitter(NamedTuple):
    kind: str  # HUMAN, or a bot's level
    name: str | None = None
    token_hash: str | None = None  # people who share a device share it
    stand_in: str | None = None  # the level of the bot that plays for a person, or a failed bot
    is_host: bool = False
    kept_for: str | None = None  # the name of the guest who alone may take this empty seat

    @property
    def is_bot(self) -> bool:
        return self.kind != HUMAN

    @property
    def is_empty(self) -> bool:
        return not self.is_bot and self.token_hash is None

    @property
    def bot(self) -> str | None:
        """The level of the bot that makes this seat's moves, if one does."""
        return self.stand_in or (self.kind if self.is_bot else None)


class Caller(NamedTuple):
    """A spectator has neither. A guest of the room has a token and no seat."""

    seat: Seat | None = None
    token_hash: str | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def unclaimed(kind: str, game: Game, offered: Sequence[str]) -> Sitter:
    """An empty seat, or a bot's."""
    kinds = [HUMAN, *levels(game), *offered]
    if kind not in kinds:
        choices = listed(map(repr, kinds), "or")
        raise Refusal(Code.BAD_SEATS, f"A seat of {game.title} is {choices}, not {quoted(kind)}.")
    return Sitter(kind)


def free_name(wanted: str, others: Iterable[str | None]) -> str:
    """A name that is already at the table gets a number."""
    # The page calls its own player "You".
    taken = {"you", *(each.casefold() for each in others if each)}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    numbered = (wanted[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in numbered if each.casefold() not in taken)


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning round the sentence that it stands in."""
    is_turned = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if is_turned else name


def tidy(name: str) -> str:
    try:
        return tidied(name)
    except BadInput as error:
        raise Refusal(Code.BAD_NAME, str(error)) from None
