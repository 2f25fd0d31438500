/** The Referee's sentences, and the hunters' names in them. */
import { linesOf } from "../../../ui/table/lines";
import type { Line } from "../../../ui/table/types";
import { counted, MAX_NAME, Voice } from "../../../ui/words";
import { narrate } from "../narration";
import type { Position, RefereeEvent, Setup } from "./rules";

export function logOf(events: RefereeEvent[], voice: Voice): Line[] {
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

/** Says what a wrong solution costs a hunter with this many tries left. */
export function ifWrongWith(left: number): string {
  return left > 1
    ? `If it is wrong, you have ${counted(left - 1, "more try", "more tries")}.`
    : "This is your last try.";
}

export function ifWrongAt({ kind }: Setup, { turn, triesLeft, solvers }: Position): string {
  const left = triesLeft[turn] ?? 0;
  if (solvers.length) return "If it is right, the duel is a draw. If it is wrong, you lose.";
  if (kind === "duel" && left === 1) return "If it is wrong, you lose the duel.";
  return `It takes your turn. ${ifWrongWith(left)}`;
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

/** Trims a name, and removes the control characters that could reverse a sentence's direction. */
export function cleanName(name: string): string {
  const plain = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  return plain.replace(/\s+/g, " ").trim().slice(0, MAX_NAME);
}

/** Names the hunters. If two would read alike when shortened, all get their seat's number. */
export function voiceFor(typed: string[]): Voice {
  const names = typed.map((name, seat) => cleanName(name) || `Hunter ${seat + 1}`);
  const brief = new Voice(names, null).shortened();
  const distinct = new Set(names.map((_, seat) => brief.name(seat).toLowerCase()));
  const numbered = names.map((name, seat) => `#${seat + 1} ${name}`);
  return new Voice(distinct.size < names.length ? numbered : names, null);
}
