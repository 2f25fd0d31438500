import { classes } from "./classes";
import { Scroller } from "./Scroller";
import type { CommonEvent, Drawn, Line, Numbered } from "./table";
import type { Voice } from "./words";

/** One line for each event that has words. */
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

/** A game's own lines, and those that every game has. */
export function narrate(drawn: Drawn, events: Numbered<unknown>[], voice: Voice): Line[] {
  const common = (events as Numbered<CommonEvent>[]).flatMap(({ n, ...event }) => {
    if (event.type === "resigned") return [{ n, text: `${voice.name(event.seat)} resigned.` }];
    return event.type === "over" ? [{ n, text: voice.verdict(event.winners) }] : [];
  });
  return [...drawn.narrate(events, voice), ...common].sort((a, b) => a.n - b.n);
}

/** The newest line is last, and the list keeps its end in view. */
export function Log({ lines }: { lines: Line[] }) {
  return (
    <Scroller kind="log" label="Moves so far">
      <ol>
        {lines.map((line) => (
          <li key={line.n} class={classes("", { heading: line.isHeading, notice: line.isNotice })}>
            {line.text}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export function LogPanel({ lines }: { lines: Line[] }) {
  return (
    <section class="panel log-panel">
      <h2>Log</h2>
      <Log lines={lines} />
    </section>
  );
}
