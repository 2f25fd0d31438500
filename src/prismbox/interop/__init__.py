"""Adapters for PettingZoo and OpenSpiel. `docs/researchers/environments.md` is the manual."""

from importlib.util import find_spec


def require(extra: str, *modules: str) -> None:
    """Says which extra to install if an adapter's library is missing."""
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"This adapter needs the extra '{extra}'. "
                f"Install prismbox[{extra}], or in a clone run: make install",
                name=module,
            )
