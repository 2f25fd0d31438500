/** Small charts of a player's games. Each caption says in words what its picture shows. */

import type { ComponentChildren } from "preact";
import type { Game } from "../app/games";
import { t } from "../locales";
import { signed } from "../ui/words";
import { againstPar, type DailyEntry, type Entry, isWin } from "./entries";
import { marginOf, ratingNumber } from "./words";

const [WIDTH, HEIGHT] = [300, 80];
const MAX_BARS = 30;
const MAX_POINTS = 100;
const GAMES_IN_A_BAR = 5;

interface ChartProps {
  title: string;
  caption: string;
  /** What the top and the bottom of the picture stand for. */
  scale: [top: string, bottom: string];
  children: ComponentChildren;
}

function Chart({ title, caption, scale, children }: ChartProps) {
  return (
    <figure class="chart">
      <figcaption>
        <b>{title}</b> <span class="note">{caption}</span>
      </figcaption>
      <div class="chart-scale note" aria-hidden="true">
        <span>{scale[0]}</span>
        <span>{scale[1]}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {children}
      </svg>
    </figure>
  );
}

/** Draws shares from -1 to 1, up and down from `base`. A null is a gap, with a dashed outline. */
function Bars({ shares, base }: { shares: (number | null)[]; base: number }) {
  const step = WIDTH / Math.max(shares.length, 10);
  return (
    <>
      <path class="rule" d={`M0 0H${WIDTH}M0 ${base}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
      {shares.map((share, at) => {
        const height = Math.max(Math.abs(share ?? 1) * base, 3);
        const top = share === 0 ? base - height / 2 : (share ?? -1) > 0 ? base - height : base;
        const kind = share === null ? "missing" : share < 0 ? "below" : "above";
        const [x, width] = [step * (at + 0.15), step * 0.7];
        return <rect key={at} class={kind} {...{ x, width, height }} y={top} />;
      })}
    </>
  );
}

export function ParChart({ game, days }: { game: Game; days: Map<string, DailyEntry> }) {
  const isLowBetter = game.ui.score?.isLowBetter;
  const latest = [...days.keys()]
    .sort()
    .flatMap((day) => days.get(day) ?? [])
    .filter(({ daily, score }) => daily.par || score === null)
    .slice(-MAX_BARS);
  if (latest.length < 2) return null;
  const gaps = latest.map(({ score, daily }) =>
    score === null ? null : score - (daily.par?.score ?? 0),
  );
  const most = Math.max(1, ...gaps.map((gap) => Math.abs(gap ?? 0)));
  const best = isLowBetter ? -most : most;
  const matched = latest.filter((entry) => (againstPar(entry, isLowBetter) ?? -1) >= 0).length;
  return (
    <Chart
      title={t("Against par")}
      caption={t(
        "You matched or beat par on {matched, number} of your last {days, plural, one {day} other {# days}}. Up is better.",
        { matched, days: latest.length },
      )}
      scale={[signed(best), signed(-best)]}
    >
      <Bars shares={gaps.map((gap) => (gap === null ? null : gap / best))} base={HEIGHT / 2} />
    </Chart>
  );
}

/** `rated` has the oldest first. */
export function RatingChart({ rated }: { rated: Entry[] }) {
  const ratings = rated.flatMap(({ rating }) => rating ?? []).slice(-MAX_POINTS);
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last || first === last) return null;
  const edge = (side: number) => ratings.map((each) => each.value + side * marginOf(each));
  const [top, bottom] = [Math.max(...edge(1)), Math.min(...edge(-1))];
  const points = (values: number[]) =>
    values.map((value, at) => [
      (at * WIDTH) / (values.length - 1),
      (HEIGHT * (top - value)) / (top - bottom),
    ]);
  return (
    <Chart
      title={t("[of skill] Rating")}
      caption={t(
        `From {first} to {last}, over your last {games, plural, one {rated game} other {# rated games}}.
        The band is its uncertainty.`,
        { first: ratingNumber(first.value), last: ratingNumber(last.value), games: ratings.length },
      )}
      scale={[ratingNumber(top), ratingNumber(bottom)]}
    >
      <polygon
        class="band"
        points={[...points(edge(1)), ...points(edge(-1)).reverse()].join(" ")}
      />
      <polyline points={points(edge(0)).join(" ")} />
    </Chart>
  );
}

/** `played` has the oldest first. */
export function WinsChart({ played }: { played: Entry[] }) {
  const bars = Math.min(Math.floor(played.length / GAMES_IN_A_BAR), MAX_BARS);
  if (bars < 2) return null;
  const wins = played.slice(-bars * GAMES_IN_A_BAR).map(isWin);
  const winsIn = (bar: number) =>
    wins.slice(bar * GAMES_IN_A_BAR, (bar + 1) * GAMES_IN_A_BAR).filter(Boolean).length;
  return (
    <Chart
      title={t("Wins")}
      caption={t(
        `{wins, plural, one {# win} other {# wins}} in your last {games, number} games. Each bar is
        {bar, number} games.`,
        { wins: wins.filter(Boolean).length, games: wins.length, bar: GAMES_IN_A_BAR },
      )}
      scale={[String(GAMES_IN_A_BAR), "0"]}
    >
      <Bars
        shares={Array.from({ length: bars }, (_, at) => winsIn(at) / GAMES_IN_A_BAR)}
        base={HEIGHT}
      />
    </Chart>
  );
}
