import { t } from "../../locales";
import type { Voice } from "../words";
import type { CommonEvent, GameUI, Line, Numbered, Table } from "./types";

/** Returns a line for each event that `inWords` has words for. */
export function linesOf<E extends { type: string }>(
  events: Numbered<E>[],
  inWords: (event: Numbered<E>) => string | undefined,
  heading?: E["type"],
): Line[] {
  return events.flatMap((event) => {
    const text = inWords(event);
    return text ? [{ n: event.n, text, isHeading: event.type === heading }] : [];
  });
}

export function resignedWords(voice: Voice, seats: number[]): string {
  return t("{party, select, you {You resigned.} other {{who, player} resigned.}}", {
    party: voice.party(seats),
    who: voice.group(seats),
  });
}

/** Returns the log: the game's own lines, with those for resigning and for the result. */
export function narrate(
  ui: GameUI,
  events: Numbered<unknown>[],
  voice: Voice,
  options: unknown,
): Line[] {
  const common = (events as Numbered<CommonEvent>[]).flatMap(({ n, ...event }) => {
    if (event.type === "resigned") return [{ n, text: resignedWords(voice, [event.seat]) }];
    return event.type === "over" ? [{ n, text: voice.verdict(event.winners) }] : [];
  });
  return [...ui.narrate(events, voice, options), ...common].sort((a, b) => a.n - b.n);
}

/** Returns the lines of the move that is being shown, without headings. */
export function newLinesOf({ log, newEvents }: Table): Line[] {
  const first = newEvents[0]?.n ?? Number.POSITIVE_INFINITY;
  return log.filter((line) => line.n >= first && !line.isHeading);
}
