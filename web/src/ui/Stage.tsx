import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Burst } from "./Burst";
import { Button } from "./Button";
import { classes } from "./classes";
import { Frame, Latest, Ticker } from "./Frame";
import { useWide } from "./hooks";
import { LogPanel } from "./Log";
import { Name } from "./Name";
import { resignedIn, type Table } from "./table";

const HURRY_SECONDS = 10;

interface Props {
  table: Table;
  /** What stands beside each player's name. Without it, the game draws the players itself. */
  chip?(seat: number): ComponentChildren;
  /** Whose turn it is. At the end, the verdict takes its place. */
  headline: string;
  /** What they must decide. */
  detail?: ComponentChildren;
  actions?: ComponentChildren;
  /** More panels, for a wide screen only. */
  aside?: ComponentChildren;
  /** While scores are still being turned over, nothing gives them away. */
  isRevealing?: boolean;
  children: ComponentChildren;
}

/** The frame of every game: the players, the board, and what to do now. */
export function Stage({
  table,
  chip,
  headline,
  detail,
  actions,
  aside,
  isRevealing,
  children,
}: Props) {
  const isWide = useWide();
  const verdict = table.result && !isRevealing ? table.voice.verdict(table.result.winners) : null;
  const pause = isRevealing ? "revealing" : verdict ? "over" : table.interlude && "interlude";
  const dock = pause && !verdict ? {} : table.dock;
  const hasWon = verdict && table.before && table.result?.winners.includes(table.seat ?? -1);
  return (
    <Frame
      isAtTable
      progress={table.dock.progress}
      pause={pause}
      isDeciding={table.legal.length > 0}
      version={table.version}
      chips={chip && <Chips table={table} chip={chip} />}
      ticker={<News table={table} isQuiet={Boolean(pause)} />}
      headline={verdict ?? dock.headline ?? headline}
      countdown={table.deadline && <Countdown to={table.deadline} />}
      detail={dock.detail ?? detail}
      actions={
        verdict ? (
          table.again
        ) : (
          <>
            {dock.actions ?? actions}
            {dock.more}
          </>
        )
      }
      aside={
        isWide && (
          <>
            {aside}
            {!isRevealing && <LogPanel lines={table.log} />}
          </>
        )
      }
    >
      {children}
      {hasWon && <Burst />}
    </Frame>
  );
}

function Chips({ table, chip }: Required<Pick<Props, "table" | "chip">>) {
  return (
    <ul class="chips" aria-label="Players">
      {table.seats.map((_, seat) => (
        <li
          key={seat}
          class={classes("chip", { acting: !table.interlude && table.toAct.includes(seat) })}
        >
          <SeatName table={table} seat={seat} /> {chip(seat)}
          {table.toAct.includes(seat) && <span class="spoken">, to play</span>}
        </li>
      ))}
    </ul>
  );
}

function absenceOf(table: Table, seat: number): string | null {
  if (resignedIn(table.view).includes(seat)) return "resigned";
  if (table.result) return null;
  if (table.standIns.includes(seat)) return "bot";
  return seat === table.seat || table.seats[seat]?.connected ? null : "away";
}

export function SeatName({ table, seat }: { table: Table; seat: number }) {
  const absence = absenceOf(table, seat);
  return (
    <>
      <Name>{table.voice.name(seat)}</Name>
      {absence && <i class="away">{absence}</i>}
    </>
  );
}

function News({ table, isQuiet }: { table: Table; isQuiet: boolean }) {
  const first = table.fresh[0]?.n ?? Number.POSITIVE_INFINITY;
  const fresh = table.log.filter((line) => line.n >= first && !line.isHeading);
  const latest = fresh.length ? fresh : table.log.filter((line) => !line.isHeading).slice(-1);
  const text = isQuiet ? "" : latest.map((line) => line.text).join(" ");
  return (
    <Ticker alert={table.explanation ?? table.trouble} isQuiet={isQuiet}>
      <Latest text={text} isSpoken />
      {table.seats.length > 1 && (
        <button type="button" class="skip" disabled={!table.skip} onClick={() => table.skip?.()}>
          {table.seat === null ? "Skip ahead" : "Skip to my turn"}
        </button>
      )}
    </Ticker>
  );
}

export function Countdown({ to }: { to: number }) {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(Math.round((to - now) / 1000), 0);
  return (
    <span
      class={classes("countdown", { hurry: seconds <= HURRY_SECONDS })}
      role="timer"
      aria-live="off"
    >
      {seconds < 100
        ? `${seconds} s`
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}

/** The button that ends an interlude. */
export function GoOn({ table, children }: { table: Table; children: ComponentChildren }) {
  return (
    <Button primary onTap={table.goOn}>
      {children}
    </Button>
  );
}
