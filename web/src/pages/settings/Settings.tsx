import { useState } from "preact/hooks";
import { offline } from "../../app/edition";
import type { Game } from "../../app/games";
import { chime, SOUND_KEY } from "../../ui/access/sound";
import { Button, Dialog, Segments, Switch } from "../../ui/controls";
import { useStored } from "../../ui/storage";
import { PACES, type Pace, usePace } from "../table/useTable";
import { BackupButtons } from "./BackupButtons";
import { NotificationSwitch } from "./notifications";

const KEYS: [keys: string, use: string][] = [
  ["Tab", "The next board or button"],
  ["Arrows", "Move about a board"],
  ["Page Down", "The next piece that can be played"],
  ["Enter", "Touch it"],
  ["Esc", "From a board to the main button"],
];

/** A button for the top bar. The home page has no game. */
export function SettingsButton({ game }: { game?: Game }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="nav" label="Settings" onTap={() => setOpen(true)}>
        <span class="wide-only">Settings</span>
        <span class="narrow-only">•••</span>
      </Button>
      {isOpen && <Settings game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The settings are stored in this browser, and apply at every table. */
function Settings({ game, onClose }: { game?: Game; onClose(): void }) {
  const [pace, setPace] = usePace();
  const [hasSound, setSound] = useStored(SOUND_KEY, false);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <h3>Pace of others' moves</h3>
      <Segments
        label="Pace"
        choices={(Object.keys(PACES) as Pace[]).map((each) => [each, each])}
        chosen={pace}
        onChoose={setPace}
      />
      <Switch
        checked={hasSound}
        onChange={(isOn) => {
          setSound(isOn);
          chime("turn");
        }}
      >
        Quiet sounds, and a chime on your turn
      </Switch>
      <NotificationSwitch />
      <h3>Your games and progress</h3>
      <BackupButtons />
      {offline.StorageSettings && <offline.StorageSettings />}
      {game && <Keys game={game} />}
    </Dialog>
  );
}

function Keys({ game }: { game: Game }) {
  return (
    <>
      <h3>Keyboard</h3>
      <dl class="keys">
        {[...KEYS, ...(game.ui.keys ?? [])].map(([keys, use]) => (
          <div key={use}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
