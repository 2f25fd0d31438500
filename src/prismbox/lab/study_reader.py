"""From a study file to a study. All that is wrong with it is refused here, before any game."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from prismbox.bots.own import BOT_SECONDS
from prismbox.bots.roster import Roster
from prismbox.engine.errors import BadInput, listed, nearest, quoted
from prismbox.engine.game import Game
from prismbox.engine.registry import find, game_ids, installed_games
from prismbox.lab import fields
from prismbox.lab.matches import MAX_GAMES
from prismbox.lab.measures import measures_of
from prismbox.lab.study import BASELINE, Question, Study, Table
from prismbox.lab.study_file import data_in
from prismbox.lab.variants import (
    TABLE_KEYS,
    Settings,
    name_for,
    setting,
    setting_in,
    settings_in,
    sizes_in,
    tables_for,
)

MAX_VARIANTS = 100
MAX_TABLES = 600
MAX_COUNTED = 10_000  # tables, which are made to be counted
MAX_QUESTIONS = 30
MAX_NAME = 60
MAX_SENTENCE = 200
MAX_SEED = 2**63 - 1

TABLES = "tables (variants × player counts × bots)"
SECTIONS = ("baseline", "variants", "sweep", "question")
KEYS = ("game", "title", "seed", "games", *TABLE_KEYS, *SECTIONS)
QUESTION_KEYS = ("ask", "measures", "variants", "against", "by", "survey")


def built_in() -> dict[str, Path]:
    return {game.id: path for game in installed_games() if (path := game.playtest().study)}


def read_study(
    name: str, size: int | None = None, seed: int | None = None, bot_seconds: float = BOT_SECONDS
) -> Study:
    """`name` is a built-in study's, or a file's. `size` and `seed` override the study's own."""
    studies, path = built_in(), Path(name)
    if name.lower() in studies:
        path = studies[name.lower()]
    elif not (path.suffix or path.parent.name or path.exists()):
        hint = f"Did you mean {match!r}? " if (match := nearest(name, studies)) else ""
        raise BadInput(
            f"There is no study {quoted(name)}. {hint}Name a TOML file, or {listed(studies, 'or')}."
        )
    if size is not None:
        fields.whole(size, 1, MAX_GAMES, "--games")
    data = data_in(path)
    with fields.within(name):
        named = next((value for key, value in data.items() if fields.folded(key) == "game"), None)
        if named is None:
            fields.section(data, KEYS)
            raise BadInput('It names no game. Begin it with a line such as: game = "elements"')
        game = find(fields.one_of(named, game_ids(), "game"))
        return study_from(data, game, Roster(bot_seconds, path.expanduser().parent), size, seed)


def study_from(
    data: Mapping[str, Any],
    game: type[Game],
    roster: Roster | None = None,
    size: int | None = None,
    seed: int | None = None,
) -> Study:
    """Files that it names are looked for in the roster's folder."""
    roster = roster or Roster()
    top = _top_of(data, game)
    if seed is None:
        with top.reading("seed"):
            seed = fields.whole(top.get("seed", 1), -MAX_SEED, MAX_SEED, "seed")
    shared = {key: setting_in(top, key, game, roster) for key in TABLE_KEYS if key in top}
    if "games" in top:
        with top.reading("games"):
            shared["size"] = sizes_in(top["games"], "games", game)
    with fields.within("In [baseline]"):
        shared |= settings_in(top.get("baseline", {}), game, roster)
    with fields.within("In [sweep]"):
        everywhere, swept = _sweep(top.get("sweep", {}), game, roster)
    shared |= everywhere

    variants: dict[str, Settings] = {BASELINE: {}}
    usual = {name: option.default for name, option in game.declared().items()} | shared
    swept = [each for each in swept if any(usual.get(key) != each[1][key] for key in each[1])]
    for name, settings in (*_variants(top, game, roster), *swept):
        if name.casefold() in map(str.casefold, variants):
            raise BadInput(f"Two variants are named {quoted(name)}. The baseline is one too.")
        variants[name] = settings
        _limit(len(variants) - 1, MAX_VARIANTS, "variants")

    tables: list[Table] = []
    for name, settings in variants.items():
        with fields.within("In the baseline" if name == BASELINE else f"In variant {quoted(name)}"):
            tables += tables_for(name, {**shared, **settings}, game, seed, size)
        if len(tables) > MAX_COUNTED:
            raise BadInput(
                f"It comes to over {MAX_COUNTED:,} {TABLES}, and the limit is {MAX_TABLES}."
            )
    _limit(len(tables), MAX_TABLES, TABLES)
    _limit(sum(table.games for table in tables), MAX_GAMES, "games")

    with top.reading("question"):
        asked = fields.several(top["question"]) if "question" in top else []
    _limit(len(asked), MAX_QUESTIONS, "questions")
    questions = []
    for number, each in enumerate(asked, 1):
        with fields.within(f"In question {number}"):
            questions.append(_question(each, game, list(variants)))
    with top.reading("title"):
        title = fields.text(top.get("title") or f"A study of {game.title}", MAX_SENTENCE, "A title")
    return Study(title, game, seed, tables, questions)


def _top_of(data: Mapping[str, Any], game: type[Game]) -> fields.Section:
    """At the top, `games` means what --games does."""
    for typed in data:
        if (key := fields.folded(typed)) in game.declared() and key not in KEYS:
            raise BadInput(
                f"{quoted(typed)} is an option, so it goes under [baseline], a variant or [sweep]."
            )
    top = fields.section(data, KEYS)
    if "games" in top and "size" in top:
        raise BadInput("It gives both games and size, which mean the same here.")
    return top


def _limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise BadInput(f"It comes to {count:,} {what}, and the limit is {limit:,}.")


def _variants(
    top: fields.Section, game: type[Game], roster: Roster
) -> Iterator[tuple[str, Settings]]:
    with top.reading("variants"):
        named = _named(top.get("variants", {}))
    _limit(len(named), MAX_VARIANTS, "variants")
    for name, settings in named:
        with fields.within(f"In variant {quoted(name)}"):
            checked = settings_in(settings, game, roster)
        yield name, checked


def _named(data: object) -> list[tuple[str, object]]:
    """As [variants.NAME], or as [[variants]] with a name."""
    named: list[tuple[object, object]] = list(data.items()) if isinstance(data, dict) else []
    for each in [] if isinstance(data, dict) else fields.several(data):
        keys = [key for key in each if fields.folded(key) == "name"] if type(each) is dict else []
        if not keys:
            raise BadInput('Give each variant a section, such as [variants."No gifts"].')
        named.append((each[keys[0]], {key: each[key] for key in each if key != keys[0]}))
    return [(fields.text(name, MAX_NAME, "A variant's name"), each) for name, each in named]


def _sweep(
    data: object, game: type[Game], roster: Roster
) -> tuple[Settings, list[tuple[str, Settings]]]:
    """The player counts and bots, which every variant plays; and a variant for each combination."""
    known = dict.fromkeys([*game.declared(), "bots", "tactic", "one_bot"])
    given = fields.section(data, known, "option")
    everywhere: Settings = {
        key: setting_in(given, key, game, roster) for key in ("players", "bots") if key in given
    }
    swept = {name: values for name, values in given.items() if name not in everywhere}
    counts = (len(values) for values in swept.values() if isinstance(values, list) and values)
    _limit(prod(counts), MAX_VARIANTS, "variants")
    choices = []
    for name, values in swept.items():
        with given.reading(name):
            checked = {setting(name, each, game, roster): each for each in fields.several(values)}
        choices.append([(name, value, typed) for value, typed in checked.items()])
    return everywhere, [
        (", ".join(_swept_name(*each, game) for each in chosen), {k: v for k, v, _ in chosen})
        for chosen in product(*choices)
    ]


def _swept_name(name: str, value: Any, typed: object, game: type[Game]) -> str:
    # Two lists of components may have the same summary, so one goes by its file.
    if isinstance(value, str) and "," in value and name in game.declared():
        return f"{name}={quoted(typed)}"
    return name_for({name: value}, game)


def _question(data: object, game: type[Game], variants: Sequence[str]) -> Question:
    given, playtest = fields.section(data, QUESTION_KEYS), game.playtest()

    def names(key: str, known: Any, kind: str) -> list[str]:
        with given.reading(key):
            typed = fields.several(given[key]) if key in given else []
            return [*dict.fromkeys(fields.one_of(each, known, kind) for each in typed)]

    if "ask" not in given or not ("measures" in given or "survey" in given):
        raise BadInput("A question needs its words, in ask, and its measures.")
    against, survey = (
        names("against", variants, "variant"),
        names("survey", playtest.surveys, "survey"),
    )
    if len(against) > 1 or len(survey) > 1:
        raise BadInput("against and survey each take one name.")
    with given.reading("ask"):
        ask = fields.text(given["ask"], MAX_SENTENCE, "A question")
    return Question(
        ask,
        names("measures", measures_of(game), "measure"),
        names("variants", variants, "variant"),
        next(iter(against), None),
        names("by", playtest.traits, "trait"),
        next(iter(survey), None),
    )
