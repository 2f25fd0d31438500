/** Shows a question going into the hidden mine, and its answer coming out. */
import { useState } from "preact/hooks";
import { fillOf, inkOn } from "../../../ui/colours";
import { colourName, widthInLetters } from "../../../ui/words";
import { CELLS, HEIGHT, LABELS, type Point, stepped, WIDTH } from "../mine/geometry";
import { type Answer, isWave, middle } from "../mine/tracer";
import { cellAnswerName } from "../narration";
import { Disc, UNIT } from "./drawing";
import { Burst, lightOf, Spark } from "./Route";
import { onGrid } from "./tags";

/** In beats: how long a wave takes between its label and the grid, and when the answer shows. */
const CROSSING = 0.12;
const ANSWERED = 0.5;

/**
 * Plays each answer that comes while it is on the page. It is given no mine, and its timing is the
 * same for every answer, so it can tell nothing of a route.
 */
export function Arrival({ answers }: { answers: Answer[] }) {
  const [before] = useState(answers.length);
  const latest = answers.slice(before).at(-1);
  return latest ? <Answering key={latest.question} {...latest} /> : null;
}

function Answering({ question, exit, colour }: Answer) {
  const [entry, out] = [question, exit].map((name) => LABELS.find((each) => each.name === name));
  const inwards = ({ at, heading }: (typeof LABELS)[number], cells: number) =>
    stepped(middle(at), heading, cells);
  const start = entry ? inwards(entry, 0.5) : middle(CELLS.get(question) ?? [0, 0]);
  const end = entry ? middle((out ?? entry).at) : start;
  const near = out ?? entry;
  const words = isWave(question) ? colourName(colour) : cellAnswerName(colour);
  const plate: Point = near ? inwards(near, 1) : [end[0], end[1] + (end[1] > 2 ? -1.1 : 1.1)];
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the log has its words
    <g class="arrival" aria-hidden="true" style={{ "--answered": ANSWERED }}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it only keeps the ripples inside the grid */}
      <svg width={WIDTH * UNIT} height={HEIGHT * UNIT}>
        {[0, 0.09, 0.18].map((later) => (
          <circle
            key={later}
            class="ripple"
            cx={start[0] * UNIT}
            cy={start[1] * UNIT}
            r={(entry ? WIDTH : 1.5) * UNIT}
            style={{ "--start": (entry ? CROSSING : 0) + later }}
          />
        ))}
        {out && <rect class="flash" width="100%" height="100%" fill={lightOf(colour)} />}
      </svg>
      <g class="unanswered">
        {[...new Set([entry, out])].map((label) => label && <Disc key={label.name} {...label} />)}
        {!entry && <circle cx={end[0] * UNIT} cy={end[1] * UNIT} r="13" />}
      </g>
      {entry && (
        <Spark
          leg={{ from: middle(entry.at), to: start, colour: "transparent" }}
          start={0}
          beats={CROSSING}
        />
      )}
      {out && (
        <Spark
          leg={{ from: inwards(out, 0.5), to: end, colour }}
          start={ANSWERED - CROSSING}
          beats={CROSSING}
        />
      )}
      <Burst at={end} colour={colour} start={ANSWERED} radius={48} />
      <Plate at={plate} colour={colour} words={words} />
    </g>
  );
}

/** Names the answer for a moment, beside where it came. */
function Plate({ at, colour, words }: { at: Point; colour: string; words: string }) {
  const box = onGrid({ at, width: widthInLetters(words) * 0.31 + 0.8, height: 0.95 });
  const [x, y, width, height] = [...box.at, box.width, box.height].map((each) => each * UNIT) as [
    number,
    number,
    number,
    number,
  ];
  return (
    <g class="plate">
      <rect
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
        rx={height / 2}
        fill={fillOf(colour)}
      />
      <text x={x} y={y} fill={inkOn(colour)}>
        {words}
      </text>
    </g>
  );
}
