"""One person or bot at a table: their name, and how they prove who they are."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from prismbox.bots.levels import levels
from prismbox.bots.names import bot_names
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.tables.refusals import Code, Refusal
from prismbox.text.names import MAX_NAME, clean_name

HUMAN = "human"
# A shared device asks for this seat while it changes hands, and is shown no secrets.
NO_SEAT = -1


class Participant(NamedTuple):
    """A person, a bot, or an empty seat."""

    kind: str  # HUMAN, or a bot's level
    name: str | None = None  # unique in the room, so calls and the two fields below go by it
    token_hash: str | None = None  # people who share a device share it
    stand_in: str | None = None  # the level of the bot that plays for a person, or a failed bot
    is_host: bool = False
    kept_for: str | None = None  # the name of the guest who alone may take this empty seat
    claims: str | None = None  # the name of whoever this person says that they are
    id: str | None = None  # a person's, which outlasts their name and their device

    @property
    def identity(self) -> str:
        """What the tally goes by. Bots, and people whom release 0.1.0 stored, have no id."""
        return self.id or self.name or ""

    @property
    def is_bot(self) -> bool:
        return self.kind != HUMAN

    @property
    def has_left(self) -> bool:
        """Whether this seat only keeps the result of a person who went after the game."""
        return self.is_bot and self.id is not None

    @property
    def is_empty(self) -> bool:
        return not self.is_bot and self.token_hash is None

    @property
    def bot(self) -> str | None:
        """The level of the bot that makes this seat's moves, if one does."""
        return self.stand_in or (self.kind if self.is_bot else None)


class Caller(NamedTuple):
    """Who is making a call. A guest has a token and no seat, and a spectator has neither."""

    seat: Seat | None = None
    token_hash: str | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_person(name: str, token_hash: str, is_host: bool) -> Participant:
    return Participant(HUMAN, name, token_hash, is_host=is_host, id=secrets.token_hex(8))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_seat(kind: str, game: Game, custom_bots: Sequence[str]) -> Participant:
    """Returns an empty seat for a person, or a bot's seat."""
    kinds = [HUMAN, *levels(game), *custom_bots]
    if kind not in kinds:
        message = Message(
            "A seat of {game} is {kinds, label, or}, not {kind, label}.",
            game=game.title,
            kinds=[*map(repr, kinds)],
            kind=quoted(kind),
        )
        raise Refusal(Code.BAD_SEATS, message)
    return Participant(kind)


def free_name(wanted: str, others: Iterable[str | None]) -> str:
    """A name that is already at the table gets a number."""
    # The page calls its own player "You".
    taken = {"you", *(each.casefold() for each in others if each)}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    numbered = (wanted[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in numbered if each.casefold() not in taken)


def free_player_name(seat: Seat, others: Sequence[str | None]) -> str:
    """Names a person who gave no name. The page can translate "Player 3", but not "Player 2 2"."""
    names = (f"Player {number}" for number in count(seat + 1))
    return next(name for name in names if free_name(name, others) == name)


def free_bot_name(level: str, others: Sequence[str | None]) -> str:
    names = bot_names(level)
    unused = (name for name in names if free_name(name, others) == name)
    return next(unused, None) or free_name(names[0], others)


def checked_name(name: str) -> str:
    try:
        return clean_name(name)
    except BadInput as error:
        raise Refusal(Code.BAD_NAME, str(error)) from None
