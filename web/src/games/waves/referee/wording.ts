/** The Referee's sentences, and the hunters' names in them. */
import { t } from "../../../locales";
import { linesOf } from "../../../ui/table/lines";
import type { Line } from "../../../ui/table/types";
import { MAX_NAME, Voice } from "../../../ui/words";
import { narrate } from "../narration";
import { ifWrongWith, solvedAfter, TAP_ANY_LABEL } from "../words";
import type { Position, RefereeEvent, Setup } from "./rules";

export function logOf(events: RefereeEvent[], voice: Voice): Line[] {
  return linesOf(
    events.map((event, n) => ({ ...event, n })),
    (event) => {
      if (event.type === "resigned")
        return t("{who, player} gave up.", { who: voice.who(event.seat) });
      if (event.type === "stopped") return t("The game was ended early.");
      return narrate([event], voice)[0]?.text;
    },
  );
}

export function ifWrongAt({ kind }: Setup, { turn, triesLeft, solvers }: Position): string {
  const left = triesLeft[turn] ?? 0;
  if (solvers.length) return t("If it is right, the duel is a draw. If it is wrong, you lose.");
  if (kind === "duel" && left === 1) return t("If it is wrong, you lose the duel.");
  return `${t("[“it” is a solution] It takes your turn.")} ${ifWrongWith(left)}`;
}

export function verdictOf(winners: number[], voice: Voice): string {
  return winners.length > 1 ? t("[neither player wins] A draw.") : voice.verdict(winners);
}

export function summaryOf({ solvers, questions, events }: Position, voice: Voice): string {
  const solved = solvers.map((seat) => solvedAfter(voice.who(seat), questions[seat] ?? 0));
  const last = events.at(-1);
  const wasSolved = last?.type === "solution" && last.right;
  const ending = wasSolved ? [] : [logOf(events, voice).at(-1)?.text];
  return [...solved, ...ending, TAP_ANY_LABEL].join(" ");
}

/** Trims a name, and removes the control characters that could reverse a sentence's direction. */
export function cleanName(name: string): string {
  const plain = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  return plain.replace(/\s+/g, " ").trim().slice(0, MAX_NAME);
}

export function hunterName(seat: number): string {
  return t("[a player with no name; at most 11 letters] Hunter {number, number}", {
    number: seat + 1,
  });
}

/** Names the hunters. If two would read alike when shortened, all get their seat's number. */
export function voiceFor(typed: string[]): Voice {
  const names = typed.map((name, seat) => cleanName(name) || hunterName(seat));
  const brief = new Voice(names, null).shortened();
  const distinct = new Set(names.map((_, seat) => brief.who(seat).toLowerCase()));
  const numbered = names.map((name, seat) => `#${seat + 1} ${name}`);
  return new Voice(distinct.size < names.length ? numbered : names, null);
}
