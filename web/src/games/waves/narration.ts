import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import type { Voice } from "../../ui/words";
import { ABSORBED, type Answer, isWave } from "./mine/tracer";
import type { WavesEvent } from "./types.gen";

/** Returns the name of a cell's answer. The two pieces with no colour go by their own names. */
export function cellAnswerName(colour: string): string {
  return { transparent: "diamond", [ABSORBED]: "blackbody" }[colour] ?? colour;
}

/** Returns an answer in words, as a phrase that can follow "it". */
export function describeOutcome({ question, exit, colour }: Answer): string {
  if (!isWave(question)) {
    const name = cellAnswerName(colour);
    return `holds ${name === colour ? colour : `the ${name}`}`;
  }
  if (exit === null) return "was absorbed";
  return `came ${exit === question ? "back" : `out at ${exit}`}, ${colour}`;
}

export function subjectOf(question: string): string {
  return `${isWave(question) ? "Wave" : "Cell"} ${question}`;
}

export function describeAnswer(answer: Answer): string {
  return `${subjectOf(answer.question)} ${describeOutcome(answer)}.`;
}

function inWords(event: WavesEvent, voice: Voice): string | undefined {
  switch (event.type) {
    case "built":
      return `${voice.name(event.seat)} hid a mine.`;
    case "hunt":
      return `The gems are hidden. ${voice.says(event.starter, "start")}.`;
    case "answer": {
      const asked = isWave(event.question) ? "sent wave" : "asked about";
      return `${voice.name(event.seat)} ${asked} ${event.question}: it ${describeOutcome(event)}.`;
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
