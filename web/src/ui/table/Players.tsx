import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../classes";
import { formatNumber, signed } from "../words";

/** Shows a name, and cuts a long one short at its end, in either direction of writing. */
export function PlayerName({ children }: { children: string }) {
  // Unicode isolates would hide the name's direction from `dir="auto"`.
  return (
    <b class="seat-name" dir="auto">
      {children.replace(/[\u2068\u2069]/g, "")}
    </b>
  );
}

/** Shows a number that grows for a moment when it changes, to draw the eye to what a move did. */
export function AnimatedNumber({ value }: { value: string | number }) {
  const first = useRef<string | number | null>(value);
  if (value !== first.current) first.current = null;
  return (
    <span
      key={value}
      class={first.current === null ? "animated-number changed" : "animated-number"}
    >
      {value}
    </span>
  );
}

interface ResultProps {
  name: string;
  /** How the points came about. */
  sum?: string;
  points: number;
  total?: number | null;
  won?: boolean;
  hasResigned: boolean;
  /** At the end of a match the total decides, so it is shown larger than the round's points. */
  isFinal?: boolean;
  children?: ComponentChildren;
}

/** One player's row in the results, with the pieces that scored. */
export function Result({
  name,
  sum,
  points,
  total,
  won,
  hasResigned,
  isFinal,
  children,
}: ResultProps) {
  const hasTotal = typeof total === "number";
  return (
    <div class={classes("result", { won })}>
      <div class="result-name">
        <b>
          {won && "★ "}
          {name}
        </b>
        <span class="note">{[hasResigned && "resigned", sum].filter(Boolean).join(" · ")}</span>
      </div>
      <div class="result-pieces">{children}</div>
      <div class="result-points">
        {formatNumber(hasTotal && isFinal ? total : points)}
        {hasTotal && (
          <small>{isFinal ? `last: ${signed(points)}` : `${formatNumber(total)} in all`}</small>
        )}
      </div>
    </div>
  );
}
