import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { hasMarks } from "../../locales/marks";
import type { SeatView } from "../../transport/calls.gen";
import { classes } from "../classes";

import { Face } from "./Face";
import { CountUp } from "./motion";
import { HUMAN, resignedIn, type Table } from "./types";

/** Shows a name, and cuts a long one short at its end, in either direction of writing. */
export function PlayerName({ children }: { children: string }) {
  // Unicode isolates would hide the name's direction from `dir="auto"`.
  return (
    <b class="seat-name" dir="auto" translate={!hasMarks(children)}>
      {children.replace(/[\u2068\u2069]/g, "")}
    </b>
  );
}

/** Returns the level of the bot whose seat this is. A person's seat has none. */
export function levelOf(seat: SeatView | undefined): string | undefined {
  return seat?.kind === HUMAN ? undefined : seat?.kind;
}

export function SeatFace({ table, seat }: { table: Table; seat: number }) {
  return <Face name={table.seats[seat]?.name ?? ""} level={levelOf(table.seats[seat])} />;
}

/** Returns a word for why a seat's person is not playing, if they are not. */
function absenceOf(table: Table, seat: number): string | null {
  if (resignedIn(table.view).includes(seat)) return t("[under a player's name] resigned");
  if (table.result) return null;
  if (table.standIns?.includes(seat)) return t("[under a player's name] bot plays");
  return seat === table.seat || table.seats[seat]?.connected
    ? null
    : t("[under a player's name: not connected] away");
}

/** Shows a player's face and name, with a bot's level or a person's absence. */
export function PlayerLabel({ table, seat }: { table: Table; seat: number }) {
  const absence = absenceOf(table, seat);
  const level = levelOf(table.seats[seat]);
  const note = absence ?? (level && t("{level, level}", { level }));
  return (
    <span class="player-label">
      <SeatFace table={table} seat={seat} />
      <span>
        <PlayerName>{table.voice.name(seat)}</PlayerName>{" "}
        {note && (
          <small class={absence ? t("[under a player's name: not connected] away") : "level"}>
            {note}
          </small>
        )}
      </span>
    </span>
  );
}

interface ResultProps {
  name: string;
  /** A SeatFace. */
  face?: ComponentChildren;
  /** How the points came about. */
  sum?: string;
  points: number;
  total?: number | null;
  won?: boolean;
  hasResigned: boolean;
  /** At the end of a match the total decides, so it is shown larger than the round's points. */
  isFinal?: boolean;
  children?: ComponentChildren;
}

/** One player's row in the results, with the pieces that scored. */
export function Result({
  name,
  face,
  sum,
  points,
  total,
  won,
  hasResigned,
  isFinal,
  children,
}: ResultProps) {
  const hasTotal = typeof total === "number";
  return (
    <div class={classes("result", { won })}>
      <div class="result-name">
        {face}
        <b>
          {won && "★ "}
          {name}
        </b>
        <span class="note">
          {[hasResigned && t("[under a player's name] resigned"), sum].filter(Boolean).join(" · ")}
        </span>
      </div>
      <div class="result-pieces">{children}</div>
      <div class="result-points">
        {hasTotal && isFinal ? (
          <CountUp value={total} from={total - points} />
        ) : (
          <CountUp value={points} from={0} />
        )}
        {hasTotal && (
          <small>
            {isFinal
              ? t("[the last round's points] last: {points, signed}", { points })
              : t("[points] {total, number} in all", { total })}
          </small>
        )}
      </div>
    </div>
  );
}
