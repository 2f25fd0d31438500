"""A blind playtest from the terminal: the study that `serve` offers, and `prismbox export`."""

import json
import time
from collections import Counter

from prismbox.cli.out_file import checked_out_path
from prismbox.cli.progress import tell
from prismbox.engine.errors import counted
from prismbox.engine.game import Game
from prismbox.formats.files import replacing
from prismbox.lab.study.model import Study
from prismbox.server.store.backends import Backend
from prismbox.server.store.backups import migrated_copy
from prismbox.server.store.export import exported
from prismbox.tables.playtests import BlindStudy, Variant

SIGNATURE = b'{"exported_at":'


def blind_study(study: Study) -> BlindStudy:
    """Takes a study's variants. One that only changes the bots is none to people."""
    games: dict[str, dict[str, Game]] = {}
    for table in sorted(study.tables, key=lambda table: any(bot.tactic for bot in table.bots)):
        games.setdefault(table.variant, {})[repr(table.game)] = table.game
    variants, seen = [], set[str]()
    for variant, by_options in games.items():
        if not seen.issuperset(by_options):
            variants.append(Variant(variant, [*by_options.values()]))
            seen.update(by_options)
    return BlindStudy(study.title, variants)


def write_export(backend: Backend, out: str) -> str:
    """Writes the file, and returns a sentence on what it holds."""
    counts: Counter[str] = Counter()
    with (
        checked_out_path(
            out, "games.jsonl", "an export", lambda start: start.startswith(SIGNATURE)
        ) as path,
        migrated_copy(backend, f"Cannot read the database {backend.name}") as connection,
        replacing(path.resolve()) as new,
        new.open("w", encoding="utf-8", newline="\n") as file,
    ):
        for line in exported(connection, time.time(), lambda: counts.update(["damaged"])):
            counts["finished" if line["result"] else "unfinished"] += 1
            print(json.dumps(line, separators=(",", ":")), file=file)
    if damaged := counts["damaged"]:
        tell(
            f"{counted(damaged, 'table')} left out: damaged, or of a game that is not installed. "
            "Name a game in a file with --game file.py:Class."
        )
    unfinished = counts["unfinished"]
    more = f", and {counted(unfinished, 'unfinished game')} of a playtest," if unfinished else ""
    return f"Exported {counted(counts['finished'], 'finished game')}{more} to {path}"
