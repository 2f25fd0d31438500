"""The kinds of thing that the page keeps in a browser, each as a pattern of keys."""

import re

SEAT = r"table\.\w+\.\d\."
DAY = r"daily\.[\d-]+"
LINK = r"challenge\.v\d[\w-]+"
KINDS = {
    "version": "version",
    "language": "language",
    "notifications": "notifications",
    "name": "name",
    "sound": "sound",
    "pace": "pace",
    "light meter": "light meter",
    "seats": "seats",
    "arriving": "arriving",
    "opening": "opening",
    "entering": r"table\.\w+\.entering",
    "opponents": r"opponents\.\w+",
    "standing": r"standing\.\w+",
    "hunts counted": r"standing\.waves\.keys",
    "form": r"form\.\w+",
    "lesson progress": r"table\.lesson-\w+\.progress",
    "pending move": r"table\.\w+\.\w+\.pending",
    "builder's mine": SEAT + "mine",
    "hunter's draft": SEAT + r"draft \d+",
    "ticks": SEAT + r"guess \d+",
    "interlude": SEAT + "interlude",
    "passing": SEAT + r"passing \d+",
    "news told": SEAT + "told",
    "solo note": SEAT + "solo",
    "deductions": SEAT + "deductions",
    "feedback": SEAT + "feedback",
    "shared": r"table\.\w+\.shared",
    "failed lines": SEAT + "failed",
    "solver notes": r"waves\.solver\.notes",
    "real mine": r"waves\.solver\.mine",
    "puzzle progress": r"waves\.puzzles\.\w+",
    "puzzle draft": r"waves\.puzzles\.\w+\.\d+",
    "puzzle step": r"waves\.puzzles\.\w+\.\d+\.step",
    "course progress": r"waves\.course\.solved",
    "course draft": r"waves\.course\.sheet\.[\w-]+",
    "sandbox mine": r"waves\.sandbox\.sheet",
    "sandbox wave": r"waves\.sandbox\.label",
    "sandbox routes": r"waves\.sandbox\.routes",
    "referee game": r"referee\.game",
    "referee setup": r"referee\.setup",
    "referee entry": r"referee\.entry",
    "daily hunt": DAY,
    "daily draft": DAY + r"\.draft",
    "daily times": DAY + r"\.times",
    "challenge hunt": LINK,
    "challenge draft": LINK + r"\.draft",
    "new challenge": r"challenge\.new",
    "challenge extras": r"challenge\.extras",
    "challenge host": r"challenge\.host",
}
# The two editions keep all else in the same way.
OFFLINE_KINDS = {
    "seats": "device seats",
    "asked to persist": "asked to persist",
    **{
        kind: KINDS[kind]
        for kind in (
            *("version", "language", "name", "pace", "standing"),
            *("shared", "solo note", "news told", "hunter's draft", "ticks"),
        )
    },
}
# What the page leaves under a key that it has finished with.
CLEARED = ("null", "false", "0", '""', "[]", "{}", '["",""]')
ON_AT_FIRST = ("sandbox routes",)


def keys_of(pattern, storage):
    return [key for key in storage if re.fullmatch(rf"prismbox\.{pattern}", key)]


def _is_cleared(kind, text):
    return text == "true" if kind in ON_AT_FIRST else text in CLEARED


def lacking(kinds, storage):
    """The kinds of which nothing is kept."""
    return [
        kind
        for kind, pattern in kinds.items()
        if all(_is_cleared(kind, storage[key]) for key in keys_of(pattern, storage))
    ]


def unlisted(kinds, storage):
    """The keys of no kind."""
    return sorted(
        storage.keys() - {key for each in kinds.values() for key in keys_of(each, storage)}
    )
