"""A game's terminal interface: its base, the default one, and helpers for coloured text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text

from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, nearest, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.wording import Wording, rules_of
from prismbox.engine.messages import listed
from prismbox.text.palette import COLOURS, background

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)

WIDTH = 79
ACCENT = "#7ce0d3"
MAX_LISTED = 40
COLOUR = re.compile(rf"\b(?:{'|'.join(sorted(COLOURS.keys() - {'clear'}))})\b", re.IGNORECASE)


@dataclass(frozen=True)
class ParsedLine:
    """The meaning of a typed line: a move, or something to show that costs no turn."""

    actions: Sequence[str] = ()
    confirm: str | None = None  # a question to put before the move is made
    shown: Text | None = None
    redraw: bool = False


def format_text(template: str, *parts: Text | str) -> Text:
    """Fills each `{}` with a part, which may be coloured. Parts are never read as markup."""
    first, *rest = template.split("{}")
    return Text.assemble(first, *(bit for pair in zip(parts, rest, strict=True) for bit in pair))


def lines(rows: Iterable[Text | str]) -> Text:
    return Text("\n").join(_trimmed(Text.assemble(row)) for row in rows)


def _trimmed(row: Text) -> Text:
    """Strips trailing spaces, except those that have a background colour."""
    return row[: max([len(row.plain.rstrip()), *(span.end for span in row.spans)])]


def padded(text: Text | str, width: int) -> Text:
    return Text.assemble(text, " " * (width - Text.assemble(text).cell_len))


def two_columns(left: Iterable[Text], right: Iterable[Text], width: int) -> list[Text]:
    """Puts two lists of rows beside each other. `width` is the left one's."""
    return [padded(one, width) + other for one, other in zip_longest(left, right, fillvalue=Text())]


def side_by_side(items: Iterable[Text], gap: str = "  ", indent: str = "") -> list[Text]:
    """Lays the items out on as many rows as they need, without splitting any."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= WIDTH:
            rows[-1] = Text.assemble(rows[-1], gap, item)
        else:
            rows.append(Text.assemble(indent if rows else "", item))
    return rows


class Presenter(ABC, Generic[G, V]):
    """Draws views, words events and reads typed moves, for one seat.

    It is given only the seat's view, events and legal actions, so it cannot leak a secret.
    """

    help: ClassVar[str]  # how moves are typed
    rules: str  # the game in a screenful

    def __init__(self, game: G, names: Sequence[str], seat: Seat | None) -> None:
        self.game = game
        self.names = names
        self.seat = seat

    @abstractmethod
    def board(self, view: V) -> Text:
        """Draws the position, at most WIDTH wide, with every colour also named in words."""

    @abstractmethod
    def prompt(self, view: V, legal: Sequence[str]) -> Text:
        """Says what the seat must decide."""

    @abstractmethod
    def read(self, line: str, view: V, legal: Sequence[str]) -> ParsedLine:
        """Parses a line, which is in lower case with single spaces. May raise BadInput."""

    @abstractmethod
    def _sentence(self, event: Event) -> Text | str | None:
        """Words one of the game's own events. Returns None if it is not worth saying."""

    def notes(self) -> Any:
        """Returns the person's own working, as JSON data to save with the game."""
        return None

    def restore(self, notes: Any) -> None:
        """Restores what `notes` returned. May raise BadInput."""
        return

    def narrate(self, events: Iterable[Event]) -> list[Text]:
        """Words the events as paragraphs, joining one player's sentences with "then"."""
        paragraphs: list[Text] = []
        subject = None
        for event in events:
            sentence = Text.assemble(self._engine_sentence(event) or self._sentence(event) or "")
            if not sentence:
                continue
            if not (paragraphs and self._runs_on(event)):
                paragraphs.append(sentence)
            elif subject and sentence.plain.startswith(subject):
                paragraphs[-1].right_crop()
                paragraphs[-1].append(", then ").append(sentence[len(subject) :])
            else:
                paragraphs[-1].append(" ").append(sentence)
            actor = f"{self._who(event['seat'])} " if "seat" in event else None
            subject = actor if actor and sentence.plain.startswith(actor) else None
        return paragraphs

    def _runs_on(self, event: Event) -> bool:
        """Says whether the event continues the paragraph before it."""
        return False

    def _engine_sentence(self, event: Event) -> Text | str | None:
        """Words the engine's own events, and returns None for any other."""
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

    def _totals(self, totals: Sequence[int]) -> str:
        return listed(f"{self._whom(seat)} {total}" for seat, total in enumerate(totals))

    def _seat_named(self, word: str) -> Seat:
        """Returns the seat that is meant by a name, or by its last word: `b` for Bot B."""
        names = [name.lower() for name in self.names]
        for known in (names, [name.split()[-1] for name in names]):
            if known.count(word) == 1:
                return known.index(word)
        rivals = (name for seat, name in enumerate(self.names) if seat != self.seat)
        raise BadInput(f"There is no player {quoted(word)}. Choose {listed(rivals, 'or')}.")

    def _name_column(self, view: V, seat: Seat) -> Text:
        """Returns a seat's name, padded to the longest, with an arrow if it is to act."""
        width = max(Text(self._who(each)).cell_len for each in range(len(self.names)))
        acting = seat in view["to_act"]
        name = Text(f"{'>' if acting else ' '} {self._who(seat)}", ACCENT if acting else "")
        return padded(name, width + 4)


def presenter_for(game: Game, names: Sequence[str], seat: Seat | None) -> Presenter[Any, Any]:
    return game.presenter(names, seat) or DefaultPresenter(game, names, seat)


class DefaultPresenter(Presenter[Game, View]):
    """Offers the actions as a numbered menu, for a game that has no presenter of its own."""

    help = """\
On your turn:
  3                   the action with that number
  its words           the action itself; part of it lists those that fit
  actions             list them all"""

    def __init__(self, game: Game, names: Sequence[str], seat: Seat | None) -> None:
        super().__init__(game, names, seat)
        self._wording = Wording(game, names, seat)
        self.rules = rules_of(game)

    def board(self, view: View) -> Text:
        return lines(map(_coloured, self._wording.board_with_scores(view)))

    def prompt(self, view: View, legal: Sequence[str]) -> Text:
        how = "its number or its words" if _is_numbered(legal) else "it"
        rows = [Text(f"Choose an action: type {how}."), *_menu(legal, legal[:MAX_LISTED])]
        if (more := len(legal) - MAX_LISTED) > 0:
            rows.append(Text(f"And {more} more. Type part of one to narrow them, or 'actions'."))
        return lines(rows)

    def read(self, line: str, view: View, legal: Sequence[str]) -> ParsedLine:
        words = {action: action.lower().split() for action in legal}
        typed = line.split()
        same = [action for action in legal if words[action] == typed]
        if len(same) == 1:
            return ParsedLine(same)
        if line.isdecimal() and _is_numbered(legal):
            if len(line) > 9 or not 1 <= int(line) <= len(legal):
                raise BadInput(f"The actions run from 1 to {len(legal)}.")
            return ParsedLine([legal[int(line) - 1]])
        if line in ("", "actions"):
            return ParsedLine(shown=lines(_menu(legal, legal)))
        fitting = [action for action in legal if _is_subsequence(typed, words[action])]
        if len(fitting) == 1:
            return ParsedLine(fitting)
        if fitting:
            return ParsedLine(shown=lines(["Which of these?", *_menu(legal, fitting)]))
        match = nearest(line, legal)
        hint = f"Did you mean {match!r}?" if match else "Type 'actions' to list them."
        raise BadInput(f"{quoted(line)} is not an action here. {hint}")

    def narrate(self, events: Iterable[Event]) -> list[Text]:
        # The result comes last, even if the game announces more after `_finish`.
        ordered = sorted(events, key=lambda event: event["type"] == "over")
        return [text for each in ordered if (text := Text.assemble(self._sentence(each)))]

    def _sentence(self, event: Event) -> Text | str:
        return self._engine_sentence(event) or _coloured(self._wording.sentence(event))


def _coloured(row: str) -> Text:
    text = Text(row)
    for found in COLOUR.finditer(row):
        text.stylize(background(COLOURS[found[0].casefold()]), *found.span())
    return text


def _is_numbered(legal: Sequence[str]) -> bool:
    """Says whether the menu has numbers. It has none if an action is itself a number."""
    return not any(action.strip().isdecimal() for action in legal)


def _is_subsequence(typed: Sequence[str], words: Sequence[str]) -> bool:
    rest = iter(words)
    return all(word in rest for word in typed)


def _menu(legal: Sequence[str], shown: Sequence[str]) -> list[Text]:
    """Lays out the actions that are shown, each with its number among all the legal ones."""
    numbers = {action: f"{at:>{len(str(len(legal))) + 2}}" for at, action in enumerate(legal, 1)}
    is_numbered = _is_numbered(legal)
    items = [
        Text.assemble((numbers[action] if is_numbered else " ", ACCENT), " ", _coloured(action))
        for action in shown
    ]
    width = max(item.cell_len for item in items)
    return side_by_side((padded(item, width) for item in items), gap="")
