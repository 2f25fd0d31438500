import type { Line } from "./table";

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
