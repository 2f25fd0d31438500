import { classes } from "../../../ui/classes";
import { Button, Scroller } from "../../../ui/controls";
import { useSteps } from "../../../ui/hooks";
import { Result } from "../../../ui/table/Players";
import { ContinueButton, Stage } from "../../../ui/table/Stage";
import { counted, formatNumber, type Voice } from "../../../ui/words";
import { modifierName } from "../pieces/modifiers";
import { faceOf, faceValue, TileIcon, tileName } from "../pieces/tiles";
import type { PlayerView, ScoredEvent, ScoredTile, SpectrumTable, Tally } from "../types.gen";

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
          <ContinueButton table={table}>Next round</ContinueButton>
        )
      }
    >
      <Tallies table={table} scored={scored} step={step} />
    </Stage>
  );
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
  const standing = ({ seat }: Tally) => (isRevealing ? 0 : (scored.totals[seat] ?? 0));
  const ranked = [...scored.tallies].sort((a, b) => standing(b) - standing(a));
  return (
    <Scroller kind="results" label="Scores">
      {ranked.map((tally) => {
        const held = tiles.filter(
          (each) => (isFaceDown(each) ? each.collector : each.owner) === tally.seat,
        );
        const [sum, running] = sumOf(held, tally, isFaceDown);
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
  return modifier?.startsWith("x") ? `${held}, so it counts ${formatNumber(points)}.` : `${held}.`;
}

/**
 * Returns the face value of a player's collected tiles. A question mark is added if any holds a
 * modifier, since those count only at scoring.
 */
export function collectedValue({ collected }: PlayerView): string {
  return (
    formatNumber(faceValue(collected.map((each) => each.tile))) +
    (collected.some((each) => each.modifier) ? "?" : "")
  );
}

/** Lists what each player has collected in this round, and how many pieces they have left. */
export function Collected({ table: { view, voice } }: { table: SpectrumTable }) {
  return (
    <ul class="collected-list">
      {view.seats.map((seat) => {
        const player = view.players[seat] as PlayerView;
        const left = `${counted(player.hand.length + player.stack.length, "tile")}, ${counted(player.modifiers.length, "modifier")} left`;
        return (
          <li key={seat}>
            <div class="result-name">
              <b>{voice.name(seat)}</b>
              <span class="note">
                {left}
                {view.round > 1 && ` · ${formatNumber(view.totals[seat] ?? 0)} so far`}
              </span>
            </div>
            <div class="result-pieces">
              {player.collected.map(({ tile, modifier }, at) => (
                <TileIcon key={at} tile={tile} inside={modifier?.name} />
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
