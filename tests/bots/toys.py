"""Two tiny games whose best play is known."""

from prismbox.engine.game import Game
from prismbox.engine.options import Number
from prismbox.engine.state import State


class Toy(Game):
    players = Number(2, 2, 2, "Two play")

    def with_default_checks(self, state):
        return state


class ToyState(State):
    def _unshare(self):
        pass

    def win(self, seat):
        self._finish([seat], [int(each == seat) for each in self.all_seats])


class NimState(ToyState):
    def set_up(self):
        self.pile, self.acting = self.game.pile, (0,)

    def _legal(self, seat):
        return [str(count) for count in (1, 2, 3) if count <= self.pile]

    def _play(self, seat, action):
        self.pile -= int(action)
        self._announce("took", count=action)
        self.acting = (1 - seat,)
        if not self.pile:
            self.win(seat)


class Nim(Toy):
    """Take one to three, and win with the last. The way to win is to leave a multiple of four."""

    pile = Number(10, 1, 99, "Counters")

    def blank(self):
        return NimState(self)

    def view(self, state, seat):
        return {"pile": state.pile}

    def sampler(self, perspective):
        return lambda rng: Nim({"pile": perspective.view["pile"]}).new(0)


class CupsState(ToyState):
    def set_up(self):
        self.step, self.acting, self.cup = "choose", (0,), None

    def _legal(self, seat):
        return ["settle", "play"] if self.step == "choose" else list("abc")

    def _play(self, seat, action):
        if action == "settle":
            self._finish([0, 1], [0, 0])
        elif action == "play":
            self.step, self.acting = "hide", (1,)
        elif self.step == "hide":
            self.step, self.acting, self.cup = "seek", (0,), action
            self._tell(0 if self.game.peek else 1, "hidden", cup=action)
        else:
            self.win(0 if action == self.cup else 1)


class Cups(Toy):
    """Settle for half, or seek a ball that the rival hides under one of three cups."""

    peek = Number(0, 0, 1, "The seeker sees where")

    def blank(self):
        return CupsState(self)

    def view(self, state, seat):
        return {}

    def sampler(self, perspective):
        return lambda rng: self.new(0)
