/** The count, odds, best question and mines, each of which is shown only on request. */
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { Analysis } from "../../../transport/calls.gen";
import { fillOf, Marks, Pill } from "../../../ui/colours";
import { Button, Dialog } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { capital, listed } from "../../../ui/words";
import { centredOn, Thumbnail, UNIT } from "../board/drawing";
import { OpenMine } from "../board/OpenMine";
import { CELLS, LABELS, type Mine, type Point, pieceName } from "../mine/geometry";
import { type Answer, answerTo, MIXES, NOTHING } from "../mine/tracer";
import { cellAnswerName } from "../narration";
import { Step } from "./AnswerEntry";

const RUNNERS_UP = 4;
const SPOILERS = { Count, Odds, "Best question": Best, Mines };

export type Spoiler = keyof typeof SPOILERS;
const NAMES = Object.keys(SPOILERS) as Spoiler[];

interface Props {
  analysis: Analysis;
}

interface ButtonsProps {
  shown: Spoiler[];
  onShow(shown: Spoiler[]): void;
}

export function SpoilerButtons({ shown, onShow, children }: RenderableProps<ButtonsProps>) {
  const toggled = (name: Spoiler) =>
    shown.includes(name) ? shown.filter((each) => each !== name) : [name, ...shown];
  return (
    <fieldset class="actions spoilers" aria-label="Spoilers">
      {NAMES.map((name) => (
        <Button key={name} pressed={shown.includes(name)} onTap={() => onShow(toggled(name))}>
          {name}
        </Button>
      ))}
      {children}
    </fieldset>
  );
}

/** Shows the requested spoilers. The latest comes first, where it is in view on a phone. */
export function SpoilerPanels({ analysis, shown }: Props & { shown: Spoiler[] }) {
  if (shown.length && !analysis.mines.length) {
    return (
      <p class="spoiler">
        The solver ran out of time before it found a mine that fits, or proved that none does.
        Another answer will shorten its search.
      </p>
    );
  }
  return shown.map((name) => {
    const Panel = SPOILERS[name];
    return (
      <section key={name} class="spoiler" aria-label={name}>
        <Panel analysis={analysis} />
      </section>
    );
  });
}

function Count({ analysis: { count, exact, interval, solved } }: Props) {
  const [low = 0, high = 0] = interval;
  return (
    <>
      <h3>
        {exact ? grouped(count) : `About ${roughly(count)}`}{" "}
        {count === 1 ? "mine fits" : "mines fit"}
      </h3>
      <p class="note">
        {exact
          ? `The count is exact.${solved && count > 1 ? " They are twins, so each is right." : ""}`
          : `This is an estimate. Its 95% interval is ${roughly(low)} to ${roughly(high)}.`}
      </p>
    </>
  );
}

export function hasOdds({ odds }: Analysis): boolean {
  return Object.keys(odds).length > 0;
}

function Odds({ analysis }: Props) {
  if (!hasOdds(analysis)) return <Unknown>The odds</Unknown>;
  const [mine = {}] = analysis.mines;
  return (
    <>
      <h3>The odds are on the board</h3>
      <p class="note">
        Each cell has the chance in 100 that a gem is there, and the mark of the likeliest:
        ▲&nbsp;red, ●&nbsp;yellow, ■&nbsp;blue, ◇&nbsp;white
        {"diamond" in mine && ", D\u00a0diamond"}
        {"blackbody" in mine && ", B\u00a0blackbody"}. Tap a cell for more.{" "}
        {fromSample(analysis.sampled)}
      </p>
    </>
  );
}

function Unknown({ children }: { children: string }) {
  return (
    <>
      <h3>{children} could not be worked out</h3>
      <p class="note">The solver found too few mines in its time. Another answer will help it.</p>
    </>
  );
}

function Best({ analysis: { best_question: best, bits, sampled, solved } }: Props) {
  if (solved) return <h3>No question would tell you more</h3>;
  if (!best) return <Unknown>The best question</Unknown>;
  const worth = bits[best] ?? 0;
  const others = Object.entries(bits)
    .filter(([action, each]) => action !== best && each > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, RUNNERS_UP);
  const most = Math.max(worth, others[0]?.[1] ?? 0);
  return (
    <>
      <h3>{best.replace("wave", "Send wave").replace("cell", "Ask about cell")}</h3>
      <ul class="shares bits">
        {[[best, worth] as const, ...others].map(([action, each]) => (
          <li key={action}>
            <span>{action}</span>
            <i style={{ width: `${(each / most) * 100}%` }} />
            <b>{each.toFixed(2)} bits</b>
          </li>
        ))}
      </ul>
      <p class="note">
        Each bit halves the mines that are left.{" "}
        {most - worth >= 0.01 && "The best has fewer bits than another, but should finish sooner. "}
        {fromSample(sampled)}
      </p>
    </>
  );
}

/** Rings the best question on the board. */
export function BestMark({ action }: { action: string }) {
  const name = action.split(" ")[1] ?? "";
  const at: Point = CELLS.get(name) ?? LABELS.find((label) => label.name === name)?.at ?? [0, 0];
  return (
    <g class="best-mark" transform={centredOn(at)}>
      <circle r="19" />
    </g>
  );
}

function Mines({ analysis }: Props) {
  const { mines, count, exact, certain, notes } = analysis;
  const [opened, open] = useScopedState<number>(analysis);
  const [selected, select] = useState<string | null>(null);
  const settled = Object.keys(certain).map((piece) => `the ${pieceName(piece)}`);
  const all = count === 1 ? "The one mine that fits" : `All ${count} mines that fit`;
  return (
    <>
      <h3>
        {exact && count === mines.length ? all : `${mines.length} of the mines that fit, at random`}
      </h3>
      {count > 1 && settled.length > 0 && (
        <p class="note">
          {capital(listed(settled))} {settled.length > 1 ? "lie" : "lies"} alike in every mine that
          fits.
        </p>
      )}
      <div class="gallery">
        {mines.map((mine, at) => (
          <Button key={at} kind="" label={`Mine ${at + 1}`} onTap={() => open(at)}>
            <Thumbnail mine={mine as Mine} />
          </Button>
        ))}
      </div>
      {opened !== null && (
        <Dialog title={`Mine ${opened + 1}`} onClose={() => open(null)}>
          <OpenMine
            label="A mine that fits"
            mine={mines[opened] as Mine}
            answers={notes}
            selected={selected}
            onSelect={select}
          />
          <p class="note">Tap any label to see its wave.</p>
        </Dialog>
      )}
    </>
  );
}

/** With a stronger tint, the number would not be readable on a white gem. */
const FULL_TINT = 0.4;

function likeliestFirst(odds: Record<string, number>): [colour: string, chance: number][] {
  return Object.entries(odds)
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a);
}

/** Draws in each cell the chance of a gem, beneath the mark of the likeliest colour. */
export function OddsLayer({ analysis, answers }: { analysis: Analysis; answers: Answer[] }) {
  return [...CELLS].map(([name, [x, y]]) => {
    const odds = analysis.odds[name] ?? {};
    if (odds[NOTHING] === 1 || answerTo(name, answers)) return null;
    const gems = likeliestFirst(odds).filter(([colour]) => colour !== NOTHING);
    const [colour = NOTHING] = gems[0] ?? [];
    const chance = gems.reduce((sum, [, each]) => sum + each, 0);
    const hasMarks = MIXES.indexOf(colour) > 0;
    return (
      <g key={name} class="odds" data-cell={name} transform={`translate(${x * UNIT} ${y * UNIT})`}>
        <rect
          x="1"
          y="1"
          width={UNIT - 2}
          height={UNIT - 2}
          fill={fillOf(hasMarks ? colour : "grey")}
          opacity={chance * FULL_TINT}
        />
        <g opacity={0.6 + 0.4 * Math.sqrt(chance)}>
          {hasMarks ? (
            <Marks colour={colour} x={UNIT / 2} y={11} size={9} ink={fillOf(colour)} />
          ) : (
            <text class="initial" x={UNIT / 2} y="11">
              {gems.length > 0 && cellAnswerName(colour).charAt(0).toUpperCase()}
            </text>
          )}
          <text x={UNIT / 2} y="27">
            {gemOutOf100(odds, analysis.sampled !== null)}
          </text>
        </g>
      </g>
    );
  });
}

interface CellOddsProps {
  cell: string;
  analysis: Analysis;
  onNote(): void;
  onClose(): void;
}

export function CellOdds({ cell, analysis, onNote, onClose }: CellOddsProps) {
  const odds = analysis.odds[cell] ?? {};
  const mayLack = analysis.sampled !== null && !Object.values(odds).includes(1);
  return (
    <Step title={`The odds of cell ${cell}`} onClose={onClose}>
      <ul class="shares">
        {likeliestFirst(odds).map(([colour, chance]) => (
          <li key={colour}>
            {colour === NOTHING ? <span /> : <Pill colour={colour} />}
            <span>{cellAnswerName(colour)}</span>
            <i style={{ width: `${chance * 100}%` }} />
            <b>{outOf100(chance)}%</b>
          </li>
        ))}
      </ul>
      {mayLack && <p class="note">These are estimates. Any other answer is rare, or impossible.</p>}
      <Button onTap={onNote}>Note its answer</Button>
    </Step>
  );
}

/** Writes a chance in per cent. Only a certainty reads as 0 or 100. */
export function outOf100(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1";
  return whole === 100 && chance < 1 ? ">99" : String(whole);
}

/** Writes the chance that a cell has a gem. A sample alone never proves 100. */
function gemOutOf100(odds: Record<string, number>, isSampled: boolean): string {
  const isProved = !isSampled || Object.values(odds).includes(1);
  const chance = 1 - (odds[NOTHING] ?? 0);
  return !isProved && chance === 1 ? ">99" : outOf100(chance);
}

function grouped(count: number): string {
  return count.toLocaleString("en");
}

/** Writes a count to three figures, such as "1.42 trillion". */
function roughly(count: number): string {
  const notation = count < 1e6 ? "standard" : "compact";
  return count.toLocaleString("en", {
    notation,
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
}

function fromSample(sampled: number | null): string {
  return sampled === null
    ? ""
    : `Estimated from a sample worth ${grouped(sampled)} of the mines that fit.`;
}
