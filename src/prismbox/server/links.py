"""A table as a link describes it: `?players=4&closing_turns=on&bots=medium`."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from prismbox.bots.levels import levels
from prismbox.engine.components import Components
from prismbox.engine.errors import BadInput, no_such, quoted
from prismbox.engine.game import Game
from prismbox.engine.options import Option, Value

BOTS = "bots"


class Linked(TypedDict):
    options: dict[str, Value]  # every one, with its default where the link is silent
    bots: str | None


def read_link(
    game: type[Game], query: Iterable[tuple[str, str]], offered: Sequence[str] = ()
) -> Linked:
    """Each value is checked alone, so that a form can show a deal that fails and mend it."""
    given: dict[str, str] = {}
    for name, text in query:
        if given.setdefault(name, text.strip()) != text.strip():
            raise BadInput(f"The link gives {quoted(name)} two values.")
    bots = given.pop(BOTS, "").lower()
    if bots and bots not in (known := [*levels(game), *offered]):
        raise BadInput(no_such(f"{game.title} bot", bots, known))
    defaults = {name: option.default for name, option in game.declared().items()}
    chosen = {name: _value(game.option(name), text) for name, text in given.items()}
    return {"options": defaults | chosen, "bots": bots or None}


def _value(option: Option[Any], text: str) -> Any:
    if not isinstance(option, Components):
        return option.parse(text)
    # Its `parse` would take the text for a file on this computer.
    return option.from_file(text.encode(), f"Option {option.name}") if text else ""
