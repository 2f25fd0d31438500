import type { Line, Numbered } from "./table";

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

/** The newest line is last, and the list keeps its end in view. */
export function Log({ lines }: { lines: Line[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard's focus
    <div class="log" tabIndex={0}>
      <ol>
        {lines.map((line) => (
          <li key={line.n} class={line.isHeading ? "heading" : undefined}>
            {line.text}
          </li>
        ))}
      </ol>
    </div>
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
