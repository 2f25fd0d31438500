/** What the Referee says. */
import { linesOf } from "../../../ui/Log";
import type { Line } from "../../../ui/table";
import { counted, type Voice } from "../../../ui/words";
import { narrate } from "../narration";
import type { Happening, Position, Setup } from "./rules";

export function logOf(events: Happening[], voice: Voice): Line[] {
  return linesOf(
    events.map((event, n) => ({ ...event, n })),
    (event) => {
      if (event.type === "resigned") return `${voice.name(event.seat)} gave up.`;
      if (event.type === "stopped") return "The game was ended early.";
      return narrate([event], voice)[0]?.text;
    },
  );
}

export function tries(left: number): string {
  return counted(left, "try", "tries");
}

/** What a wrong solution costs a hunter with this many tries left. */
export function stakesWith(left: number): string {
  return left > 1
    ? `If it is wrong, you have ${counted(left - 1, "more try", "more tries")}.`
    : "This is your last try.";
}

export function stakesAt({ kind }: Setup, { turn, triesLeft, solvers }: Position): string {
  const left = triesLeft[turn] ?? 0;
  if (solvers.length) return "If it is right, the duel is a draw. If it is wrong, you lose.";
  if (kind === "duel" && left === 1) return "If it is wrong, you lose the duel.";
  return `It takes your turn. ${stakesWith(left)}`;
}

export function verdictOf(winners: number[], voice: Voice): string {
  return winners.length > 1 ? "A draw." : voice.verdict(winners);
}

export function summaryOf({ solvers, questions, events }: Position, voice: Voice): string {
  const solved = solvers.map(
    (seat) => `${voice.name(seat)} solved it after ${counted(questions[seat] ?? 0, "question")}.`,
  );
  const last = events.at(-1);
  const wasSolved = last?.type === "solution" && last.right;
  const ending = wasSolved ? [] : [logOf(events, voice).at(-1)?.text];
  return [...solved, ...ending, "Tap any label to see its wave."].join(" ");
}
