"""Writes the page's types and routes from the Python that declares them: `make types`."""

import inspect
import json
from collections.abc import Mapping, Sequence, Set
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from prismbox.engine.game import Game
from prismbox.engine.options import Choice, as_line
from prismbox.engine.registry import built_in_ids, find
from prismbox.games.spectrum.components import STACK
from prismbox.games.spectrum.game import TWO_PLAYER_ROUNDS
from prismbox.server.routes.api import PRIVATE, PUBLIC
from prismbox.tables.calls import CALLS
from prismbox.tables.protocols import Json

SOURCE = Path(__file__).parents[1] / "web" / "src"
HEADER = "// Written by `make types` from the Python declarations. Do not edit.\n"
SCALARS = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}
# The numbers that a game's page needs before there is a table, by their declarations.
CONSTANTS: dict[str, dict[str, object]] = {
    "spectrum": {"STACK: Record<number, number>": STACK, "TWO_PLAYER_ROUNDS": TWO_PLAYER_ROUNDS}
}


class Module:
    """A TypeScript file. Spelling out a type also declares each TypedDict inside it."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}

    def __str__(self) -> str:
        return "\n".join([HEADER, *self.declarations.values()])

    def interface(self, name: str, rows: Sequence[str]) -> None:
        body = "".join(f"  {row};\n" for row in rows)
        self.declarations[name] = f"export interface {name} {{\n{body}}}\n"

    def fields(self, kinds: Mapping[str, Any], optional: Set[str] = frozenset()) -> list[str]:
        return [f"{name}{'?' * (name in optional)}: {self.spell(kinds[name])}" for name in kinds]

    def spell(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            self.interface(kind.__name__, self.fields(get_type_hints(kind), kind.__optional_keys__))
            return kind.__name__
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType, Json):
            return " | ".join(map(self.spell, parts))
        if origin in (list, Sequence):
            item = self.spell(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin in (dict, Mapping):
            return f"Record<{self.spell(parts[0])}, {self.spell(parts[1])}>"
        return {Any: "unknown", bytes: "Blob", **SCALARS}[kind]


def calls_module() -> Module:
    module, rows = Module(), []
    for name, call in CALLS.items():
        _, *arguments = inspect.signature(call).parameters.values()
        hints = get_type_hints(call)
        optional = {each.name for each in arguments if each.default is not each.empty}
        fields = module.fields({each.name: hints[each.name] for each in arguments}, optional)
        args = f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
        rows.append(f"{name}: {{ args: {args}; reply: {module.spell(hints['return'])} }}")
    module.interface("Calls", rows)
    return module


def routes_module() -> str:
    rows = "".join(
        f"  {each.call.__name__}: "
        f"{json.dumps([each.method, each.path, *filter(None, [each.in_body])])},\n"
        for each in (*PUBLIC, *PRIVATE)
    )
    return (
        f'{HEADER}\nimport type {{ Calls }} from "./calls.gen";\n\n'
        "type Route = [method: string, path: string, bodyFields?: string[]];\n\n"
        f"export const ROUTES: Record<keyof Calls, Route> = {{\n{rows}}};\n"
    )


def event_types(game_id: str) -> list[Any]:
    """Returns the TypedDicts of a game's `events.py` that have the field `type`."""
    members = vars(import_module(f"prismbox.games.{game_id}.events")).values()
    return [each for each in members if is_typeddict(each) and "type" in each.__annotations__]


def own_boxes(game: type[Game]) -> dict[str, str]:
    """Returns the game's own lists of components, each by the choice that picks it."""
    boxes = {as_line(game({}).box): "default"}
    for name, option in game.declared().items():
        for value in option.values if isinstance(option, Choice) else ():
            boxes.setdefault(as_line(game({name: value}).box), value)
    return {choice: line for line, choice in boxes.items() if line}


def game_module(game: type[Game]) -> Module:
    module = Module()
    module.spell(getattr(import_module(f"prismbox.games.{game.id}.view"), f"{game.__name__}View"))
    options = {
        name: Literal[option.values] if isinstance(option, Choice) else type(option.default)
        for name, option in game.declared().items()
    }
    module.interface("Options", module.fields(options))
    defaults = json.dumps(game({}).options, indent=2)
    module.declarations["Defaults"] = f"export const DEFAULTS: Options = {defaults};\n"
    if boxes := own_boxes(game):
        text = json.dumps(boxes, indent=2)
        module.declarations["Boxes"] = f"export const BOXES: Record<string, string> = {text};\n"
    for declared, value in CONSTANTS.get(game.id, {}).items():
        module.declarations[declared] = f"export const {declared} = {json.dumps(value)};\n"
    name, events = game.__name__, " | ".join(map(module.spell, event_types(game.id)))
    module.declarations["Event"] = f"export type {name}Event = {events};\n"
    module.declarations["Table"] = (
        'import type { Table } from "../../ui/table/types";\n\n'
        f"export type {name}Table = Table<{name}View, {name}Event, Options>;\n"
    )
    return module


def modules() -> dict[Path, str]:
    games = map(find, built_in_ids())
    return {
        SOURCE / "transport" / "calls.gen.ts": str(calls_module()),
        SOURCE / "transport" / "routes.gen.ts": routes_module(),
        **{SOURCE / "games" / game.id / "types.gen.ts": str(game_module(game)) for game in games},
    }


if __name__ == "__main__":
    for path, text in modules().items():
        path.write_text(text, encoding="utf-8")
