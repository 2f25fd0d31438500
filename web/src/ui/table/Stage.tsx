import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { classes } from "../classes";
import { fillOf } from "../colours";
import { Button } from "../controls";
import { useWide } from "../hooks";
import { LogPanel } from "./Log";
import { newLinesOf } from "./lines";
import { PlayerLabel } from "./Players";
import { LatestMove, StageLayout, StatusLine } from "./StageLayout";
import type { Table } from "./types";

const WARNING_SECONDS = 10;

interface Props {
  table: Table;
  /** Draws what stands beside a player's name. Without it, the game draws the players itself. */
  chip?(seat: number): ComponentChildren;
  /** Says whose turn it is. At the end, the result replaces it. */
  headline: string;
  /** Says what the player must decide. */
  detail?: ComponentChildren;
  actions?: ComponentChildren;
  /** More panels, for a wide screen only. */
  aside?: ComponentChildren;
  /** While the game is still revealing the scores, the result and the log are held back. */
  isRevealing?: boolean;
  children: ComponentChildren;
}

/** Lays out a game's table: the players, the board, and the dock that says what to do now. */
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
    <StageLayout
      isAtTable
      progress={table.dock.progress}
      pause={pause}
      isDeciding={table.legal.length > 0}
      version={table.version}
      chips={chip && <Chips table={table} chip={chip} />}
      status={<TableStatus table={table} isQuiet={Boolean(pause)} />}
      headline={verdict ?? dock.headline ?? headline}
      countdown={table.deadline && <Countdown to={table.deadline} />}
      detail={dock.detail ?? detail}
      actions={
        verdict ? (
          table.endButtons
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
      {hasWon && <Confetti />}
    </StageLayout>
  );
}

function Chips({ table, chip }: Required<Pick<Props, "table" | "chip">>) {
  return (
    <ul class="chips" aria-label={t("Players")}>
      {table.seats.map((_, seat) => (
        <li
          key={seat}
          class={classes("chip", { acting: !table.interlude && table.toAct.includes(seat) })}
        >
          <PlayerLabel table={table} seat={seat} /> {chip(seat)}
          {table.toAct.includes(seat) && (
            <span class="spoken">, {t("[after the name of whoever is to move] to play")}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

function TableStatus({ table, isQuiet }: { table: Table; isQuiet: boolean }) {
  const lines = newLinesOf(table);
  const latest = lines.length ? lines : table.log.filter((line) => !line.isHeading).slice(-1);
  const text = isQuiet ? "" : latest.map((line) => line.text).join(" ");
  return (
    <StatusLine alert={table.explanation ?? table.trouble ?? null} isQuiet={isQuiet}>
      <LatestMove text={text} isSpoken />
      {table.seats.length > 1 && (
        <button type="button" class="skip" disabled={!table.skip} onClick={() => table.skip?.()}>
          {table.seat === null
            ? t("[a tiny button: two lines of 9 letters] Skip ahead")
            : t("[a tiny button: two lines of 9 letters] Skip to my turn")}
        </button>
      )}
    </StatusLine>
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
      class={classes("countdown", { urgent: seconds <= WARNING_SECONDS })}
      role="timer"
      aria-live="off"
    >
      {seconds < 100
        ? t("[seconds left] {seconds, number} s", { seconds })
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}

export function ContinueButton({ table, children }: { table: Table; children: ComponentChildren }) {
  return (
    <Button primary onTap={table.endInterlude}>
      {children}
    </Button>
  );
}

const COLOURS = ["red", "orange", "yellow", "green", "cyan", "blue", "purple"];
const CONFETTI_PIECES = 21;

/** Celebrates a win. The pieces fly out once, and block no taps. */
function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, at) => (
        <i
          key={at}
          style={{
            background: fillOf(COLOURS[at % COLOURS.length] ?? ""),
            "--turn": `${(at * 360) / CONFETTI_PIECES}deg`,
            "--far": `${90 + ((at * 37) % 70)}px`,
          }}
        />
      ))}
    </div>
  );
}
