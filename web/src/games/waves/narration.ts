import { linesOf } from "../../ui/Log";
import type { Line, Numbered, Table } from "../../ui/table";
import type { Voice } from "../../ui/words";
import { ABSORBED, type Answer, isWave, NOTHING } from "./tracer";
import type { Options, WavesView } from "./view.gen";

export type WavesEvent =
  | { type: "built" | "last turn"; seat: number }
  | { type: "hunt"; starter: number }
  | ({ type: "answer"; seat: number } & Answer)
  | { type: "solution"; seat: number; right: boolean; out: boolean };

export type WavesTable = Table<WavesView, WavesEvent, Options>;

/** What came of a question, to follow "it". */
export function outcome({ question, exit, colour }: Answer): string {
  if (!isWave(question)) {
    const found: Record<string, string> = {
      [NOTHING]: NOTHING,
      [ABSORBED]: "the blackbody",
      transparent: "the diamond",
    };
    return `holds ${found[colour] ?? colour}`;
  }
  if (exit === null) return "was absorbed";
  return `came ${exit === question ? "back" : `out at ${exit}`}, ${colour}`;
}

export function subjectOf(question: string): string {
  return `${isWave(question) ? "Wave" : "Cell"} ${question}`;
}

export function told(answer: Answer): string {
  return `${subjectOf(answer.question)} ${outcome(answer)}.`;
}

function inWords(event: WavesEvent, voice: Voice): string | undefined {
  switch (event.type) {
    case "built":
      return `${voice.name(event.seat)} hid a mine.`;
    case "hunt":
      return `The gems are hidden. ${voice.says(event.starter, "start")}.`;
    case "answer": {
      const asked = isWave(event.question) ? "sent wave" : "asked about";
      return `${voice.name(event.seat)} ${asked} ${event.question}: it ${outcome(event)}.`;
    }
    case "solution": {
      if (event.right) return `${voice.name(event.seat)} solved the mine.`;
      const out = event.out ? ` ${voice.says(event.seat, "are", "is")} out.` : "";
      return `${voice.name(event.seat)} gave a wrong solution.${out}`;
    }
    case "last turn":
      return `${voice.says(event.seat, "get")} one last turn, for a solution.`;
  }
}

export function narrate(events: Numbered<WavesEvent>[], voice: Voice): Line[] {
  return linesOf(events, (event) => inWords(event, voice));
}
