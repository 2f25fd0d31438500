"""What to say when an adapter's library is not installed."""

from importlib.util import find_spec


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"This adapter needs the extra '{extra}'. "
                f"Install prismbox[{extra}], or in a clone run: make install",
                name=module,
            )
