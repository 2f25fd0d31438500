import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { figure } from "./words";

interface Props {
  name: string;
  /** How the points came about. */
  sum: string;
  points: number;
  total?: number | null;
  won?: boolean;
  children: ComponentChildren;
}

/** One player's row in the results, with the pieces that scored. */
export function Result({ name, sum, points, total, won, children }: Props) {
  return (
    <div class={classes("result", { won })}>
      <div class="result-name">
        <b>
          {won && "★ "}
          {name}
        </b>
        <span class="note">{sum}</span>
      </div>
      <div class="result-pieces">{children}</div>
      <div class="result-points">
        {figure(points)}
        {typeof total === "number" && <small>{figure(total)} in all</small>}
      </div>
    </div>
  );
}
