import { classes } from "../../ui/classes";
import { Result } from "../../ui/Result";
import { Scroller } from "../../ui/Scroller";
import { listed } from "../../ui/words";
import type { CluesTable, Reveal } from "./narration";
import { COVERS, Cover, Pyramid, Shadow, Small } from "./pyramids";

/** The larges come off, then the mediums, then the covers; the last step shows the guesses. */
export const REVEAL_STEPS = 4;
const ASIDE = ["translate(-37px, -19px) scale(0.4)", "translate(38px, -19px) scale(0.46)"];
const PLACES = ["first", "second", "third", "fourth"];

interface Props {
  table: CluesTable;
  reveal: Reveal;
  step: number;
}

/** Everything lifted, layer by layer, and then each guess against the covers. */
export function Revealed({ table, reveal, step }: Props) {
  const { nests, covers } = reveal;
  return (
    <Scroller kind="results" label="Results">
      <svg
        class="light-table revealed"
        viewBox="0 0 384 248"
        role="img"
        aria-label={`The covers hid ${listed(covers)}. The nests were ${listed(nests.map((each) => each.join(" over ")))}.`}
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
                  style={{ transform: isAside ? ASIDE[size] : `scale(${size === 2 ? 0.8 : 0.62})` }}
                >
                  <Pyramid size={size} colour={colour} />
                  {isAside && (
                    <text class="pyramid-name" y="17" font-size={size ? 22 : 25}>
                      {colour}
                    </text>
                  )}
                </g>
              );
            })}
            {step > 1 && (
              <text class="pyramid-name peek" y="10" font-size="12">
                {colours[2]}
              </text>
            )}
          </g>
        ))}
        {covers.map((colour, cover) => (
          <g key={cover} transform={`translate(${cover * 96 + 56} 226)`}>
            <Pyramid size={2} colour={colour} />
            <g
              class="pyramid"
              style={{ transform: step > 2 ? "translate(-32px, -16px) scale(0.4)" : "scale(0.72)" }}
            >
              <Cover number={cover} />
            </g>
            {step > 2 && (
              <text class="pyramid-name peek" y="11" font-size="14">
                {colour}
              </text>
            )}
          </g>
        ))}
      </svg>
      <div class={classes("guesses", { unturned: step < REVEAL_STEPS })}>
        {inOrder(table, reveal).map((seat) => (
          <GuessResult key={seat} table={table} reveal={reveal} seat={seat} />
        ))}
      </div>
    </Scroller>
  );
}

function inOrder(table: CluesTable, { guesses }: Reveal): number[] {
  return [...new Set([...guesses.map((guess) => guess.seat), ...table.seats.keys()])];
}

function GuessResult({ table, reveal, seat }: Omit<Props, "step"> & { seat: number }) {
  const order = reveal.guesses.findIndex((guess) => guess.seat === seat);
  const guess = reveal.guesses[order];
  const right = guess?.colours.filter((colour) => reveal.covers.includes(colour)).length ?? 0;
  const points = reveal.points[seat] ?? 0;
  const when = guess?.late ? "late" : PLACES[order];
  const bonus = points > right ? `, +${points - right} bonus` : "";
  const isMatch = table.options.games > 1 || table.options.target > 0;
  return (
    <Result
      name={table.voice.name(seat)}
      sum={guess ? `guessed ${when}: ${right} of ${COVERS}${bonus}` : "no guess"}
      points={points}
      total={isMatch ? reveal.totals[seat] : null}
      won={table.result?.winners.includes(seat)}
      hasResigned={table.view.resigned.includes(seat)}
      isFinal={table.result !== null}
    >
      <Guessed colours={guess?.colours ?? []} covers={reveal.covers} />
    </Result>
  );
}

export function Guessed({ colours, covers }: { colours: string[]; covers: (string | null)[] }) {
  return colours.map((colour) => (
    <span key={colour} class={classes("guessed", { wrong: !covers.includes(colour) })}>
      <Small colour={colour} />
      {colour}
      {!covers.includes(colour) && <span class="spoken">, wrong</span>}
    </span>
  ));
}
