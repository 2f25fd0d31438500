import { useEffect } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button, Scroller } from "../../../ui/controls";
import { useSteps } from "../../../ui/hooks";
import { Result, SeatFace } from "../../../ui/table/Players";
import { ContinueButton, Stage } from "../../../ui/table/Stage";
import { formatNumber, type Voice } from "../../../ui/words";
import { endOfRound } from "../narration";
import { changesValue, modifierName } from "../pieces/modifiers";
import { faceOf, TileIcon, tileName } from "../pieces/tiles";
import type { ScoredEvent, ScoredTile, SpectrumTable, Tally } from "../types.gen";
import { roundName, roundsOf } from "./Standing";

const TOTAL_FACTORS: Record<string, [words: string, factor: number]> = {
  "double-total": ["× 2", 2],
  "half-total": ["÷ 2", 0.5],
};

type OwnedTile = ScoredTile & { owner: number };

/** The end of a round: turns the modifiers over one by one, and updates the scores with each. */
export function Results({ table, scored }: { table: SpectrumTable; scored: ScoredEvent }) {
  const { voice } = table;
  const modified = tilesOf(scored).filter((each) => each.modifier);
  // There is one step more, so that the last modifier is seen before the result.
  const [step, showAll] = useSteps(
    scored,
    modified.length && modified.length + 1,
    table.beat * 1.5,
  );
  const isRevealing = modified.length > 0 && step <= modified.length;
  const latest = modified[step - 1];
  useEffect(() => {
    const shown = document.querySelector(isRevealing ? ".turning" : ".results > :first-child");
    shown?.scrollIntoView({ block: "nearest" });
  }, [step]);

  return (
    <Stage
      table={table}
      isRevealing={isRevealing}
      headline={
        isRevealing
          ? "The modifiers turn over."
          : `${scored.bonus ? "The bonus round" : `Round ${scored.round}`} is scored.`
      }
      detail={
        isRevealing && latest
          ? effectOf(latest, voice)
          : `${endOfRound(scored, voice)} ${isRevealing ? "" : outcomeOf(table, scored)}`
      }
      actions={
        isRevealing ? (
          <Button onTap={showAll}>Show all</Button>
        ) : (
          <ContinueButton table={table}>Next round</ContinueButton>
        )
      }
    >
      <Tallies table={table} scored={scored} step={step} />
    </Stage>
  );
}

/** Says what decided the match, or that a tie has yet to be broken. */
function outcomeOf({ result, view, options, voice }: SpectrumTable, scored: ScoredEvent): string {
  if (!result)
    return view.round > roundsOf(options)
      ? `${voice.all(view.seats)} are tied, and play a bonus round.`
      : "";
  if (!scored.bonus) return "The highest total wins.";
  return result.winners.length > 1
    ? "No bonus round broke the tie."
    : "The bonus round broke the tie.";
}

function tilesOf({ tallies }: ScoredEvent): OwnedTile[] {
  return tallies.flatMap(({ seat, tiles }) => tiles.map((each) => ({ ...each, owner: seat })));
}

interface TalliesProps {
  table: SpectrumTable;
  scored: ScoredEvent;
  /** How many modifiers have been turned over. */
  step?: number;
}

export function Tallies({ table, scored, step = Number.POSITIVE_INFINITY }: TalliesProps) {
  const { voice } = table;
  const tiles = tilesOf(scored);
  const modified = tiles.filter((each) => each.modifier);
  const isRevealing = modified.length > 0 && step <= modified.length;
  const isFaceDown = (each: OwnedTile) => modified.indexOf(each) >= step;
  const latest = modified[step - 1];
  const isMatch = scored.round > 1 || !table.result;
  const totalOf = (seat: number) => scored.totals[seat] ?? 0;
  const standing = ({ seat, points }: Tally) =>
    isRevealing ? 0 : scored.bonus ? points : totalOf(seat);
  const absent = [...table.seats.keys()]
    .filter((seat) => !scored.tallies.some((tally) => tally.seat === seat))
    .sort((a, b) => totalOf(b) - totalOf(a));
  const player = (seat: number) => ({
    name: voice.name(seat),
    face: <SeatFace table={table} seat={seat} />,
    hasResigned: table.view.resigned.includes(seat),
  });
  const ranked = [...scored.tallies].sort((a, b) => standing(b) - standing(a));
  return (
    <Scroller kind="results" label="Scores">
      {isMatch && <h2 class="round-name">{roundName(table.options, scored.round)}</h2>}
      {ranked.map((tally) => {
        const held = tiles.filter(
          (each) => (isFaceDown(each) ? each.collector : each.owner) === tally.seat,
        );
        const [sum, running] = sumOf(held, tally, isFaceDown);
        return (
          <Result
            key={tally.seat}
            {...player(tally.seat)}
            sum={sum}
            points={isRevealing ? running : tally.points}
            total={scored.round > 1 && !isRevealing ? totalOf(tally.seat) : null}
            won={!isRevealing && table.result?.winners.includes(tally.seat)}
            isFinal={table.result !== null && !scored.bonus}
          >
            {held.map((each) => (
              <span
                key={tiles.indexOf(each)}
                class={classes("", {
                  modified: each.modifier,
                  turning: isRevealing && each === latest,
                })}
              >
                <TileIcon
                  tile={each.tile}
                  inside={each.modifier ? (isFaceDown(each) ? null : each.modifier) : undefined}
                />
                {each.modifier && (isFaceDown(each) ? "?" : captionOf(each, voice.shortened()))}
              </span>
            ))}
            {tally.left.map((tile, at) => (
              <span key={`left ${at}`} class="unplayed">
                <TileIcon tile={tile} />
              </span>
            ))}
          </Result>
        );
      })}
      {scored.tallies.some((tally) => tally.left.length) && (
        <p class="note">Faded tiles were never played, and count against their owner.</p>
      )}
      {absent.length > 0 && <h2 class="round-name">Not in this round</h2>}
      {absent.map((seat) => (
        <Result key={seat} {...player(seat)} sum="total for the match" points={totalOf(seat)} />
      ))}
    </Scroller>
  );
}

function sumOf(
  held: OwnedTile[],
  { penalty }: Tally,
  isFaceDown: (each: OwnedTile) => boolean,
): [string, number] {
  const collected = held.reduce(
    (sum, each) => sum + (isFaceDown(each) ? faceOf(each.tile).value : each.points),
    0,
  );
  const factors = held.flatMap((each) => {
    const factor = TOTAL_FACTORS[each.modifier ?? ""];
    return factor && !isFaceDown(each) ? [factor] : [];
  });
  const plain = `${formatNumber(collected)} collected${penalty ? ` − ${penalty} unplayed` : ""}`;
  const words = [
    factors.length && penalty ? `(${plain})` : plain,
    ...factors.map(([each]) => each),
  ].join(" ");
  return [
    words,
    Math.trunc(factors.reduce((sum, [, factor]) => sum * factor, collected - penalty)),
  ];
}

function captionOf({ modifier, collector, owner, points }: OwnedTile, voice: Voice): string {
  if (owner !== collector) return `from ${voice.whom(collector)}`;
  const [factor] = TOTAL_FACTORS[modifier ?? ""] ?? [];
  return factor ? `all ${factor}` : `= ${formatNumber(points)}`;
}

function effectOf({ tile, modifier, collector, owner, points }: OwnedTile, voice: Voice): string {
  const held = `${voice.possessive(collector)} ${tileName(tile)} held ${modifierName(modifier ?? "")}`;
  if (owner !== collector) return `${held}, so it goes to ${voice.whom(owner)}.`;
  return changesValue(modifier ?? "")
    ? `${held}, so it counts ${formatNumber(points)}.`
    : `${held}.`;
}
