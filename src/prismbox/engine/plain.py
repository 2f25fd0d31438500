"""The presenter of a game that brings none: its words, and its actions by number."""

import re
from collections.abc import Iterable, Sequence

from rich.text import Text

from prismbox.engine.data import Event, Seat, View
from prismbox.engine.errors import BadInput, nearest, quoted
from prismbox.engine.game import Game
from prismbox.engine.palette import COLOURS, fill
from prismbox.engine.presenter import ACCENT, Presenter, Reply, flowed, lines, padded
from prismbox.engine.wording import Wording, rules_of

MOST_LISTED = 40
COLOUR = re.compile(rf"\b(?:{'|'.join(sorted(COLOURS.keys() - {'clear'}))})\b", re.IGNORECASE)


class PlainPresenter(Presenter[Game, View]):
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
        rows = self._wording.board(view).splitlines()
        if result := view["result"]:
            rows += ["", f"Final scores: {self._wording.scores(result['scores'])}"]
        return lines(map(_coloured, rows))

    def prompt(self, view: View, legal: Sequence[str]) -> Text:
        how = "its number or its words" if _is_numbered(legal) else "it"
        rows = [Text(f"Choose an action: type {how}."), *_menu(legal, legal[:MOST_LISTED])]
        if (more := len(legal) - MOST_LISTED) > 0:
            rows.append(Text(f"And {more} more. Type part of one to narrow them, or 'actions'."))
        return lines(rows)

    def read(self, line: str, view: View, legal: Sequence[str]) -> Reply:
        words = {action: action.lower().split() for action in legal}
        typed = line.split()
        same = [action for action in legal if words[action] == typed]
        if len(same) == 1:
            return Reply(same)
        if line.isdecimal() and _is_numbered(legal):
            if len(line) > 9 or not 1 <= int(line) <= len(legal):
                raise BadInput(f"The actions run from 1 to {len(legal)}.")
            return Reply([legal[int(line) - 1]])
        if line in ("", "actions"):
            return Reply(shown=lines(_menu(legal, legal)))
        fitting = [action for action in legal if _is_within(typed, words[action])]
        if len(fitting) == 1:
            return Reply(fitting)
        if fitting:
            return Reply(shown=lines(["Which of these?", *_menu(legal, fitting)]))
        match = nearest(line, legal)
        hint = f"Did you mean {match!r}?" if match else "Type 'actions' to list them."
        raise BadInput(f"{quoted(line)} is not an action here. {hint}")

    def narrate(self, events: Iterable[Event]) -> list[Text]:
        # The verdict comes last, even if the game has more to say after `_finish`.
        ordered = sorted(events, key=lambda event: event["type"] == "over")
        return [told for each in ordered if (told := Text.assemble(self._sentence(each)))]

    def _sentence(self, event: Event) -> Text | str:
        return self._ending(event) or _coloured(self._wording.sentence(event))


def _coloured(row: str) -> Text:
    text = Text(row)
    for found in COLOUR.finditer(row):
        text.stylize(fill(COLOURS[found[0].casefold()]), *found.span())
    return text


def _is_numbered(legal: Sequence[str]) -> bool:
    """Where an action is itself a number, a second number would be taken for it."""
    return not any(action.strip().isdecimal() for action in legal)


def _is_within(typed: Sequence[str], words: Sequence[str]) -> bool:
    rest = iter(words)
    return all(word in rest for word in typed)


def _menu(legal: Sequence[str], shown: Sequence[str]) -> list[Text]:
    """An action keeps its number, however few are shown."""
    numbers = {action: f"{at:>{len(str(len(legal))) + 2}}" for at, action in enumerate(legal, 1)}
    is_numbered = _is_numbered(legal)
    items = [
        Text.assemble((numbers[action] if is_numbered else " ", ACCENT), " ", _coloured(action))
        for action in shown
    ]
    width = max(item.cell_len for item in items)
    return flowed((padded(item, width) for item in items), gap="")
