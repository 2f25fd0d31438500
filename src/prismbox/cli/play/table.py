"""The terminal table: people at one keyboard, and bots, play one game to its end."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from rich.text import Text

from prismbox.bots.base import allowance_of, decide
from prismbox.bots.custom.bot import BotLoader, CustomPlayer
from prismbox.bots.custom.failures import BotFailed, FailureLog
from prismbox.bots.levels import DEFAULT_BOT, bot_factory
from prismbox.cli.paths import failures_folder
from prismbox.cli.play import saves
from prismbox.cli.play.saves import Autosave, SavedGame, resume_command
from prismbox.cli.play.seating import make_bots
from prismbox.cli.rules_text import changed_options, rules_text, title_text
from prismbox.cli.terminal import QUIT, Terminal
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, nearest
from prismbox.engine.messages import listed
from prismbox.engine.state import State
from prismbox.text.presenter import presenter_for

COMMANDS = ("help", "rules", "board", "log", "save", "resign", "quit")
HELP = """\
At any time:
  help, rules         how to type moves, and how to play
  board, log          draw the table again, and retell the latest moves
  save FILE           keep a copy; the game also saves itself at every move
  quit, resign        leave, to resume later; or give up"""
LOG_LENGTH = 20


class TerminalTable:
    def __init__(
        self,
        terminal: Terminal,
        saved: SavedGame,
        resumed: Path | None = None,
        clock: Callable[[], float] = time.monotonic,
        loader: BotLoader | None = None,
    ) -> None:
        self._terminal = terminal
        self._clock = clock
        self._saved = saved
        self._game = game = saved.state.game
        self._bots = make_bots(game, saved.participants, saved.seed, loader)
        self._rng = Random(f"{saved.seed} table")
        self._people = [seat for seat in saved.state.all_seats if seat not in self._bots]
        self._names = [participant.name for participant in saved.participants]
        self._presenters = {
            seat: presenter_for(game, self._names, seat) for seat in (*self._people, None)
        }
        for seat in self._people:
            self._presenters[seat].restore(saved.notes[seat])
        self._autosave = Autosave(terminal, game.id, resumed)
        self._events_shown = {
            seat: max(len(self.state.events(seat)) - LOG_LENGTH, 0) if resumed else 0
            for seat in self._presenters
        }
        self._was_over = self.state.is_over
        self._seat_on_screen: Seat | None = None  # whose secrets a shared screen shows

    @property
    def state(self) -> State:
        return self._saved.state

    def play(self) -> None:
        """Plays until the game ends or a person quits. The game is saved in every case."""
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
        self._terminal.show(title_text(self._game), *changed_options(self._game))
        bots = [f"{each.name} ({each.bot})" for each in self._saved.participants if each.bot]
        if bots:
            self._terminal.show(f"Playing with {listed(bots)}.")
        if self._game.caution:
            self._terminal.warn(self._game.caution)
        self._terminal.show("Type 'help' for the moves, or 'rules' for the rules.")
        if self._timer:
            self._terminal.wait("Press Enter to start the clock.")

    def _close(self) -> None:
        if not self.state.is_over:
            if self._seat_on_screen is not None:
                self._terminal.clear()
            self._autosave.save(self._with_notes())
            if self._autosave.is_current:
                path = self._autosave.path
                command = resume_command(None if saves.is_autosave(path) else path, self._saved)
                self._terminal.show_path(f"\nThe game is saved. Go on with: {command}")
            return
        if not self._was_over:
            self._autosave.finish(self._with_notes())
        seat = self._people[0] if len(self._people) == 1 else None
        presenter = self._presenters[seat]
        *news, verdict = self._narrate_new_events(seat)
        self._terminal.show("", *news, "", presenter.board(self.state.view(seat)), "", verdict)
        if self._autosave.is_current:
            self._terminal.show_path(f"The record is in {self._autosave.path}")

    def _with_notes(self) -> SavedGame:
        notes = [
            self._presenters[seat].notes() if seat in self._people else None
            for seat in self.state.all_seats
        ]
        return self._saved._replace(notes=notes)

    def _change(self, change: Callable[[State], None]) -> None:
        """Changes a copy, so that neither a refusal nor Ctrl-C can leave a move half made."""
        state = self.state.copy()
        change(state)
        self._saved = self._saved._replace(state=state)

    def _apply(self, seat: Seat, actions: Sequence[str]) -> None:
        def move(state: State) -> None:
            for action in actions:
                state.apply(seat, action)

        self._change(move)

    def _move_bots(self, until_a_person: bool = False) -> None:
        while True:
            try:
                return self._play_bot_moves(until_a_person)
            except BotFailed as failed:
                self._replace_failed_bot(failed)

    def _play_bot_moves(self, until_a_person: bool) -> None:
        with self._terminal.spinner("The bots are thinking.") as spin:
            while bots := [seat for seat in self.state.to_act if seat in self._bots]:
                if until_a_person and bots != self.state.to_act:
                    return
                seat = self._rng.choice(bots)
                bot, perspective = self._bots[seat], self.state.perspective(seat)
                if allowance_of(bot, perspective) or isinstance(bot, CustomPlayer):
                    spin()
                action, hold = decide(bot, perspective)
                self._terminal.pause(hold)
                self._apply(seat, [action])

    def _replace_failed_bot(self, failed: BotFailed) -> None:
        # The bot's error message could reveal its secrets, so it goes only in the record.
        words = (
            f"{self._names[failed.seat]} ({failed.bot}) {failed.failure.public_description}, "
            f"so the {DEFAULT_BOT} bot takes its seat."
        )
        FailureLog(failures_folder(), self._terminal.show_path).add(
            failed.record(self.state), words
        )
        self._bots[failed.seat] = bot_factory(DEFAULT_BOT, self._game)(self._game, failed.seed)

    # A person's turn

    def _take_turn(self, seat: Seat) -> None:
        self._hand_keyboard_to(seat)
        self._draw(seat)
        started_at = self._clock()
        while True:
            self._autosave.save(self._with_notes())
            try:
                if self._handle_line(self._terminal.ask(), seat, started_at):
                    break
            except BadInput as error:
                self._terminal.warn(str(error))
        self._autosave.save(self._with_notes())

    def _hand_keyboard_to(self, seat: Seat) -> None:
        if len(self._people) == 1 or seat == self._seat_on_screen:
            return
        if self._seat_on_screen is not None:
            self._terminal.show("", *self._narrate_new_events(self._seat_on_screen))
            self._terminal.wait(
                f"{self._names[self._seat_on_screen]}: press Enter to hide your screen."
            )
            self._terminal.clear()
        self._terminal.show("", Text(f"Over to {self._names[seat]}.", "bold"))
        self._terminal.wait("Press Enter when nobody else is looking.")
        self._seat_on_screen = seat

    def _narrate_new_events(self, seat: Seat | None) -> list[Text]:
        events = self.state.events(seat, self._events_shown[seat])
        self._events_shown[seat] += len(events)
        if seat is not None and not self.state.is_over:
            # A shared game ends with the spectator's narration, which must skip what was shown.
            self._events_shown[None] += len(self.state.events(None, self._events_shown[None]))
        return self._presenters[seat].narrate(events)

    def _draw(self, seat: Seat) -> None:
        presenter, view = self._presenters[seat], self.state.view(seat)
        if news := self._narrate_new_events(seat):
            self._terminal.show("", *news)
        prompt = presenter.prompt(view, self.state.legal_actions(seat))
        prompt.stylize("bold", 0, len(prompt.plain.partition("\n")[0]))
        self._terminal.show("", presenter.board(view), "", prompt)
        if self._timer:
            self._terminal.show(f"You have {self._timer} seconds.")

    def _handle_line(self, typed: str, seat: Seat, started_at: float) -> bool:
        """Runs a command or makes a move. Returns whether the person's turn is over."""
        line = " ".join(typed.lower().split())
        presenter = self._presenters[seat]
        match line.split():
            case ["help" | "?"]:
                self._terminal.show(presenter.help, HELP)
            case ["rules"]:
                self._terminal.show(rules_text(self._game), *changed_options(self._game))
            case ["board"]:
                self._draw(seat)
            case ["log"]:
                self._terminal.show(*presenter.narrate(self.state.events(seat))[-LOG_LENGTH:])
            case ["save"]:
                self._terminal.show_path(f"The game is saved in {self._autosave.path}")
            case ["save", *_]:
                path = saves.write_copy(typed.split(maxsplit=1)[1], self._with_notes())
                self._terminal.show_path(
                    f"Saved. Go on from here with: {resume_command(path, self._saved)}"
                )
            case [word] if word in QUIT:
                raise EOFError
            case ["resign"]:
                if self._terminal.confirm("Give up this game?"):
                    self._change(lambda state: state.resign(seat))
                    return True
            case _:
                return self._move(line, seat, started_at)
        return False

    def _move(self, line: str, seat: Seat, started_at: float) -> bool:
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
        self._run_clock(self._clock() - started_at)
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
        """The seconds for a move, if any. A shared keyboard or a pipe has no timer."""
        runs = self._terminal.is_interactive and len(self._people) == 1
        return self.state.timer if runs else None

    def _run_clock(self, elapsed: float) -> None:
        """Applies what happened while the person thought. Bots move at half the timer."""
        timer = self._timer
        if timer is None or elapsed < timer / 2:
            return
        self._move_bots()
        if elapsed >= timer:
            self._change(State.expire)
