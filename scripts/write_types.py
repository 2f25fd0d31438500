"""Writes the page's TypeScript types from the Python that declares them: `make types`."""

import json
from collections.abc import Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from prismbox.engine.insight import Insight
from prismbox.engine.options import Choice
from prismbox.engine.registry import find, game_ids, is_built_in
from prismbox.games.waves.hints import Hint
from prismbox.games.waves.reports import Analysis, Puzzle
from prismbox.server.catalogue import GameListing
from prismbox.server.invites import Invite
from prismbox.server.kits import Kit
from prismbox.server.lessons import Course
from prismbox.server.links import Linked
from prismbox.server.option_routes import OwnList
from prismbox.server.reviews import Review
from prismbox.server.snapshot import Snapshot

SERVED = (Snapshot, GameListing, Invite, Course, Review, Insight, Linked, OwnList, Kit)
SOURCE = Path(__file__).parents[1] / "web" / "src"
HEADER = "// Written by `make types` from the Python declarations. Do not edit.\n"
PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}


class Module:
    def __init__(self, *roots: Any) -> None:
        self._interfaces: dict[str, str] = {}
        for root in roots:
            self._spelt(root)

    def declare(self, name: str, fields: Mapping[str, Any]) -> None:
        rows = "".join(f"  {field}: {self._spelt(kind)};\n" for field, kind in fields.items())
        self._interfaces[name] = f"export interface {name} {{\n{rows}}}\n"

    def __str__(self) -> str:
        return "\n".join([HEADER, *self._interfaces.values()])

    def _spelt(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            self.declare(kind.__name__, get_type_hints(kind))
            return kind.__name__
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._spelt, parts))
        if origin is list:
            item = self._spelt(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin in (dict, Mapping):
            return f"Record<string, {self._spelt(parts[1])}>"
        return "unknown" if kind is Any else PLAIN[kind]


def modules() -> dict[Path, str]:
    written = {SOURCE / "app" / "server.gen.ts": str(Module(*SERVED))}
    written[SOURCE / "games" / "waves" / "hints.gen.ts"] = str(Module(Hint))
    for game in map(find, filter(is_built_in, game_ids())):
        module = Module(get_type_hints(game.view)["return"])
        module.declare(
            "Options",
            {
                name: Literal[option.values] if isinstance(option, Choice) else type(option.default)
                for name, option in game.declared().items()
            },
        )
        written[SOURCE / "games" / game.id / "view.gen.ts"] = str(module)
    written[SOURCE / "games" / "waves" / "reports.gen.ts"] = str(Module(Analysis, Puzzle))
    return written


if __name__ == "__main__":
    for path, text in modules().items():
        path.write_text(text, encoding="utf-8")
