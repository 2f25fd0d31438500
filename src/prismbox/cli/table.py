"""The terminal table: people at one keyboard, and bots, play one game to its end."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from rich.text import Text

from prismbox.bots.levels import DEFAULT_BOT, maker_of
from prismbox.bots.own.bot import Proxy
from prismbox.bots.own.failures import BotFailed, FailureLog
from prismbox.bots.pace import allowance_of, decide
from prismbox.bots.roster import Roster
from prismbox.cli import saves
from prismbox.cli.autosave import Autosave, resume_command
from prismbox.cli.rulebook import changes_in, rules_of, title_of
from prismbox.cli.saves import Sitting
from prismbox.cli.seating import seated_bots
from prismbox.cli.terminal import QUIT, Terminal
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, listed, nearest
from prismbox.engine.state import State

COMMANDS = ("help", "rules", "board", "log", "save", "resign", "quit")
HELP = """\
At any time:
  help, rules         how to type moves, and how to play
  board, log          draw the table again, and retell the latest moves
  save FILE           keep a copy; the game also saves itself at every move
  quit, resign        leave, to resume later; or give up"""
LOG_LENGTH = 20


class Table:
    def __init__(
        self,
        terminal: Terminal,
        sitting: Sitting,
        resumed: Path | None = None,
        clock: Callable[[], float] = time.monotonic,
        roster: Roster | None = None,
    ) -> None:
        self._terminal = terminal
        self._clock = clock
        self._sitting = sitting
        self._game = game = sitting.state.game
        self._bots = seated_bots(game, sitting.sitters, sitting.seed, roster)
        self._rng = Random(f"{sitting.seed} table")
        self._people = [seat for seat in sitting.state.all_seats if seat not in self._bots]
        self._names = [sitter.name for sitter in sitting.sitters]
        self._presenters = {
            seat: game.presenter(self._names, seat) for seat in (*self._people, None)
        }
        for seat in self._people:
            self._presenters[seat].restore(sitting.notes[seat])
        self._autosave = Autosave(terminal, game.id, resumed)
        self._heard = {
            seat: max(len(self.state.events(seat)) - LOG_LENGTH, 0) if resumed else 0
            for seat in self._presenters
        }
        self._was_over = self.state.is_over
        self._looking: Seat | None = None  # whose secrets are on a shared screen

    @property
    def state(self) -> State:
        return self._sitting.state

    def play(self) -> None:
        """Returns when the game ends or a person quits. However it is left, the game is saved."""
        try:
            self._welcome()
            while not self.state.is_over:
                people = [seat for seat in self.state.to_act if seat in self._people]
                if people:
                    self._take_turn(people[0])
                else:
                    self._move_bots(until_a_person=True)
        except EOFError:
            pass
        finally:
            self._close()

    def _welcome(self) -> None:
        self._terminal.show(title_of(self._game), *changes_in(self._game))
        bots = [f"{each.name} ({each.bot})" for each in self._sitting.sitters if each.bot]
        if bots:
            self._terminal.show(f"Playing with {listed(bots)}.")
        if self._game.caution:
            self._terminal.warn(self._game.caution)
        self._terminal.show("Type 'help' for the moves, or 'rules' for the rules.")
        if self._timer:
            self._terminal.wait("Press Enter to start the clock.")

    def _close(self) -> None:
        if not self.state.is_over:
            if self._looking is not None:
                self._terminal.wipe()
            self._autosave.keep(self._snapshot())
            if self._autosave.is_current:
                command = self._autosave.how_to_resume(self._sitting)
                self._terminal.point_to(f"\nThe game is saved. Go on with: {command}")
            return
        if not self._was_over:
            self._autosave.finish(self._snapshot())
        seat = self._people[0] if len(self._people) == 1 else None
        presenter = self._presenters[seat]
        *news, verdict = self._news(seat)
        self._terminal.show("", *news, "", presenter.board(self.state.view(seat)), "", verdict)
        if self._autosave.is_current:
            self._terminal.point_to(f"The record is in {self._autosave.path}")

    def _snapshot(self) -> Sitting:
        notes = [
            self._presenters[seat].notes() if seat in self._people else None
            for seat in self.state.all_seats
        ]
        return self._sitting._replace(notes=notes)

    def _change(self, change: Callable[[State], None]) -> None:
        """On a copy, so that neither a refusal nor Ctrl-C can leave half a move behind."""
        state = self.state.copy()
        change(state)
        self._sitting = self._sitting._replace(state=state)

    def _apply(self, seat: Seat, actions: Sequence[str]) -> None:
        def move(state: State) -> None:
            for action in actions:
                state.apply(seat, action)

        self._change(move)

    def _move_bots(self, until_a_person: bool = False) -> None:
        while True:
            try:
                return self._await_bots(until_a_person)
            except BotFailed as failed:
                self._stand_in_for(failed)

    def _await_bots(self, until_a_person: bool) -> None:
        with self._terminal.spinner("The bots are thinking.") as spin:
            while bots := [seat for seat in self.state.to_act if seat in self._bots]:
                if until_a_person and bots != self.state.to_act:
                    return
                seat = self._rng.choice(bots)
                bot, perspective = self._bots[seat], self.state.perspective(seat)
                if allowance_of(bot, perspective) or isinstance(bot, Proxy):
                    spin()
                action, hold = decide(bot, perspective)
                self._terminal.pause(hold)
                self._apply(seat, [action])

    def _stand_in_for(self, failed: BotFailed) -> None:
        # Its own message could give its secrets away, so that stays in the record.
        words = (
            f"{self._names[failed.seat]} ({failed.bot}) {failed.failure.in_public}, "
            f"so the {DEFAULT_BOT} bot takes its seat."
        )
        FailureLog(saves.failures(), self._terminal.point_to).add(failed.record(self.state), words)
        self._bots[failed.seat] = maker_of(DEFAULT_BOT, self._game)(self._game, failed.seed)

    # A person's turn

    def _take_turn(self, seat: Seat) -> None:
        self._hand_keyboard_to(seat)
        self._draw(seat)
        began = self._clock()
        while True:
            self._autosave.keep(self._snapshot())
            try:
                if self._obey(self._terminal.ask(), seat, began):
                    break
            except BadInput as error:
                self._terminal.warn(str(error))
        self._autosave.keep(self._snapshot())

    def _hand_keyboard_to(self, seat: Seat) -> None:
        if len(self._people) == 1 or seat == self._looking:
            return
        if self._looking is not None:
            self._terminal.show("", *self._news(self._looking))
            self._terminal.wait(f"{self._names[self._looking]}: press Enter to hide your screen.")
            self._terminal.wipe()
        self._terminal.show("", Text(f"Over to {self._names[seat]}.", "bold"))
        self._terminal.wait("Press Enter when nobody else is looking.")
        self._looking = seat

    def _news(self, seat: Seat | None) -> list[Text]:
        events = self.state.events(seat, self._heard[seat])
        self._heard[seat] += len(events)
        if seat is not None and not self.state.is_over:
            # The end of a shared game is told as to a spectator, from the last thing shown.
            self._heard[None] += len(self.state.events(None, self._heard[None]))
        return self._presenters[seat].narrate(events)

    def _draw(self, seat: Seat) -> None:
        presenter, view = self._presenters[seat], self.state.view(seat)
        if news := self._news(seat):
            self._terminal.show("", *news)
        prompt = presenter.prompt(view, self.state.legal_actions(seat))
        prompt.stylize("bold", 0, len(prompt.plain.partition("\n")[0]))
        self._terminal.show("", presenter.board(view), "", prompt)
        if self._timer:
            self._terminal.show(f"You have {self._timer} seconds.")

    def _obey(self, typed: str, seat: Seat, began: float) -> bool:
        """Acts on one line, and says whether the turn has moved on."""
        line = " ".join(typed.lower().split())
        presenter = self._presenters[seat]
        match line.split():
            case ["help" | "?"]:
                self._terminal.show(presenter.help, HELP)
            case ["rules"]:
                self._terminal.show(rules_of(self._game), *changes_in(self._game))
            case ["board"]:
                self._draw(seat)
            case ["log"]:
                self._terminal.show(*presenter.narrate(self.state.events(seat))[-LOG_LENGTH:])
            case ["save"]:
                self._terminal.point_to(f"The game is saved in {self._autosave.path}")
            case ["save", *_]:
                path = saves.write_copy(typed.split(maxsplit=1)[1], self._snapshot())
                self._terminal.point_to(
                    f"Saved. Go on from here with: {resume_command(path, self._sitting)}"
                )
            case [word] if word in QUIT:
                raise EOFError
            case ["resign"]:
                if self._terminal.confirm("Give up this game?"):
                    self._change(lambda state: state.resign(seat))
                    return True
            case _:
                return self._move(line, seat, began)
        return False

    def _move(self, line: str, seat: Seat, began: float) -> bool:
        try:
            reply = self._presenters[seat].read(
                line, self.state.view(seat), self.state.legal_actions(seat)
            )
        except BadInput:
            if line == "undo":
                raise BadInput("A move cannot be taken back.") from None
            if len(line) > 3 and (command := nearest(line, COMMANDS, cutoff=0.75)):
                raise BadInput(f"That is not a move. Did you mean {command!r}?") from None
            raise
        if reply.shown:
            self._terminal.show(reply.shown)
        if reply.redraw:
            self._draw(seat)
        if not reply.actions or (reply.confirm and not self._terminal.confirm(reply.confirm)):
            return False
        before = self.state
        self._run_clock(self._clock() - began)
        try:
            self._apply(seat, reply.actions)
        except BadInput as error:
            if self.state is before:
                raise
            self._terminal.warn(str(error))
        return True

    # The timer

    @property
    def _timer(self) -> int | None:
        """It would be unfair on people who share a keyboard, and means nothing to a pipe."""
        runs = self._terminal.is_interactive and len(self._people) == 1
        return self.state.timer if runs else None

    def _run_clock(self, elapsed: float) -> None:
        """Catch up with what happened while the person thought. Bots wait for half the timer."""
        timer = self._timer
        if timer is None or elapsed < timer / 2:
            return
        self._move_bots()
        if elapsed >= timer:
            self._change(State.expire)
