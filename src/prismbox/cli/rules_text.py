"""A game's title, rules and options, as text for the terminal."""

from rich.text import Text

from prismbox.bots.levels import levels
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.options import Choice, Components, format_value
from prismbox.text.presenter import ACCENT, lines, presenter_for


def title_text(game: Game) -> Text:
    title = Text.assemble((game.title, f"bold {ACCENT}"))
    return Text.assemble(title, "  ", (game.credit, "dim")) if game.credit else title


def rules_text(game: Game) -> Text:
    return lines([title_text(game), "", presenter_for(game, [], None).rules])


def changed_options(game: Game, *, among_bots: bool = False) -> list[str]:
    """Returns a description of each option that differs from its default."""
    changes = []
    for name, option in game.declared().items():
        value = game.options[name]
        if value != option.default and name != "players":
            sentences = [f"Option {name} is {option.describe(value)}."]
            if not isinstance(option, Components):
                sentences.append(option.explained(value))
            if reason := game.why_idle(name, among_bots=among_bots):
                sentences.append(f"It has no effect here: {reason}.")
            changes.append(" ".join(sentences))
    return changes


def options_text(game: Game) -> Text:
    rows: list[Text | str] = [Text("Options, for --set", "bold")]
    for name, option in game.declared().items():
        setting = f"{name}={format_value(option.default) or 'FILE'}"
        rows += [
            Text.assemble("  ", (setting, ACCENT), f" ({option.allowed})"),
            f"    {option.label}{':' if isinstance(option, Choice) else '.'}",
            *(f"      {format_value(value)}: {words}" for value, words in option.words.items()),
        ]
    return lines([*rows, "", Text.assemble(("Bots: ", "bold"), listed(levels(game)))])
