import { Segments } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useKept } from "../ui/kept";
import { chime, SOUND_KEY } from "../ui/sound";
import type { Game } from "./games";
import { PACES, type Pace, usePace } from "./pacing";

const KEYS: [keys: string, use: string][] = [
  ["Tab", "The next board or button"],
  ["Arrows", "Move about a board"],
  ["Page Down", "The next piece that can be played"],
  ["Enter", "Touch it"],
  ["Esc", "From a board to the main button"],
];

/** They belong to this browser, and hold at every table. */
export function Settings({ game, onClose }: { game: Game; onClose(): void }) {
  const { pace, setPace } = usePace();
  const [hasSound, setSound] = useKept(SOUND_KEY, false);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <h3>Pace of others' moves</h3>
      <Segments
        label="Pace"
        choices={(Object.keys(PACES) as Pace[]).map((each) => [each, each])}
        chosen={pace}
        onChoose={setPace}
      />
      <label class="field">
        <span>Quiet sounds, and a chime on your turn</span>
        <input
          type="checkbox"
          class="switch"
          checked={hasSound}
          onChange={(event) => {
            setSound(event.currentTarget.checked);
            chime("turn");
          }}
        />
      </label>
      <h3>Keyboard</h3>
      <dl class="keys">
        {[...KEYS, ...(game.drawn.keys ?? [])].map(([keys, use]) => (
          <div key={use}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
