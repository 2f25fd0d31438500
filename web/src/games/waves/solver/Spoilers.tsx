/** The count, odds, best question and mines, each of which is shown only on request. */

import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { LOCALE, t, verbatim } from "../../../locales";
import type { Analysis } from "../../../transport/calls.gen";
import { Button, Dialog } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { colourName } from "../../../ui/words";
import { centredOn, Thumbnail } from "../board/drawing";
import { OpenMine } from "../board/OpenMine";
import { CELLS, LABELS, type Mine, type Point } from "../mine/geometry";
import { isWave } from "../mine/tracer";
import { gemKey, gemName, TAP_ANY_LABEL } from "../words";
import { hasOdds, INITIALS } from "./Odds";

const RUNNERS_UP = 4;
const MILLION = 1e6;
const MARKS = { red: "▲", yellow: "●", blue: "■", white: "◇" };
const SPOILERS = {
  count: { name: t("[how many mines fit] Count"), Panel: Count },
  odds: { name: t("[the chance of a gem in each cell] Odds"), Panel: Odds },
  best: { name: t("Best question"), Panel: Best },
  mines: { name: t("[the mines that fit the answers] Mines"), Panel: Mines },
};

export type Spoiler = keyof typeof SPOILERS;
const IDS = Object.keys(SPOILERS) as Spoiler[];

interface Props {
  analysis: Analysis;
}

interface ButtonsProps {
  shown: Spoiler[];
  onShow(shown: Spoiler[]): void;
}

export function SpoilerButtons({ shown, onShow, children }: RenderableProps<ButtonsProps>) {
  const toggled = (id: Spoiler) =>
    shown.includes(id) ? shown.filter((each) => each !== id) : [id, ...shown];
  return (
    <fieldset class="actions spoilers" aria-label={t("Spoilers")}>
      {IDS.map((id) => (
        <Button key={id} pressed={shown.includes(id)} onTap={() => onShow(toggled(id))}>
          {SPOILERS[id].name}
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
        {t(`The solver ran out of time before it found a mine that fits, or proved that none does.
          Another answer will shorten its search.`)}
      </p>
    );
  }
  return shown.map((id) => {
    const { name, Panel } = SPOILERS[id];
    return (
      <section key={id} class="spoiler" aria-label={name}>
        <Panel analysis={analysis} />
      </section>
    );
  });
}

function describeCount(count: number, isExact: boolean): string {
  if (isExact) return t("{count, plural, one {# mine fits} other {# mines fit}}", { count });
  return count < MILLION
    ? t("About {count, plural, one {# mine fits} other {# mines fit}}", {
        count: Number(count.toPrecision(3)),
      })
    : t("[the number is such as 1.42 million] About {number} mines fit", {
        number: roughly(count),
      });
}

function Count({ analysis: { count, exact, interval, solved } }: Props) {
  const [low, high] = interval.map(roughly);
  return (
    <>
      <h3>{describeCount(count, exact)}</h3>
      <p class="note">
        {exact
          ? t("The count is exact.")
          : t("This is an estimate. Its 95% interval is {low} to {high}.", { low, high })}
        {exact &&
          solved &&
          count > 1 &&
          ` ${t("[mines that give the same answers] They are twins, so each is right.")}`}
      </p>
    </>
  );
}

function Odds({ analysis }: Props) {
  if (!hasOdds(analysis)) return <Unknown title={t("The odds could not be worked out")} />;
  const [mine = {}] = analysis.mines;
  const marks = [
    ...Object.entries(MARKS).map(([colour, mark]) => `${mark}\u00a0${colourName(colour)}`),
    ...Object.entries(INITIALS)
      .filter(([piece]) => piece in mine)
      .map(([piece, initial]) => `${verbatim(initial)}\u00a0${gemName(piece)}`),
  ];
  return (
    <>
      <h3>{t("The odds are on the board")}</h3>
      <p class="note">
        {t(
          `Each cell has the chance in 100 that a gem is there, and the mark of the likeliest:
          {marks, list, commas}. Tap a cell for more.`,
          { marks },
        )}{" "}
        {fromSample(analysis.sampled)}
      </p>
    </>
  );
}

function Unknown({ title }: { title: string }) {
  return (
    <>
      <h3>{title}</h3>
      <p class="note">
        {t("The solver found too few mines in its time. Another answer will help it.")}
      </p>
    </>
  );
}

/** Returns the label or cell of an action such as `wave 3`. */
function questionIn(action: string): string {
  return action.split(" ")[1] ?? "";
}

function adviceToAsk(question: string): string {
  return isWave(question)
    ? t("Send wave {entry, label}", { entry: question })
    : t("Ask about cell {cell, label}", { cell: question });
}

function questionName(question: string): string {
  return isWave(question)
    ? t("[in a narrow list] wave {entry, label}", { entry: question })
    : t("[in a narrow list] cell {cell, label}", { cell: question });
}

function Best({ analysis: { best_question: best, bits, sampled, solved } }: Props) {
  if (solved) return <h3>{t("No question would tell you more")}</h3>;
  if (!best) return <Unknown title={t("The best question could not be worked out")} />;
  const worth = bits[best] ?? 0;
  const others = Object.entries(bits)
    .filter(([action, each]) => action !== best && each > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, RUNNERS_UP);
  const most = Math.max(worth, others[0]?.[1] ?? 0);
  return (
    <>
      <h3>{adviceToAsk(questionIn(best))}</h3>
      <ul class="shares bits">
        {[[best, worth] as const, ...others].map(([action, each]) => (
          <li key={action}>
            <span>{questionName(questionIn(action))}</span>
            <i style={{ width: `${(each / most) * 100}%` }} />
            <b>{t("{bits, plural, other {{bits, number, ::.00} bits}}", { bits: each })}</b>
          </li>
        ))}
      </ul>
      <p class="note">
        {t("Each bit halves the mines that are left.")}{" "}
        {most - worth >= 0.01 &&
          `${t("[the best question] The best has fewer bits than another, but should finish sooner.")} `}
        {fromSample(sampled)}
      </p>
    </>
  );
}

/** Rings the best question on the board. */
export function BestMark({ action }: { action: string }) {
  const name = questionIn(action);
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
  const settled = Object.keys(certain).map((piece) =>
    t("[a subject, in the list before lie alike] the {gem, gem}", { gem: gemKey(piece) }),
  );
  const title =
    exact && count === mines.length
      ? t("{count, plural, one {The one mine that fits} other {All # mines that fit}}", { count })
      : t("{count, plural, other {# of the mines that fit, at random}}", { count: mines.length });
  const nameAt = (at: number) => t("[a mine of gems] Mine {number}", { number: at + 1 });
  return (
    <>
      <h3>{title}</h3>
      {count > 1 && settled.length > 0 && (
        <p class="note">
          {t(
            `{gems, list, capital} {count, plural, one {lies} other {lie}} alike in every mine
            that fits.`,
            { gems: settled, count: settled.length },
          )}
        </p>
      )}
      <div class="gallery">
        {mines.map((mine, at) => (
          <Button key={at} kind="" label={nameAt(at)} onTap={() => open(at)}>
            <Thumbnail mine={mine as Mine} />
          </Button>
        ))}
      </div>
      {opened !== null && (
        <Dialog title={nameAt(opened)} onClose={() => open(null)}>
          <OpenMine
            label={t("A mine that fits")}
            mine={mines[opened] as Mine}
            answers={notes}
            selected={selected}
            onSelect={select}
          />
          <p class="note">{TAP_ANY_LABEL}</p>
        </Dialog>
      )}
    </>
  );
}

/** Writes a count to three figures, such as "1.42 trillion". */
function roughly(count: number): string {
  const notation = count < MILLION ? "standard" : "compact";
  return count.toLocaleString(LOCALE, {
    notation,
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
}

function fromSample(sampled: number | null): string {
  return sampled === null
    ? ""
    : t("Estimated from a sample worth {count, number} of the mines that fit.", { count: sampled });
}
