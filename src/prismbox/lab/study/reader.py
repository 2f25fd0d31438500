"""Reads a study file into a `Study`. Every mistake is reported here, before a game is played."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from prismbox.bots.custom import BOT_SECONDS
from prismbox.bots.custom.bot import BotLoader
from prismbox.engine.errors import BadInput, nearest, quoted
from prismbox.engine.file_import import is_python_file, split_name
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.registry import (
    HOW_TO_NAME,
    find,
    find_named,
    game_ids,
    installed_games,
    names_a_file,
)
from prismbox.lab.study import fields
from prismbox.lab.study.measures import measures_of
from prismbox.lab.study.model import BASELINE, MAX_GAMES, Question, Study, StudyTable
from prismbox.lab.study.toml_file import read_toml
from prismbox.lab.study.variants import (
    TABLE_KEYS,
    Settings,
    parse_setting,
    read_setting,
    read_settings,
    read_sizes,
    variant_name,
    variant_tables,
)

MAX_VARIANTS = 100
MAX_TABLES = 600
MAX_COUNTED = 10_000  # counting tables means building them, so the count stops here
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


def built_in_for(name: str) -> Path | None:
    """Returns the study that comes with a game, which is named by id or as `file.py:Class`."""
    if not is_python_file(split_name(name)[0]):
        return built_in().get(name.lower())
    game = find_named(name)
    if path := game.playtest().study:
        return path
    raise BadInput(
        f"{game.title} has no built-in study. Write a TOML file that begins: game = '{name}'"
    )


def read_study(
    name: str, size: int | None = None, seed: int | None = None, bot_seconds: float = BOT_SECONDS
) -> Study:
    """Reads the built-in study or the file called `name`. `size` and `seed` override its own."""
    studies, path = built_in(), Path(name)
    if included := built_in_for(name):
        path = included
    elif not (path.suffix or path.parent.name or path.exists()):
        hint = f"Did you mean {match!r}? " if (match := nearest(name, studies)) else ""
        raise BadInput(
            f"There is no study {quoted(name)}. {hint}Name a TOML file, or {listed(studies, 'or')}."
        )
    if size is not None:
        fields.whole_number(size, 1, MAX_GAMES, "--games")
    data = read_toml(path)
    with fields.error_prefix(name):
        named = [value for key, value in data.items() if fields.normalised(key) == "game"]
        if not named:
            fields.read_section(data, KEYS)
            raise BadInput('It names no game. Begin it with a line such as: game = "elements"')
        loader = BotLoader(bot_seconds, path.expanduser().parent)
        if names_a_file(file := named[0]):
            study = study_from(data, find_named(file, loader.folder), loader, size, seed)
            return study._replace(game_file=file.strip())
        return study_from(data, _game_by_id(named[0]), loader, size, seed)


def _game_by_id(value: object) -> type[Game]:
    try:
        game_id = fields.one_of(value, game_ids(), "game")
    except BadInput as error:
        raise BadInput(f"{error} {HOW_TO_NAME}") from None
    return find(game_id)


def study_from(
    data: Mapping[str, Any],
    game: type[Game],
    loader: BotLoader | None = None,
    size: int | None = None,
    seed: int | None = None,
) -> Study:
    """Builds a study from parsed TOML. Files that it names are looked for in `loader.folder`."""
    loader = loader or BotLoader()
    top = _top_section(data, game)
    if seed is None:
        with top.reading("seed"):
            seed = fields.whole_number(top.get("seed", 1), -MAX_SEED, MAX_SEED, "seed")
    shared = {key: read_setting(top, key, game, loader) for key in TABLE_KEYS if key in top}
    if "games" in top:
        with top.reading("games"):
            shared["size"] = read_sizes(top["games"], "games", game)
    with fields.error_prefix("In [baseline]"):
        shared |= read_settings(top.get("baseline", {}), game, loader)
    with fields.error_prefix("In [sweep]"):
        everywhere, swept = _sweep(top.get("sweep", {}), game, loader)
    shared |= everywhere

    variants: dict[str, Settings] = {BASELINE: {}}
    defaults = {name: option.default for name, option in game.declared().items()} | shared
    swept = [each for each in swept if any(defaults.get(key) != each[1][key] for key in each[1])]
    for name, settings in (*_variants(top, game, loader), *swept):
        if name.casefold() in map(str.casefold, variants):
            raise BadInput(f"Two variants are named {quoted(name)}. The baseline is one too.")
        variants[name] = settings
        _check_limit(len(variants) - 1, MAX_VARIANTS, "variants")

    tables: list[StudyTable] = []
    for name, settings in variants.items():
        place = "In the baseline" if name == BASELINE else f"In variant {quoted(name)}"
        with fields.error_prefix(place):
            tables += variant_tables(name, {**shared, **settings}, game, seed, size)
        if len(tables) > MAX_COUNTED:
            raise BadInput(
                f"It comes to over {MAX_COUNTED:,} {TABLES}, and the limit is {MAX_TABLES}."
            )
    _check_limit(len(tables), MAX_TABLES, TABLES)
    _check_limit(sum(table.games for table in tables), MAX_GAMES, "games")

    with top.reading("question"):
        asked = fields.as_list(top["question"]) if "question" in top else []
    _check_limit(len(asked), MAX_QUESTIONS, "questions")
    questions = []
    for number, each in enumerate(asked, 1):
        with fields.error_prefix(f"In question {number}"):
            questions.append(_question(each, game, list(variants)))
    with top.reading("title"):
        title = fields.text(top.get("title") or f"A study of {game.title}", MAX_SENTENCE, "A title")
    return Study(title, game, seed, tables, questions)


def _top_section(data: Mapping[str, Any], game: type[Game]) -> fields.Section:
    """Reads the top-level keys. There `games` is the number of games to play, never an option."""
    for typed in data:
        if (key := fields.normalised(typed)) in game.declared() and key not in KEYS:
            raise BadInput(
                f"{quoted(typed)} is an option, so it goes under [baseline], a variant or [sweep]."
            )
    top = fields.read_section(data, KEYS)
    if "games" in top and "size" in top:
        raise BadInput("It gives both games and size, which mean the same here.")
    return top


def _check_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise BadInput(f"It comes to {count:,} {what}, and the limit is {limit:,}.")


def _variants(
    top: fields.Section, game: type[Game], loader: BotLoader
) -> Iterator[tuple[str, Settings]]:
    with top.reading("variants"):
        named = _named(top.get("variants", {}))
    _check_limit(len(named), MAX_VARIANTS, "variants")
    for name, settings in named:
        with fields.error_prefix(f"In variant {quoted(name)}"):
            checked = read_settings(settings, game, loader)
        yield name, checked


def _named(data: object) -> list[tuple[str, object]]:
    """Returns each variant's name and settings, from [variants.NAME] or from [[variants]]."""
    named: list[tuple[object, object]] = list(data.items()) if isinstance(data, dict) else []
    for each in [] if isinstance(data, dict) else fields.as_list(data):
        keys = (
            [key for key in each if fields.normalised(key) == "name"] if type(each) is dict else []
        )
        if not keys:
            raise BadInput('Give each variant a section, such as [variants."No gifts"].')
        named.append((each[keys[0]], {key: each[key] for key in each if key != keys[0]}))
    return [(fields.text(name, MAX_NAME, "A variant's name"), each) for name, each in named]


def _sweep(
    data: object, game: type[Game], loader: BotLoader
) -> tuple[Settings, list[tuple[str, Settings]]]:
    """Returns the settings that all variants share, and a variant for each swept combination."""
    known = dict.fromkeys([*game.declared(), "bots", "tactic", "one_bot"])
    given = fields.read_section(data, known, "option")
    everywhere: Settings = {
        key: read_setting(given, key, game, loader) for key in ("players", "bots") if key in given
    }
    swept = {name: values for name, values in given.items() if name not in everywhere}
    counts = (len(values) for values in swept.values() if isinstance(values, list) and values)
    _check_limit(prod(counts), MAX_VARIANTS, "variants")
    choices = []
    for name, values in swept.items():
        with given.reading(name):
            checked = {
                parse_setting(name, each, game, loader): each for each in fields.as_list(values)
            }
        choices.append([(name, value, typed) for value, typed in checked.items()])
    return everywhere, [
        (", ".join(_swept_name(*each, game) for each in chosen), {k: v for k, v, _ in chosen})
        for chosen in product(*choices)
    ]


def _swept_name(name: str, value: Any, typed: object, game: type[Game]) -> str:
    # Two lists of components may have the same summary, so a list is named by its file.
    if isinstance(value, str) and "," in value and name in game.declared():
        return f"{name}={quoted(typed)}"
    return variant_name({name: value}, game)


def _question(data: object, game: type[Game], variants: Sequence[str]) -> Question:
    given, playtest = fields.read_section(data, QUESTION_KEYS), game.playtest()

    def names(key: str, known: Any, kind: str) -> list[str]:
        with given.reading(key):
            typed = fields.as_list(given[key]) if key in given else []
            return [*dict.fromkeys(fields.one_of(each, known, kind) for each in typed)]

    if "ask" not in given or not ("measures" in given or "survey" in given):
        raise BadInput("A question needs its words, in ask, and its measures.")
    against = names("against", variants, "variant")
    survey = names("survey", playtest.surveys, "survey")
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
