import { IS_OFFLINE } from "../../../app/edition";
import { NameField, Segments, Switch } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { Edition } from "../Rules";
import type { Site } from "./Referee";
import { isValidSetup, MAX_HUNTERS, MAX_TRIES, type Setup, triesIn } from "./rules";

/** The form holds a name for every seat, so that changing the number of hunters loses none. */
type Form = Setup & { hunters: number };

const DEFAULT_FORM: Form = {
  kind: "shared",
  hunters: 3,
  names: Array(MAX_HUNTERS).fill(""),
  isRandom: true,
  tries: 0,
  diamond: false,
  blackbody: false,
};
const KINDS: Record<Setup["kind"], [name: string, meaning: string]> = {
  shared: ["One mine", "The phone hides a mine and answers. Everyone hunts it."],
  duel: ["Duel", "Two players, two mines. Each hunts the other's."],
  master: [
    "Quiz master",
    "One of you enters a real mine and keeps the phone, which shows each answer and its route.",
  ],
};

function upTo(most: number): [number, string][] {
  return Array.from({ length: most }, (_, at) => [at + 1, `${at + 1}`]);
}

function isValidForm(form: Form): boolean {
  return isValidSetup(form) && form.names.length === MAX_HUNTERS && form.hunters - 1 in form.names;
}

interface Props {
  site: Site;
  /** Whether a stored game could not be read. */
  isDamaged: boolean;
  onStart(setup: Setup): void;
}

export function SetupForm({ site, isDamaged, onStart }: Props) {
  const [form, setForm] = useStored("referee.setup", DEFAULT_FORM, isValidForm);
  const { hunters, ...setup } = form;
  const change = (changes: Partial<Form>) => setForm({ ...form, ...changes });
  const names = form.names.slice(0, form.kind === "duel" ? 2 : hunters);
  const rename = (seat: number, name: string) =>
    change({ names: form.names.map((old, each) => (each === seat ? name : old)) });
  const submit = (event: Event) => {
    event.preventDefault();
    onStart({ ...setup, names });
  };

  return (
    <main class="page">
      <form class="columns" onSubmit={submit}>
        <header class="lead">
          <h2>One phone is the quiz master</h2>
          <p>For Waves and Deduction, which owners of the box know as Orapa Mine.</p>
          {isDamaged && (
            <p class="warning" role="alert">
              The game that this browser kept is damaged, and cannot go on. Starting another
              replaces it.
            </p>
          )}
        </header>
        <section class="panel">
          <h2 class="large">Who plays</h2>
          <Segments
            label="Kind of game"
            choices={Object.entries(KINDS).map(([kind, [name]]) => [kind as Setup["kind"], name])}
            chosen={form.kind}
            onChoose={(kind) => change({ kind, tries: 0 })}
          />
          <p class="note">{KINDS[form.kind][1]}</p>
          {form.kind !== "duel" && (
            <div class="field">
              <span>Hunters</span>
              <Segments
                label="Hunters"
                choices={upTo(MAX_HUNTERS)}
                chosen={names.length}
                onChoose={(count) => change({ hunters: count })}
              />
            </div>
          )}
          {names.map((name, seat) => (
            <NameField
              key={seat}
              label={`Hunter ${seat + 1}`}
              autocomplete="off"
              placeholder="Name"
              value={name}
              onChange={(now) => rename(seat, now)}
              onKeyDown={focusNextName}
            />
          ))}
          {names.length > 1 && <p class="note">Turns go in this order. A random hunter starts.</p>}
        </section>
        <section class="panel">
          <h2 class="large">Options</h2>
          {form.kind !== "master" && (
            <div class="field">
              <span>{form.kind === "duel" ? "Mines" : "Mine"}</span>
              <Segments
                label="Mine"
                choices={[
                  [true, "Random"],
                  [false, "Entered"],
                ]}
                chosen={form.isRandom}
                onChoose={(isRandom) => change({ isRandom })}
              />
            </div>
          )}
          <div class="field">
            <span>Tries</span>
            <Segments
              label="Tries"
              choices={upTo(MAX_TRIES)}
              chosen={triesIn(form)}
              onChoose={(tries) => change({ tries })}
            />
          </div>
          <Switch name="diamond" checked={form.diamond} onChange={(diamond) => change({ diamond })}>
            Add the diamond, which reflects and adds no colour
          </Switch>
          <Switch
            name="blackbody"
            checked={form.blackbody}
            onChange={(blackbody) => change({ blackbody })}
          >
            Add the blackbody, which absorbs waves
          </Switch>
        </section>
        <div class="submit">
          <button type="submit" class="button primary">
            Start the game
          </button>
        </div>
        <footer class="small-print">
          <Edition />
          {site.file && !IS_OFFLINE && (
            <p>
              No laptop at the table?{" "}
              <a href={site.file} download="">
                Download the Referee
              </a>{" "}
              as one file, which needs no server.
            </p>
          )}
          <p>
            A friend far away? <a href={site.challenge}>Send them a mine as a link.</a>
          </p>
        </footer>
      </form>
    </main>
  );
}

/** A phone's Enter key should lead to the next name, and not start the game. */
function focusNextName(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = event.currentTarget.parentElement?.nextElementSibling?.querySelector("input");
  if (next) next.focus();
  else event.currentTarget.blur();
}
