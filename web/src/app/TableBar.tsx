import { useState } from "preact/hooks";
import { Button, Segments } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Log } from "../ui/Log";
import type { Line } from "../ui/table";
import type { Game } from "./games";
import { Invite } from "./Invite";
import { HouseRules } from "./OptionField";
import { Bar } from "./Page";
import { PACES, type Pace } from "./pacing";
import { Rules } from "./RulesPage";
import type { Snapshot } from "./server.gen";

interface Props {
  game: Game;
  id: string;
  snapshot: Snapshot;
  /** Absent in the waiting room. */
  play?: { log: Line[]; pace: Pace; setPace(pace: Pace): void };
}

/** A table's header, and the sheets that it opens. */
export function TableBar({ game, id, snapshot, play }: Props) {
  const [sheet, setSheet] = useState<"rules" | "log" | "menu" | null>(null);
  const close = () => setSheet(null);
  return (
    <>
      <Bar title={game.title}>
        {play && snapshot.seat === null && <span class="watching">Watching</span>}
        <Button kind="nav" onTap={() => setSheet("rules")}>
          Rules
        </Button>
        {play && (
          <Button kind="nav narrow-only" onTap={() => setSheet("log")}>
            Log
          </Button>
        )}
        {play && (
          <Button kind="nav" label="Pace and invite" onTap={() => setSheet("menu")}>
            <span class="wide-only">Pace and invite</span>
            <span class="narrow-only">•••</span>
          </Button>
        )}
      </Bar>
      {sheet === "rules" && (
        <Dialog wide title="How to play" onClose={close}>
          <HouseRules game={game} snapshot={snapshot} />
          <Rules game={game} />
        </Dialog>
      )}
      {sheet === "log" && play && (
        <Dialog title="Log" onClose={close}>
          <Log lines={play.log} />
        </Dialog>
      )}
      {sheet === "menu" && play && (
        <Dialog title="This table" onClose={close}>
          <h3>Pace of others' moves</h3>
          <Segments
            label="Pace"
            choices={(Object.keys(PACES) as Pace[]).map((pace) => [pace, pace])}
            chosen={play.pace}
            onChoose={play.setPace}
          />
          <h3>Invite someone to watch</h3>
          <Invite id={id} />
        </Dialog>
      )}
    </>
  );
}
