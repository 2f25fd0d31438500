import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { fillOf, inkOn, Marks } from "../../../ui/colours";
import type { Voice } from "../../../ui/words";
import { told } from "../narration";
import { ABSORBED, type Answer, isWave, NOTHING } from "../tracer";
import type { Happening, Position } from "./rules";
import { logOf } from "./telling";

interface Props {
  at: Position;
  voice: Voice;
  /** An earlier answer, to give again in place of the latest news. */
  repeated?: Answer;
}

/** What the quiz master would call out, large enough to read across a table. */
export function Call({ at, voice, repeated }: Props) {
  const box = useRef<HTMLDivElement>(null);
  // After the cover this is new to the page, and a screen reader would miss the verdict.
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  const since = at.events.findLastIndex((event) => event.type !== "last turn");
  const latest = at.events[since] as Happening;
  const answer = repeated ?? (latest.type === "answer" ? latest : null);
  const lines = logOf(at.events.slice(since), voice).map((line) => line.text);
  const caption = repeated
    ? `Asked before, so it costs no turn. ${told(repeated)}`
    : lines.join(" ");
  return (
    <div class="call" ref={box} tabIndex={-1} aria-live="polite">
      <p class="call-words">{caption}</p>
      <p class="call-large" key={caption} aria-hidden="true">
        {answer ? <LargeAnswer {...answer} /> : inShort(latest)}
      </p>
    </div>
  );
}

function inShort(event: Happening): string {
  if (event.type === "resigned") return "Out";
  if (event.type !== "solution") return "Ready";
  return event.right ? "✓ Right" : event.out ? "× Wrong, and out" : "× Wrong";
}

function LargeAnswer({ question, exit, colour }: Answer) {
  const isPlain = [NOTHING, ABSORBED, "transparent"].includes(colour);
  return (
    <>
      <b>
        {isWave(question) && exit
          ? `${question} ${exit === question ? "⇄" : "→"} ${exit}`
          : question}
      </b>
      <span
        class={classes("call-colour", { [colour]: isPlain })}
        style={isPlain ? undefined : { background: fillOf(colour), color: inkOn(colour) }}
      >
        {colour}
        {!isPlain && (
          <svg viewBox="-30 -7 60 14" aria-hidden="true">
            <Marks colour={colour} size={12} />
          </svg>
        )}
      </span>
    </>
  );
}
