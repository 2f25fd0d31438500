"""Tells a title from an answer that has gone wrong. In doubt, a line is an answer."""

import re
from itertools import pairwise

from prismbox.games.waves.notes.answer import NO_EXIT, telling_words
from prismbox.games.waves.notes.colours import is_colour, is_misspelt_colour
from prismbox.games.waves.notes.labels import LIKE_A_CELL, is_place

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
NUMBERED = r"(?:game|mine|round|page|sheet|table|puzzle|day|week|player|team|bot)"
# Numbers that are not labels.
COUNTED = re.compile(
    rf"""\b(?:
        [0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}(?:T[0-9:.]{{1,15}}Z?)?
      | [0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{2,4}}
      | [0-9]{{1,2}}(?::[0-9]{{2}}){{1,2}}
      | (?:[0-9]{{1,2}}\W{{0,2}})?{MONTH}(?:\W{{1,2}}[0-9]{{1,2}})?
      | {NUMBERED}\W{{0,2}}(?:[0-9]+|[a-z])
      | [0-9]{{1,3}}\W(?:players?|hunters?|people|gems|pieces|games|questions?|answers?|rows|pm|am)
      | (?:questions|answers|turns)\W[0-9]{{1,2}}\W[0-9]{{1,2}}
      | (?<=[a-z]{{2}})['\N{{RIGHT SINGLE QUOTATION MARK}}][a-z]
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
ENGLISH_WORDS = ("a", "i")


def may_be_answer(line: str) -> bool:
    everything = telling_words(line)
    # A title may well say which pieces are in play.
    colours = [word for word in everything if is_colour(word) and word.lower() != "blackbody"]
    if everything and (everything[-1] in colours or NO_EXIT in everything):
        return True
    words = telling_words(COUNTED.sub(" date ", line))
    places = [is_place(word) and word.isascii() for word in words]
    if any(map(LIKE_A_CELL.fullmatch, words)) or (True, True) in pairwise(places):
        return True
    if not any(places):
        # Unless it has lost its spaces, as in `NKblue`.
        return len(words) == 1 and is_colour(words[0][2:])
    if colours or is_misspelt_colour(words[-1]):
        return True
    is_sentence = words[0].lower() in ENGLISH_WORDS and len(words) > 2
    return places[0] and not is_sentence
