"""The limits that a host may change with `--limit`. `docs/hosts/limits.md` lists them all."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from prismbox.engine.errors import BadInput, no_such, quoted
from prismbox.tables.table import TableLimits


@dataclass(frozen=True)
class Limits(TableLimits):
    connections: int = 10_000
    connections_per_address: int = 2_000
    requests_per_address: int = 200  # a second, from those with no token for the table
    requests_per_player: int = 100  # a second
    tables_per_address: int = 2_500  # a day
    wait_seconds: int = 30  # for a request to arrive, or for a reader to read
    solver_seconds: int = 30
    review_seconds: int = 120
    solver_queue: int = 64  # and as many for the reviewer

    @staticmethod
    def given(settings: Iterable[str]) -> "Limits":
        """Reads settings such as `spectators=500`."""
        names, chosen = [field.name for field in fields(Limits)], {}
        for setting in settings:
            name, _, value = (part.strip() for part in setting.partition("="))
            if name not in names:
                raise BadInput(no_such("limit", name, names))
            if not re.fullmatch("[1-9][0-9]{0,8}", value):
                raise BadInput(
                    f"The limit {name} takes a whole number from 1 to 999999999, not "
                    f"{quoted(value)}. Write it as --limit {name}={getattr(Limits, name)}"
                )
            chosen[name] = int(value)
        return Limits(**chosen)
