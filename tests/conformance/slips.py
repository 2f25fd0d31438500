"""Small games from another package. `Guess` is sound, and each of the rest has one slip."""

import random

from prismbox import Choice, Game, Number, State


class GuessState(State):
    """Each is told a number. Then all name one at once, for three rounds."""

    def set_up(self):
        self.scores, self.round = [0] * self.game.players, 0
        self.deal()

    def deal(self):
        self.round += 1
        self.numbers = [self.roll() for _ in self.all_seats]
        self.acting = self.all_seats
        for seat, number in enumerate(self.numbers):
            self._tell(seat, "dealt", number=number)

    def roll(self):
        return self._pick("die", range(1, 7))

    def _legal(self, seat):
        return [str(number) for number in range(1, 7)]

    def _play(self, seat, action):
        self.scores[seat] += int(action) == self.numbers[seat - 1]
        self._announce("named", seat=seat, number=int(action))
        self.acting = [each for each in self.acting if each != seat]
        if not self.acting:
            self.go_on()

    def go_on(self):
        if self.round < 3:
            self.deal()
        else:
            self._finish(self.leaders(), self.scores)

    def leaders(self):
        return [seat for seat in self.all_seats if self.scores[seat] == max(self.scores)]


class Guess(Game):
    id, title, blurb = "guess", "Guess", "Name your neighbour's number."
    players = Number(2, 2, 3, "How many play")
    mood = Choice("The mood", calm="Calm", wild="Wild")
    state = GuessState

    def check_deal(self):
        if (self.players, self.mood) == (3, "wild"):
            raise ValueError("Three cannot be wild.")

    def blank(self):
        return self.state(self)

    def view(self, state, seat):
        own = None if seat is None else state.numbers[seat]
        return {"scores": state.scores, "round": state.round, "number": own}

    def imagine(self, state, perspective, rng):
        own = perspective.view["number"]
        state.numbers = [
            own if seat == perspective.seat else self.guess(rng) for seat in state.all_seats
        ]

    def guess(self, rng):
        return rng.randint(1, 6)


def slip(name, game=None, **state):
    members = {"id": name, "__module__": __name__, **(game or {})}
    members["state"] = type(f"{name}_state", (GuessState,), {"__module__": __name__, **state})
    globals()[f"{name}_state"] = members["state"]
    globals()[name] = type(name, (Guess,), members)
    return name


def _crash_when_wild(self):
    return 1 // (self.game.mood == "calm") and GuessState.go_on(self)


def _endless(self):
    self.acting = [0]


def _by_hash(self, seat):
    return list({f"{number:0{number}}" for number in range(1, 7)})


def _telling(self, state, seat, action):
    return f"Not when your neighbour holds {state.numbers[seat - 1]}."


def _round_or_less(self, seat):
    return [str(number) for number in range(self.round, 7)]


class _Shared(list):
    def __deepcopy__(self, memo):
        return self


def _sharing(self):
    GuessState.set_up(self)
    self.scores = _Shared(self.scores)


def _taking_a_name(self):
    GuessState.set_up(self)
    self.chance = 0.5


class _Cheat:
    def __init__(self, game, seed):
        pass

    def choose(self, perspective):
        return "7"


# What the suite must say of each.
SLIPS = {
    slip("crash", go_on=_crash_when_wild): "mood=wild: ZeroDivisionError: .* .slips.py, line",
    slip("endless", go_on=_endless): "not ended after 5,000 actions",
    slip("stuck", go_on=lambda self: None): "nobody is to act",
    slip("dumb", _legal=lambda self, seat: []): "has no action. Offer it 'pass'",
    slip("counting", _legal=lambda self, seat: [1, 2]): "must be a string of words, not 1",
    slip("winner", leaders=lambda self: [5]): "the winners must list seats from 0 to 1",
    slip("taken", set_up=_taking_a_name): "its state uses 'chance'",
    slip("lucky", roll=lambda self: random.randint(1, 6)): "same seed .* Take all luck from",
    slip("hashed", _legal=_by_hash): "another process .* Sort a set",
    slip("shared", set_up=_sharing): "Playing a copy changed the original",
    slip("sets", {"view": lambda *_: {"seen": {1}}}): "its view holds .1., which is not JSON",
    slip("blind", {"imagine": lambda *_: None}): "bots cannot picture 'numbers'",
    slip("fixed", {"guess": lambda *_: 1}): "Every sample guesses alike",
    slip("loose", {"guess": lambda *_: random.randint(1, 6)}): "all its luck from `rng`",
    slip(
        "forgetful", {"imagine": lambda self, state, *_: setattr(state, "numbers", [0] * 3)}
    ): "can tell a sample from the game. In 'number', 0 should be",
    slip("telling", {"refusal": _telling}, _legal=_round_or_less): "depends on what is hidden",
    slip("wordless", {"board_text": lambda *_: ["a row"]}): "`board_text` must return a string",
    slip("cheating", {"bots": {"expert": _Cheat}}): "The bot 'expert' plays '7'",
}
