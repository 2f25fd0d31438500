/** What the solver knows, and shows only when it is asked. */
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useChoice } from "../../../ui/hooks";
import { capital, listed } from "../../../ui/words";
import { Thumbnail, UNIT } from "../drawing";
import { CELLS, LABELS, type Mine, pieceName } from "../geometry";
import { OpenMine } from "../OpenMine";
import type { Analysis } from "../reports.gen";
import { fromSample, grouped, roughly } from "./figures";

const RUNNERS_UP = 4;
const SPOILERS = { Count, Odds, "Best question": Best, Mines };

export type Spoiler = keyof typeof SPOILERS;
const NAMES = Object.keys(SPOILERS) as Spoiler[];

interface Props {
  analysis: Analysis;
}

export function Spoilers({ shown, onShow }: { shown: Spoiler[]; onShow(shown: Spoiler[]): void }) {
  const toggled = (name: Spoiler) =>
    shown.includes(name) ? shown.filter((each) => each !== name) : [name, ...shown];
  return (
    <fieldset class="actions spoilers" aria-label="Spoilers">
      {NAMES.map((name) => (
        <Button key={name} pressed={shown.includes(name)} onTap={() => onShow(toggled(name))}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** The latest to be asked for comes first, where a phone has it in view. */
export function Reveals({ analysis, shown }: Props & { shown: Spoiler[] }) {
  if (shown.length && !analysis.mines.length) {
    return (
      <p class="reveal">
        The solver ran out of time before it found a mine that fits, or proved that none does.
        Another answer will shorten its search.
      </p>
    );
  }
  return shown.map((name) => {
    const Reveal = SPOILERS[name];
    return (
      <section key={name} class="reveal" aria-label={name}>
        <Reveal analysis={analysis} />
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
  const [x, y] = CELLS.get(name) ?? LABELS.find((label) => label.name === name)?.at ?? [0, 0];
  return (
    <g class="best-mark" transform={`translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`}>
      <circle r="19" />
    </g>
  );
}

function Mines({ analysis }: Props) {
  const { mines, count, exact, certain, notes } = analysis;
  const [opened, open] = useChoice<number>(analysis);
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
