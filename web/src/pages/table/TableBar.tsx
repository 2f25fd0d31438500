import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Options } from "../../app/games";
import { Bar } from "../../app/Page";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import { briefDay, currentDay } from "../../player/dates";
import type { Snapshot } from "../../transport/calls.gen";
import { Button } from "../../ui/controls";
import { LogButton } from "../../ui/table/Log";
import type { Line } from "../../ui/table/types";
import { ClaimNotice } from "../room/Claims";
import { RoomDialog } from "../room/RoomDialog";
import { isSolo, ownSeats } from "../room/roster";
import { SettingsButton } from "../settings/Settings";
import type { TableContext } from "./TablePage";
import { RulesButton } from "./TableRules";

/** Another day's daily shows its date, so that it is not taken for today's. */
function soloLabel({ origin }: Snapshot): string {
  if (origin?.kind !== "daily")
    return origin?.kind === "rated"
      ? t("[a game, in the top bar: keep it short] Rated")
      : t("[this one, in the top bar: keep it short] Game");
  return origin.day === currentDay()
    ? t("[the day's game, in the top bar: keep it short] Daily")
    : briefDay(origin.day);
}

/** The top bar of a table, with the room's button. The waiting room has no log. */
export function TableBar({ log, ...context }: TableContext & { log?: Line[] }) {
  const { game, snapshot } = context;
  const present = snapshot.room.people.filter((each) => each.connected || each.is_here).length;
  const [isOpen, setOpen] = useState(false);
  return (
    <GameBar game={game} log={log} options={snapshot.options} snapshot={snapshot}>
      <Button kind="nav" onTap={() => setOpen(true)}>
        {isSolo(snapshot) ? (
          soloLabel(snapshot)
        ) : (
          <>
            <svg class="nav-icon" viewBox="0 0 20 20" aria-hidden="true">
              <path d="M10 3a3.4 3.4 0 1 0 0 6.8A3.4 3.4 0 0 0 10 3M3.5 17c0-7 13-7 13 0z" />
            </svg>
            {rich("[how many people are in it] <word>Room: </word>{present, number}", {
              present,
              word: (words) => <span class="room-word">{words}</span>,
            })}
          </>
        )}
      </Button>
      {isOpen && <RoomDialog {...context} onClose={() => setOpen(false)} />}
      <ClaimNotice {...context} />
    </GameBar>
  );
}

interface Props {
  game: Game;
  log?: Line[];
  options: Options;
  /** A review or a lesson has no snapshot. */
  snapshot?: Snapshot;
  children?: ComponentChildren;
}

/** The top bar of a table, lesson or review, with its dialogs for rules, log and settings. */
export function GameBar({ game, log, options, snapshot, children }: Props) {
  const isWatching = log && snapshot && !ownSeats(snapshot.room).length;
  return (
    <Bar title={game.title}>
      {isWatching && <span class="watching wide-only">{t("[you are a spectator] Watching")}</span>}
      <RulesButton game={game} options={options} snapshot={snapshot} />
      {log && <LogButton lines={log} />}
      {children}
      <SettingsButton game={game} />
    </Bar>
  );
}
