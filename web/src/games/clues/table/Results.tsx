import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Button, Scroller } from "../../../ui/controls";
import { useSteps } from "../../../ui/hooks";
import { Result, SeatFace } from "../../../ui/table/Players";
import { ContinueButton, Stage } from "../../../ui/table/Stage";
import type { Numbered } from "../../../ui/table/types";
import { colourName } from "../../../ui/words";
import { coversInWords } from "../narration";
import {
  COVERS,
  Cover,
  Pyramid,
  PyramidName,
  Shadow,
  SmallIcon,
  stackInWords,
} from "../pieces/pyramids";
import type { CluesTable, RevealEvent } from "../types.gen";
import { isMatch, MatchLine } from "./Standing";

/** The larges come off, then the mediums, then the covers; the last step shows the guesses. */
export const REVEAL_STEPS = 4;
const ASIDE = ["translate(-37px, -22px) scale(0.38)", "translate(37px, -22px) scale(0.46)"];

/** The end of a game: plays the reveal step by step, and then offers the next game. */
export function Results({ table, reveal }: { table: CluesTable; reveal: Numbered<RevealEvent> }) {
  const [step, showAll] = useSteps(reveal, REVEAL_STEPS, table.beat * 0.9);
  const isRevealing = step < REVEAL_STEPS;
  const rule = isMatch(table)
    ? t("A point a colour, and a bonus for all four.")
    : t("The most right wins; of equals, the earlier guess.");
  return (
    <Stage
      table={table}
      isRevealing={isRevealing}
      headline={isRevealing ? t("The guessing is over.") : coversInWords(reveal.covers)}
      detail={isRevealing ? t("Now everything is lifted.") : rule}
      actions={
        isRevealing ? (
          <Button onTap={showAll}>{t("Show all")}</Button>
        ) : (
          <ContinueButton table={table}>{t("Next game")}</ContinueButton>
        )
      }
    >
      <Reveal table={table} reveal={reveal} step={step} />
    </Stage>
  );
}

interface Props {
  table: CluesTable;
  reveal: Numbered<RevealEvent>;
  step: number;
}

/** Draws the nests and covers as far as `step` has lifted them, and then each player's guess. */
export function Reveal({ table, reveal, step }: Props) {
  const { nests, covers, guesses } = reveal;
  const inGuessOrder = new Set([...guesses.map((guess) => guess.seat), ...table.seats.keys()]);
  const game = table.events.filter((event) => event.type === "deal" && event.n < reveal.n).length;
  const nestsInWords = t("The nests were {nests, list}.", { nests: nests.map(stackInWords) });
  const isConcealed = step < REVEAL_STEPS;
  return (
    <Scroller kind="results" label={t("Results")}>
      <MatchLine table={table} game={game} />
      <svg
        class="light-table revealed"
        viewBox="0 0 384 248"
        role="img"
        aria-label={`${coversInWords(covers)} ${nestsInWords}`}
      >
        {nests.map((colours, index) => (
          <g
            key={index}
            transform={`translate(${(index % 3) * 128 + (index > 2 && nests.length < 6 ? 128 : 64)} ${index < 3 ? 68 : 154})`}
          >
            <rect class="nest-place" x="-61" y="-64" width="122" height="82" rx="8" />
            <Shadow width={20} />
            {[2, 1, 0].map((size) => {
              const isAside = size < 2 && step > size;
              const colour = colours[size] ?? "";
              return (
                <g
                  key={size}
                  class="pyramid"
                  style={{
                    transform: isAside ? ASIDE[size] : `scale(${size === 2 ? 0.74 : 0.62})`,
                  }}
                >
                  <Pyramid size={size} colour={colour} />
                  {isAside && <PyramidName colour={colour} y={17} fontSize={size ? 22 : 25} />}
                </g>
              );
            })}
            {step > 1 && <PyramidName colour={colours[2] ?? ""} y={10} fontSize={12} fadesIn />}
          </g>
        ))}
        <rect class="tray" y="177" width="384" height="71" />
        {covers.map((colour, cover) => (
          <g key={cover} transform={`translate(${cover * 96 + 56} 226)`}>
            <Pyramid size={2} colour={colour} />
            <g
              class="pyramid"
              style={{ transform: step > 2 ? "translate(-33px, -16px) scale(0.4)" : "scale(0.72)" }}
            >
              <Cover number={cover} />
            </g>
            {step > 2 && <PyramidName colour={colour} y={11} fontSize={14} fadesIn />}
          </g>
        ))}
      </svg>
      {/* The key starts the points counting when they show. */}
      <div key={isConcealed} class={classes("guesses", { concealed: isConcealed })}>
        {[...inGuessOrder].map((seat) => (
          <GuessResult key={seat} table={table} reveal={reveal} seat={seat} />
        ))}
      </div>
    </Scroller>
  );
}

function GuessResult({ table, reveal, seat }: Omit<Props, "step"> & { seat: number }) {
  const order = reveal.guesses.findIndex((guess) => guess.seat === seat);
  const guess = reveal.guesses[order];
  const right = guess?.colours.filter((colour) => reveal.covers.includes(colour)).length ?? 0;
  const points = reveal.points[seat] ?? 0;
  const facts = [
    t(
      `{order, select, late {guessed late} 1 {guessed first} 2 {guessed second} 3 {guessed third}
      other {guessed fourth}}: {right, number} of {covers, number}`,
      { order: guess?.late ? "late" : order + 1, right, covers: COVERS },
    ),
  ];
  if (points > right) facts.push(t("{bonus, signed} bonus", { bonus: points - right }));
  return (
    <Result
      name={table.voice.name(seat)}
      face={<SeatFace table={table} seat={seat} />}
      sum={guess ? facts.join(", ") : t("no guess")}
      points={points}
      total={isMatch(table) ? reveal.totals[seat] : null}
      won={table.result?.winners.includes(seat)}
      hasResigned={table.view.resigned.includes(seat)}
      isFinal={table.result !== null}
    >
      <GuessedColours colours={guess?.colours ?? []} covers={reveal.covers} />
    </Result>
  );
}

export function GuessedColours({
  colours,
  covers,
}: {
  colours: string[];
  covers: (string | null)[];
}) {
  return colours.map((colour) => (
    <span key={colour} class={classes("guessed", { wrong: !covers.includes(colour) })}>
      <SmallIcon colour={colour} />
      {colourName(colour)}
      {!covers.includes(colour) && <span class="spoken">, {t("[a guessed colour] wrong")}</span>}
    </span>
  ));
}
