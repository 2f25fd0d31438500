"""A game's rules and options, as `rules` prints them."""

from rich.text import Text

from prismbox.bots.levels import levels
from prismbox.engine.components import Components
from prismbox.engine.errors import listed
from prismbox.engine.game import Game
from prismbox.engine.options import Choice, spelt
from prismbox.engine.presenter import ACCENT, lines


def title_of(game: Game) -> Text:
    title = Text.assemble((game.title, f"bold {ACCENT}"))
    return Text.assemble(title, "  ", (game.credit, "dim")) if game.credit else title


def rules_of(game: Game) -> Text:
    return lines([title_of(game), "", game.presenter([], None).rules])


def changes_in(game: Game, *, among_bots: bool = False) -> list[str]:
    """The options that make this table differ from the rules above."""
    return [
        _change(game, name, among_bots)
        for name, option in game.declared().items()
        if game.options[name] != option.default and name != "players"
    ]


def _change(game: Game, name: str, among_bots: bool) -> str:
    option, value = game.option(name), game.options[name]
    sentences = [f"Option {name} is {option.told(value)}."]
    if not isinstance(option, Components):
        sentences.append(option.explained(value))
    if reason := game.why_idle(name, among_bots=among_bots):
        sentences.append(f"It has no effect here: {reason}.")
    return " ".join(sentences)


def options_of(game: Game) -> Text:
    rows: list[Text | str] = [Text("Options, for --set", "bold")]
    for name, option in game.declared().items():
        setting = f"{name}={spelt(option.default) or 'FILE'}"
        rows += [
            Text.assemble("  ", (setting, ACCENT), f" ({option.allowed})"),
            f"    {option.label}{':' if isinstance(option, Choice) else '.'}",
            *(f"      {spelt(value)}: {words}" for value, words in option.words.items()),
        ]
    return lines([*rows, "", Text.assemble(("Bots: ", "bold"), listed(levels(game)))])
