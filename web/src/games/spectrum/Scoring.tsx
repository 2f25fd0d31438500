import { Button } from "../../ui/Button";
import { useSteps } from "../../ui/hooks";
import { Result } from "../../ui/Result";
import { Scroller } from "../../ui/Scroller";
import { GoOn, Stage } from "../../ui/Stage";
import { figure, type Voice } from "../../ui/words";
import { modifierName } from "./modifiers";
import type { Scored, ScoredTile, SpectrumTable, Tally } from "./narration";
import { faceOf, SmallTile, tileName } from "./tiles";

const TOTAL_FACTORS: Record<string, [words: string, factor: number]> = {
  "double-total": ["× 2", 2],
  "half-total": ["÷ 2", 0.5],
};

type Owned = ScoredTile & { owner: number };

/** Turns the modifiers over one by one, with each sum following. */
export function Scoring({ table, scored }: { table: SpectrumTable; scored: Scored }) {
  const { voice } = table;
  const modified = tilesOf(scored).filter((each) => each.modifier);
  // One step more, so that the last modifier is seen before the verdict.
  const [step, showAll] = useSteps(
    scored,
    modified.length && modified.length + 1,
    table.beat * 1.5,
  );
  const isRevealing = modified.length > 0 && step <= modified.length;
  const latest = modified[step - 1];
  const stopped =
    scored.out === null ? "Nobody could place." : `${voice.name(scored.out)} played the last tile.`;
  const decider = scored.bonus ? "The bonus round broke the tie." : "The highest total wins.";
  const ended = table.result ? decider : stopped;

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
          : `${ended} Faded tiles were never played, and count against their owner.`
      }
      actions={
        isRevealing ? (
          <Button onTap={showAll}>Show all</Button>
        ) : (
          <GoOn table={table}>Next round</GoOn>
        )
      }
    >
      <Tallies table={table} scored={scored} step={step} />
    </Stage>
  );
}

function tilesOf({ tallies }: Scored): Owned[] {
  return tallies.flatMap(({ seat, tiles }) => tiles.map((each) => ({ ...each, owner: seat })));
}

interface TalliesProps {
  table: SpectrumTable;
  scored: Scored;
  /** How many modifiers have been turned over. */
  step?: number;
}

export function Tallies({ table, scored, step = Number.POSITIVE_INFINITY }: TalliesProps) {
  const { voice } = table;
  const tiles = tilesOf(scored);
  const modified = tiles.filter((each) => each.modifier);
  const isRevealing = modified.length > 0 && step <= modified.length;
  const isDown = (each: Owned) => modified.indexOf(each) >= step;
  const latest = modified[step - 1];
  const isMatch = scored.round > 1 || !table.result;
  const standing = ({ seat }: Tally) => (isRevealing ? 0 : (scored.totals[seat] ?? 0));
  const ranked = [...scored.tallies].sort((a, b) => standing(b) - standing(a));
  return (
    <Scroller kind="results" label="Scores">
      {ranked.map((tally) => {
        const held = tiles.filter(
          (each) => (isDown(each) ? each.collector : each.owner) === tally.seat,
        );
        const [sum, running] = sumOf(held, tally, isDown);
        return (
          <Result
            key={tally.seat}
            name={voice.name(tally.seat)}
            sum={sum}
            points={isRevealing ? running : tally.points}
            total={isMatch && !isRevealing ? scored.totals[tally.seat] : null}
            won={!isRevealing && table.result?.winners.includes(tally.seat)}
            hasResigned={table.view.resigned.includes(tally.seat)}
            isFinal={table.result !== null && !scored.bonus}
          >
            {held.map((each) => (
              <span
                key={tiles.indexOf(each)}
                class={
                  each.modifier
                    ? isRevealing && each === latest
                      ? "modified turning"
                      : "modified"
                    : undefined
                }
              >
                <SmallTile
                  tile={each.tile}
                  inside={each.modifier ? (isDown(each) ? null : each.modifier) : undefined}
                />
                {each.modifier && (isDown(each) ? "?" : captionOf(each, voice.shortened()))}
              </span>
            ))}
            {tally.left.map((tile, at) => (
              <span key={`left ${at}`} class="unplayed">
                <SmallTile tile={tile} />
              </span>
            ))}
          </Result>
        );
      })}
    </Scroller>
  );
}

function sumOf(
  held: Owned[],
  { penalty }: Tally,
  isDown: (each: Owned) => boolean,
): [string, number] {
  const collected = held.reduce(
    (sum, each) => sum + (isDown(each) ? faceOf(each.tile).value : each.points),
    0,
  );
  const factors = held.flatMap((each) => {
    const factor = TOTAL_FACTORS[each.modifier ?? ""];
    return factor && !isDown(each) ? [factor] : [];
  });
  const plain = `${figure(collected)} collected${penalty ? ` − ${penalty} unplayed` : ""}`;
  const words = [
    factors.length && penalty ? `(${plain})` : plain,
    ...factors.map(([each]) => each),
  ].join(" ");
  return [
    words,
    Math.trunc(factors.reduce((sum, [, factor]) => sum * factor, collected - penalty)),
  ];
}

function captionOf({ modifier, collector, owner, points }: Owned, voice: Voice): string {
  if (owner !== collector) return `from ${voice.whom(collector)}`;
  const [factor] = TOTAL_FACTORS[modifier ?? ""] ?? [];
  return factor ? `all ${factor}` : `= ${figure(points)}`;
}

function effectOf({ tile, modifier, collector, owner, points }: Owned, voice: Voice): string {
  const held = `${voice.possessive(collector)} ${tileName(tile)} held ${modifierName(modifier ?? "")}`;
  if (owner !== collector) return `${held}, so it goes to ${voice.whom(owner)}.`;
  return modifier?.startsWith("x") ? `${held}, so it counts ${figure(points)}.` : `${held}.`;
}
