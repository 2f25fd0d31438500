import { t } from "../../locales";
import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import { colourName, type Voice } from "../../ui/words";
import { ABSORBED, type Answer, isWave, NOTHING } from "./mine/tracer";
import type { WavesEvent } from "./types.gen";
import { gemName } from "./words";

/** The two pieces with no colour go by their own names, in a cell's answer. */
const COLOURLESS_PIECES: Record<string, string> = {
  transparent: "diamond",
  [ABSORBED]: "blackbody",
};

/** Returns a cell's answer as a label. */
export function cellAnswerName(colour: string): string {
  const piece = COLOURLESS_PIECES[colour];
  return piece ? gemName(piece) : colourName(colour);
}

/** Returns the case of a message's `select` that tells this answer. */
function kindOf({ question, exit, colour }: Answer): string {
  if (isWave(question)) return exit === null ? "absorbed" : exit === question ? "back" : "out";
  return colour === NOTHING ? "empty" : (COLOURLESS_PIECES[colour] ?? "coloured");
}

export function describeAnswer(answer: Answer): string {
  const { question, exit, colour } = answer;
  const kind = kindOf(answer);
  if (isWave(question)) {
    return t(
      `{kind, select, absorbed {Wave {entry, label} was absorbed.}
      back {Wave {entry, label} came back, {colour, colour}.}
      other {Wave {entry, label} came out at {exit, label}, {colour, colour}.}}`,
      { kind, entry: question, exit, colour },
    );
  }
  return t(
    `{kind, select, empty {Cell {cell, label} holds nothing.}
    diamond {Cell {cell, label} holds the diamond.}
    blackbody {Cell {cell, label} holds the blackbody.}
    other {Cell {cell, label} holds {colour, colour}.}}`,
    { kind, cell: question, colour },
  );
}

/** Returns an answer as the end of a sentence that has named its question, after a colon. */
export function answerAfterColon(answer: Answer): string {
  const { question, exit, colour } = answer;
  const kind = kindOf(answer);
  if (isWave(question)) {
    return t(
      `[follows a colon; “it” is a wave] {kind, select, absorbed {it was absorbed.}
      back {it came back, {colour, colour}.}
      other {it came out at {exit, label}, {colour, colour}.}}`,
      { kind, exit, colour },
    );
  }
  return t(
    `[follows a colon; “it” is a cell] {kind, select, empty {it holds nothing.}
    diamond {it holds the diamond.} blackbody {it holds the blackbody.}
    other {it holds {colour, colour}.}}`,
    { kind, colour },
  );
}

function inWords(event: WavesEvent, voice: Voice): string | undefined {
  const who = voice.who(event.type === "hunt" ? event.starter : event.seat);
  switch (event.type) {
    case "built":
      return t("{who, player} hid a mine.", { who });
    case "hunt":
      return t(
        "The gems are hidden. {who, select, You {You start} other {{who, player} starts}}.",
        { who },
      );
    case "answer": {
      const answer = answerAfterColon(event);
      return isWave(event.question)
        ? t("{who, player} sent wave {entry, label}: {answer}", {
            who,
            entry: event.question,
            answer,
          })
        : t("{who, player} asked about {cell, label}: {answer}", {
            who,
            cell: event.question,
            answer,
          });
    }
    case "solution": {
      if (event.right) return t("{who, player} solved the mine.", { who });
      const wrong = t("{who, player} gave a wrong solution.", { who });
      const out = t("[of the game] {who, select, You {You are} other {{who, player} is}} out.", {
        who,
      });
      return event.out ? `${wrong} ${out}` : wrong;
    }
    case "last turn":
      return t(
        "{who, select, You {You get} other {{who, player} gets}} one last turn, for a solution.",
        { who },
      );
  }
}

export function narrate(events: Numbered<WavesEvent>[], voice: Voice): Line[] {
  return linesOf(events, (event) => inWords(event, voice));
}
