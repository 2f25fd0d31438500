"""The kinds of thing that the page keeps in a browser, each as a pattern of keys."""

import re

SEAT = r"table\.\w+\.\d\."
DAY = r"daily\.[\d-]+"
LINK = r"challenge\.v\d[\w-]+"
KINDS = {
    "name": "name",
    "sound": "sound",
    "pace": "pace",
    "light meter": "light meter",
    "seats": "seats",
    "arriving": "arriving",
    "form": r"form\.\w+",
    "lesson progress": r"table\.lesson-\w+\.progress",
    "pending move": r"table\.\w+\.\w+\.pending",
    "builder's mine": SEAT + "mine",
    "hunter's draft": SEAT + r"draft \d+",
    "ticks": SEAT + r"guess \d+",
    "interlude": SEAT + "interlude",
    "passing": SEAT + r"passing \d+",
    "overdue lines": SEAT + "overdue",
    "failed lines": SEAT + "failed",
    "solver notes": r"waves\.solver\.notes",
    "real mine": r"waves\.solver\.mine",
    "puzzle progress": r"waves\.puzzles\.\w+",
    "puzzle draft": r"waves\.puzzles\.\w+\.\d+",
    "referee game": r"referee\.game",
    "referee setup": r"referee\.setup",
    "referee entry": r"referee\.entry",
    "daily hunt": DAY,
    "daily draft": DAY + r"\.draft",
    "challenge hunt": LINK,
    "challenge draft": LINK + r"\.draft",
    "new challenge": r"challenge\.new",
    "challenge extras": r"challenge\.extras",
    "challenge host": r"challenge\.host",
}
# What the page leaves under a key that it has finished with.
CLEARED = ("null", "false", "0", '""', "[]", "{}", '["",""]')


def keys_of(pattern, storage):
    return [key for key in storage if re.fullmatch(rf"prismbox\.{pattern}", key)]


def lacking(kinds, storage):
    """The kinds of which nothing is kept."""
    return [
        kind
        for kind, pattern in kinds.items()
        if all(storage[key] in CLEARED for key in keys_of(pattern, storage))
    ]


def unlisted(kinds, storage):
    """The keys of no kind."""
    return sorted(
        storage.keys() - {key for each in kinds.values() for key in keys_of(each, storage)}
    )
