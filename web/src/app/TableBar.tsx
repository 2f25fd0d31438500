import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Log } from "../ui/Log";
import type { Line } from "../ui/table";
import type { Sitting } from "./connection";
import type { Game } from "./games";
import { HouseRules } from "./HouseRules";
import type { Options } from "./options";
import { Bar } from "./Page";
import { Rules } from "./RulesPage";
import { ownSeats } from "./room/company";
import { Room } from "./room/Room";
import { Settings } from "./Settings";
import type { Snapshot } from "./server.gen";

/** A table's header. The waiting room has no log. */
export function TableBar({ log, ...sitting }: Sitting & { log?: Line[] }) {
  const snapshot = sitting.connection.latest as Snapshot;
  const present = snapshot.room.people.filter((each) => each.connected || each.is_here).length;
  const [isOpen, setOpen] = useState(false);
  return (
    <GameBar
      game={sitting.game}
      log={log}
      badge={log && !ownSeats(snapshot.room).length ? "Watching" : null}
      options={snapshot.options}
      snapshot={snapshot}
    >
      <Button kind="nav" onTap={() => setOpen(true)}>
        <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 3a3.4 3.4 0 1 0 0 6.8A3.4 3.4 0 0 0 10 3M3.5 17c0-7 13-7 13 0z" />
        </svg>
        <span class="room-word">Room: </span>
        {present}
      </Button>
      {isOpen && <Room {...sitting} onClose={() => setOpen(false)} />}
    </GameBar>
  );
}

interface Props {
  game: Game;
  log?: Line[];
  badge?: string | null;
  options: Options;
  /** Of a table that is in play. */
  snapshot?: Snapshot;
  children?: ComponentChildren;
}

/** The header of any game on show, and the sheets that it opens. */
export function GameBar({ game, log, badge, options, snapshot, children }: Props) {
  const [sheet, setSheet] = useState<"rules" | "log" | "settings" | null>(null);
  const close = () => setSheet(null);
  return (
    <>
      <Bar title={game.title}>
        {badge && <span class="watching wide-only">{badge}</span>}
        <Button kind="nav" onTap={() => setSheet("rules")}>
          Rules
        </Button>
        {log && (
          <Button kind="nav narrow-only" onTap={() => setSheet("log")}>
            Log
          </Button>
        )}
        {children}
        <Button kind="nav" label="Settings" onTap={() => setSheet("settings")}>
          <span class="wide-only">Settings</span>
          <span class="narrow-only">•••</span>
        </Button>
      </Bar>
      {sheet === "rules" && (
        <Dialog wide title="How to play" onClose={close}>
          <HouseRules game={game} options={options} snapshot={snapshot} />
          <Rules game={game} options={options} />
        </Dialog>
      )}
      {sheet === "log" && log && (
        <Dialog title="Log" onClose={close}>
          <Log lines={log} />
        </Dialog>
      )}
      {sheet === "settings" && <Settings game={game} onClose={close} />}
    </>
  );
}
