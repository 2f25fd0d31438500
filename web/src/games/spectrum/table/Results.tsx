import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Button, Scroller } from "../../../ui/controls";
import { useSteps } from "../../../ui/hooks";
import { Result, SeatFace } from "../../../ui/table/Players";
import { ContinueButton, Stage } from "../../../ui/table/Stage";
import { formatNumber, type Voice } from "../../../ui/words";
import { endOfRound } from "../narration";
import { changesValue, modifierName } from "../pieces/modifiers";
import { faceOf, TileIcon } from "../pieces/tiles";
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
          ? t("The modifiers turn over.")
          : scored.bonus
            ? t("The bonus round is scored.")
            : t("Round {round, number} is scored.", { round: scored.round })
      }
      detail={
        isRevealing && latest
          ? effectOf(latest, voice)
          : `${endOfRound(scored, voice)} ${isRevealing ? "" : outcomeOf(table, scored)}`
      }
      actions={
        isRevealing ? (
          <Button onTap={showAll}>{t("Show all")}</Button>
        ) : (
          <ContinueButton table={table}>{t("Next round")}</ContinueButton>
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
      ? t("{party, select, other {{who, player} are tied, and play a bonus round.}}", {
          who: voice.group(view.seats),
          party: voice.party(view.seats),
        })
      : "";
  if (!scored.bonus) return t("The highest total wins.");
  return result.winners.length > 1
    ? t("No bonus round broke the tie.")
    : t("The bonus round broke the tie.");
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
    <Scroller kind="results" label={t("Scores")}>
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
        <p class="note">{t("Faded tiles were never played, and count against their owner.")}</p>
      )}
      {absent.length > 0 && (
        <h2 class="round-name">{t("[heads a list of players] Not in this round")}</h2>
      )}
      {absent.map((seat) => (
        <Result
          key={seat}
          {...player(seat)}
          sum={t("[beside a player's points] total for the match")}
          points={totalOf(seat)}
        />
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
  const plain = penalty
    ? t("[a sum of points] {collected, number} collected − {penalty, number} unplayed", {
        collected,
        penalty,
      })
    : t("[points] {collected, number} collected", { collected });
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
  if (owner !== collector)
    return t("[under a tile that was passed on] from {who, player, object}", {
      who: voice.who(collector),
    });
  const [factor] = TOTAL_FACTORS[modifier ?? ""] ?? [];
  return factor
    ? t("[under a tile that changes the whole score, as in “all × 2”] all {factor}", { factor })
    : `= ${formatNumber(points)}`;
}

function effectOf(each: OwnedTile, voice: Voice): string {
  const { colour, value } = faceOf(each.tile);
  const [who, modifier] = [voice.who(each.collector), modifierName(each.modifier ?? "")];
  if (each.owner !== each.collector)
    return t(
      `[modifier is a name, such as “pass left”] {who, select, You {Your} other {{who, player}'s}}
      {colour, colour} {value, number} held {modifier}, so it goes to {owner, player, object}.`,
      { who, colour, value, modifier, owner: voice.who(each.owner) },
    );
  if (changesValue(each.modifier ?? ""))
    return t(
      `[modifier is a sign, such as ×5] {who, select, You {Your} other {{who, player}'s}}
      {colour, colour} {value, number} held {modifier}, so it counts {points, number}.`,
      { who, colour, value, modifier, points: each.points },
    );
  return t(
    `[modifier is a name, such as “half total”] {who, select, You {Your} other {{who, player}'s}}
    {colour, colour} {value, number} held {modifier}.`,
    { who, colour, value, modifier },
  );
}
