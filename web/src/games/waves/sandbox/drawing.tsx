import { classes } from "../../../ui/classes";
import { fillOf } from "../../../ui/colours";
import { scaled, UNIT } from "../board/drawing";
import { lightOf } from "../board/Route";
import { LABELS, stepped } from "../mine/geometry";
import { type Answer, answerTo, middle } from "../mine/tracer";
import type { Wave } from "./routes";

/**
 * Draws every route as one thin line, in the colour of its two labels. No two routes share a
 * stretch, so they only ever cross.
 */
export function AllRoutes({ waves, isFaint }: { waves: Wave[]; isFaint: boolean }) {
  return (
    <g class={classes("all-routes", { faint: isFaint })}>
      {waves.map(({ answer: { question, exit, colour }, legs }) => {
        const points = scaled(legs.flatMap(({ from, to }, at) => (at ? [to] : [from, to])));
        return (
          <g
            key={question}
            class={classes("route", {
              unmet: exit && legs.length === 1,
              returns: exit === question,
            })}
          >
            <polyline
              points={points}
              stroke={lightOf(colour)}
              stroke-width={colour === "black" ? 4.5 : undefined}
            />
            {colour === "black" && <polyline points={points} stroke={fillOf(colour)} />}
          </g>
        );
      })}
    </g>
  );
}

/** Writes beside each label where its wave comes out. A label's own name says that aloud. */
export function Partners({ answers, chosen }: { answers: Answer[]; chosen: string | null }) {
  const paired = answerTo(chosen, answers);
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus
    <g class="partners" aria-hidden="true">
      {LABELS.map(({ name, at, heading }) => {
        const answer = answerTo(name, answers);
        const partner = answer?.question === name ? answer.exit : answer?.question;
        const [x, y] = stepped(middle(at), heading, heading % 2 ? -0.77 : -0.73);
        return (
          <text
            key={name}
            x={x * UNIT}
            y={y * UNIT}
            class={classes("partner", { paired: answer === paired })}
          >
            {partner === name ? "⇄" : (partner ?? "∅")}
          </text>
        );
      })}
    </g>
  );
}
