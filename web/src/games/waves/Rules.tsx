import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { fillOf, Marks } from "../../ui/colours";
import { DialogButton } from "../../ui/controls";
import { Rule } from "../../ui/Rule";
import { colourName } from "../../ui/words";
import { CellAnswer } from "./board/Board";
import { Disc, Gems, Grid, rimOf, UNIT } from "./board/drawing";
import { marksOn, Ray } from "./board/Route";
import {
  BASE_PIECES,
  cornersOf,
  flipped,
  LABELS,
  type Mine,
  movedTo,
  type Point,
  turned,
} from "./mine/geometry";
import { QuizMaster } from "./mine/tracer";
import type { Options } from "./types.gen";

const placed = (piece: string, at: Point, shape = (corners: Point[]) => corners): Mine => ({
  [piece]: movedTo(shape(cornersOf(piece)), at),
});

const MINE: Mine = {
  ...placed("red", [1, 4], flipped),
  ...placed("yellow", [7, 0], turned),
  ...placed("blue", [6, 3], (corners) => turned(turned(turned(corners)))),
  ...placed("white-triangle", [0, 6]),
  ...placed("white-rhombus", [3, 1]),
};
const BOX = "-44 -44 488 408";

export function Example({ waves, mine = MINE }: { waves: string[]; mine?: Mine }) {
  const traced = waves.map((wave) => new QuizMaster(mine).trace(wave));
  return (
    <>
      {waves.length > 0 && <rect class="rim" {...rimOf()} rx="20" />}
      <Grid />
      <Gems mine={mine} />
      {traced.map(({ answer, legs }) => (
        <g key={answer.question}>
          <Ray legs={legs} taken={marksOn(mine, [])} />
          {LABELS.filter(({ name }) => [answer.question, answer.exit].includes(name)).map(
            ({ name, at }) => (
              <Disc key={name} name={name} at={at} colour={answer.colour} />
            ),
          )}
        </g>
      ))}
    </>
  );
}

export function Picture() {
  return (
    <svg viewBox={BOX} aria-hidden="true">
      <Example waves={["E", "5", "13"]} />
    </svg>
  );
}

function Mixes() {
  const rows = [
    ["red", "yellow", "orange"],
    ["yellow", "blue", "green"],
    ["red", "white", "pink"],
  ];
  return rows.map((row, y) => (
    <g key={row.join()} transform={`translate(0 ${y * 44})`}>
      {row.map((colour, x) => (
        <g key={colour} transform={`translate(${x * 64})`}>
          <circle class="mix" r="17" fill={fillOf(colour)} />
          <Marks colour={colour} size={11} />
          <text class="caption" x={x < 2 ? 32 : 52} font-size="15">
            {["+", "=", colourName(colour)][x]}
          </text>
        </g>
      ))}
    </g>
  ));
}

const LAST_TURN = t(
  "If the player who started solves first, the other gets one last turn to draw.",
);

function triesRule(count: number): string {
  return t("You have {count, plural, one {one try} other {{count, spelt} tries}}.", { count });
}

function solving(options?: Options): string {
  if (!options) {
    const duel = t("In a duel you each build a mine for the other, and a wrong solution loses.");
    return `${triesRule(2)} ${duel} ${LAST_TURN}`;
  }
  const { players, master, tries, hints } = options;
  const isComputers = players === 1 || master === "computer";
  const isDuel = players === 2 && !isComputers;
  const builder = isComputers
    ? t("The computer builds the mine.")
    : t("The first player, who does not hunt, builds the mine.");
  return [
    triesRule(tries || (isDuel ? 1 : 2)),
    isDuel ? `${t("You each build a mine for the other.")} ${LAST_TURN}` : builder,
    hints ? t("You may ask for hints, which cost no turn.") : "",
  ].join(" ");
}

export function Rules({ options }: { options?: Options }) {
  const extras = [
    options?.diamond && t("The diamond turns waves and adds no colour."),
    options?.blackbody && t("The blackbody swallows waves."),
  ].filter(Boolean);
  const corner = { ...placed("yellow", [0, 1]), ...placed("white-rhombus", [3, 0]) };
  return (
    <>
      <Rule title={t("Find the hidden gems")} box="-4 -4 408 328" figure={<Example waves={[]} />}>
        {t(
          `{count, plural, one {One gem lies} other {{count, spelt, capital} gems lie}} hidden on
          the grid. They may touch at a point, but never along an edge, and some wave always
          reaches each one first. Be the first to work out where they all are.`,
          { count: BASE_PIECES.length + extras.length },
        )}
      </Rule>
      <Rule title={t("Send a wave")} box={BOX} figure={<Example waves={["2", "13"]} />}>
        {t(
          `On your turn, pick a label. The wave runs straight until it meets a gem: a slope turns
          it, and a flat side sends it back. Everyone hears where it comes out, but no hunter
          sees its route.`,
        )}
      </Rule>
      <Rule title={t("[a wave's] Read its colour")} box="-24 -22 240 132" figure={<Mixes />}>
        {t(
          `A wave takes the colour of every gem that it meets, mixed like paint. Red, yellow and
          blue together make black, and white lightens. The marks show the ingredients. One that
          meets nothing is transparent.`,
        )}{" "}
        {extras.join(" ")}
      </Rule>
      <Rule
        title={t("Or ask about a cell")}
        box={`-4 -4 ${6 * UNIT + 8} ${3 * UNIT + 8}`}
        figure={
          <>
            <Grid width={6} height={3} />
            <g opacity="0.4">
              <Gems mine={corner} />
            </g>
            <CellAnswer at={[1, 1]} colour="yellow" />
            <CellAnswer at={[5, 2]} colour="nothing" />
          </>
        }
      >
        {t(
          `Instead of a wave, you may ask what lies in one cell. You hear its colour or "nothing",
          and not whether the gem fills all of the cell or half.`,
        )}
      </Rule>
      <Rule
        title={t("[say where all the gems are] Solve")}
        box={BOX}
        figure={<Example waves={["E", "5", "13"]} />}
      >
        {t(
          `Arrange the gems on your own sheet: each answer is ticked when your draft fits it. A
          solution takes your turn.`,
        )}{" "}
        {solving(options)}
      </Rule>
      {!options && (
        <p class="note">
          {t(
            `Two pieces are optional: the diamond turns waves and adds no colour, and the
            blackbody swallows waves.`,
          )}
        </p>
      )}
    </>
  );
}

/** A button for a page's top bar. Its children say how that page differs from a table. */
export function RulesButton({ children }: { children: ComponentChildren }) {
  return (
    <DialogButton kind="nav" label={t("Rules")} title={t("How to play")} wide>
      <p class="on-this-page">{children}</p>
      <Rules />
      <Edition />
    </DialogButton>
  );
}

export function Edition() {
  return (
    <p class="note">
      {t(
        `Unofficial. It follows Playte's revised English rules of Orapa Mine, by Junghee Choi and
        Wanjin Gill. Other editions have a sky-blue gem and a question about bounces; this one
        has neither.`,
      )}
    </p>
  );
}
