import { fillOf } from "./colours";

const COLOURS = ["red", "orange", "yellow", "green", "cyan", "blue", "purple"];
const SPARKS = 21;

/** Sparks in the colours of a prism, for a win. They fly once, and cover nothing. */
export function Burst() {
  return (
    <div class="burst" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, at) => (
        <i
          key={at}
          style={{
            background: fillOf(COLOURS[at % COLOURS.length] ?? ""),
            "--turn": `${(at * 360) / SPARKS}deg`,
            "--far": `${90 + ((at * 37) % 70)}px`,
          }}
        />
      ))}
    </div>
  );
}
