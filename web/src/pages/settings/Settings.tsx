import { useState } from "preact/hooks";
import { offline } from "../../app/edition";
import type { Game } from "../../app/games";
import { t } from "../../locales";
import { chime, SOUND_KEY } from "../../ui/access/sound";
import { Button, Dialog, Segments, Switch } from "../../ui/controls";
import { LanguageField } from "../../ui/controls/LanguageField";
import { useStored } from "../../ui/storage";
import { PACES, type Pace, usePace } from "../table/useTable";
import { BackupButtons } from "./BackupButtons";
import { NotificationSwitch } from "./notifications";

const PACE_NAMES: Record<Pace, string> = {
  Slow: t("[pace] Slow"),
  Normal: t("[pace] Normal"),
  Fast: t("[pace] Fast"),
  Instant: t("[pace] Instant"),
};
const KEYS: [keys: string, use: string][] = [
  [t("[key] Tab"), t("The next board or button")],
  [t("[keys] Arrows"), t("Move about a board")],
  [t("[key] Page Down"), t("The next piece that can be played")],
  [t("[key] Enter"), t("[what the Enter key does] Touch it")],
  [t("[key] Esc"), t("From a board to the main button")],
];

/** A button for the top bar. The home page has no game. */
export function SettingsButton({ game }: { game?: Game }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="nav" label={t("Settings")} onTap={() => setOpen(true)}>
        <span class="wide-only">{t("Settings")}</span>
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
    <Dialog title={t("Settings")} onClose={onClose}>
      <LanguageField />
      <h3>{t("Pace of others' moves")}</h3>
      <Segments
        label={t("[of others' moves] Pace")}
        choices={(Object.keys(PACES) as Pace[]).map((each) => [each, PACE_NAMES[each]])}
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
        {t("Quiet sounds, and a chime on your turn")}
      </Switch>
      <NotificationSwitch />
      <h3>{t("Your games and progress")}</h3>
      <BackupButtons />
      {offline.StorageSettings && <offline.StorageSettings />}
      {game && <Keys game={game} />}
    </Dialog>
  );
}

function Keys({ game }: { game: Game }) {
  return (
    <>
      <h3>{t("Keyboard")}</h3>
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
