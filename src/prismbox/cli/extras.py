"""Refuses a command whose optional packages are not installed."""

from collections.abc import Iterable
from importlib.util import find_spec

from prismbox.engine.errors import BadInput


def check_extra(extra: str, modules: Iterable[str], needed_by: str) -> None:
    if not all(map(find_spec, modules)):
        raise BadInput(
            f"{needed_by} needs the extra {extra!r}. In a clone, run 'make install'; or install "
            f"'prismbox[{extra}]' as you installed prismbox."
        )
