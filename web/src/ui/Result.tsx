import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { figure, signed } from "./words";

interface Props {
  name: string;
  /** How the points came about. */
  sum?: string;
  points: number;
  total?: number | null;
  won?: boolean;
  hasResigned: boolean;
  /** At the end of a match the total decides, so it is the large figure. */
  isFinal?: boolean;
  children?: ComponentChildren;
}

/** One player's row in the results, with the pieces that scored. */
export function Result({ name, sum, points, total, won, hasResigned, isFinal, children }: Props) {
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
        {figure(hasTotal && isFinal ? total : points)}
        {hasTotal && (
          <small>{isFinal ? `last: ${signed(points)}` : `${figure(total)} in all`}</small>
        )}
      </div>
    </div>
  );
}
