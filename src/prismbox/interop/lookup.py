"""Finds what an adapter needs: its library, and the encoding of the game that was named."""

import re
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import Encoding
from prismbox.engine.hooks.own_encoding import encoding_if_any, hooks_missing
from prismbox.engine.messages import listed
from prismbox.engine.registry import load

_VERSIONED_NAME = re.compile(r"prismbox_(\w+)_v[0-9]+")


def require(extra: str, *modules: str) -> None:
    """Says which extra to install if an adapter's library is missing."""
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"This adapter needs the extra '{extra}'. "
                f"Install prismbox[{extra}], or in a clone run: make install",
                name=module,
            )


def encoding_of(game: Game) -> Encoding[Any, Any]:
    if (encoding := encoding_if_any(game)) is None:
        raise BadInput(
            f"{game.title} cannot be played by number. "
            f"Give its class {listed(f'`{hook}`' for hook in hooks_missing(game))}."
        )
    return encoding


def encoding_named(name: str, options: Mapping[str, object]) -> Encoding[Any, Any]:
    """Takes what `prismbox.load` does, or a version's name, such as `prismbox_spectrum_v0`."""
    versioned = _VERSIONED_NAME.fullmatch(name) if isinstance(name, str) else None
    encoding = encoding_of(load(versioned[1] if versioned else name, **options))
    if versioned and name != encoding.name:
        raise BadInput(f"This release of prismbox has {encoding.name}, and not {name}.")
    return encoding
