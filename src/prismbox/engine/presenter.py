"""A game in text, for one seat: it draws views, words events, and reads what a person types."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text

from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, listed, quoted
from prismbox.engine.game import Game

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)

WIDTH = 79
ACCENT = "#7ce0d3"


@dataclass(frozen=True)
class Reply:
    """What a typed line comes to: a move, or something to show that costs no turn."""

    actions: Sequence[str] = ()
    confirm: str | None = None  # a question to put before the move is made
    shown: Text | None = None
    redraw: bool = False


def say(template: str, *parts: Text | str) -> Text:
    """Like `str.format` with `{}`, for parts that may be coloured. Parts stay plain text."""
    first, *rest = template.split("{}")
    return Text.assemble(first, *(bit for pair in zip(parts, rest, strict=True) for bit in pair))


def lines(rows: Iterable[Text | str]) -> Text:
    return Text("\n").join(_trimmed(Text.assemble(row)) for row in rows)


def _trimmed(row: Text) -> Text:
    """Without trailing spaces, except those that carry a background."""
    return row[: max([len(row.plain.rstrip()), *(span.end for span in row.spans)])]


def padded(text: Text | str, width: int) -> Text:
    return Text.assemble(text, " " * (width - Text.assemble(text).cell_len))


def flowed(items: Iterable[Text], gap: str = "  ", indent: str = "") -> list[Text]:
    """The items side by side, on as many rows as they need. No item is split."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= WIDTH:
            rows[-1] = Text.assemble(rows[-1], gap, item)
        else:
            rows.append(Text.assemble(indent if rows else "", item))
    return rows


class Presenter(ABC, Generic[G, V]):
    """It is given only the seat's view, events and legal actions, so it can leak nothing."""

    help: ClassVar[str]  # how moves are typed
    rules: str  # the game in a screenful

    def __init__(self, game: G, names: Sequence[str], seat: Seat | None) -> None:
        self.game = game
        self.names = names
        self.seat = seat

    @abstractmethod
    def board(self, view: V) -> Text:
        """The position, at most WIDTH wide, with every colour named in words too."""

    @abstractmethod
    def prompt(self, view: V, legal: Sequence[str]) -> Text:
        """What the seat must decide."""

    @abstractmethod
    def read(self, line: str, view: V, legal: Sequence[str]) -> Reply:
        """What a line means. It comes in lower case, with single spaces. May raise BadInput."""

    @abstractmethod
    def _sentence(self, event: Event) -> Text | str | None:
        """One of the game's own events in words, or None if it is not worth saying."""

    def notes(self) -> Any:
        """The person's own working, as JSON data to save with the game."""
        return None

    def restore(self, notes: Any) -> None:
        """Take back what `notes` gave. May raise BadInput."""
        return

    def narrate(self, events: Iterable[Event]) -> list[Text]:
        """The events in paragraphs."""
        paragraphs: list[Text] = []
        subject = None
        for event in events:
            sentence = Text.assemble(self._ending(event) or self._sentence(event) or "")
            if not sentence:
                continue
            if not (paragraphs and self._runs_on(event)):
                paragraphs.append(sentence)
            elif subject and sentence.plain.startswith(subject):
                paragraphs[-1] = paragraphs[-1][:-1] + ", then " + sentence[len(subject) :]
            else:
                paragraphs[-1] = paragraphs[-1] + " " + sentence
            doer = f"{self._who(event['seat'])} " if "seat" in event else None
            subject = doer if doer and sentence.plain.startswith(doer) else None
        return paragraphs

    def _runs_on(self, event: Event) -> bool:
        """Whether the event belongs to the paragraph before it."""
        return False

    def _ending(self, event: Event) -> Text | str | None:
        if event["type"] == "resigned":
            return f"{self._who(event['seat'])} resigned."
        if event["type"] != "over":
            return None
        winners = listed(self._who(seat) for seat in event["winners"]) or "Nobody"
        verb = "shared the win" if len(event["winners"]) > 1 else "won"
        return Text(f"Game over. {winners} {verb}.", f"bold {ACCENT}")

    def _who(self, seat: Seat) -> str:
        return "You" if seat == self.seat else self.names[seat]

    def _whom(self, seat: Seat) -> str:
        return "you" if seat == self.seat else self.names[seat]

    def _whose(self, seat: Seat) -> str:
        return "your" if seat == self.seat else f"{self.names[seat]}'s"

    def _seat_named(self, word: str) -> Seat:
        """The seat that a person means by a name, or by the last word of one: `b` for Bot B."""
        names = [name.lower() for name in self.names]
        for known in (names, [name.split()[-1] for name in names]):
            if known.count(word) == 1:
                return known.index(word)
        rivals = (name for seat, name in enumerate(self.names) if seat != self.seat)
        raise BadInput(f"There is no player {quoted(word)}. Choose {listed(rivals, 'or')}.")

    def _name_column(self, view: V, seat: Seat) -> Text:
        """A seat's name, as wide as any other, with an arrow if it is to act."""
        width = max(Text(self._who(each)).cell_len for each in range(len(self.names)))
        acting = seat in view["to_act"]
        name = Text(f"{'>' if acting else ' '} {self._who(seat)}", ACCENT if acting else "")
        return padded(name, width + 4)
