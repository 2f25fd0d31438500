import { IS_OFFLINE } from "../../../app/edition";
import { t } from "../../../locales";
import { rich } from "../../../locales/rich";
import { NameField, Segments, Switch } from "../../../ui/controls";
import { LanguageField } from "../../../ui/controls/LanguageField";
import { useStored } from "../../../ui/storage";
import { Edition } from "../Rules";
import type { Site } from "./Referee";
import { isValidSetup, MAX_HUNTERS, MAX_TRIES, type Setup, triesIn } from "./rules";
import { hunterName } from "./wording";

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
  shared: [t("One mine"), t("The phone hides a mine and answers. Everyone hunts it.")],
  duel: [t("Duel"), t("Two players, two mines. Each hunts the other's.")],
  master: [
    t("Quiz master"),
    t("One of you enters a real mine and keeps the phone, which shows each answer and its route."),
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
          <h2>{t("One phone is the quiz master")}</h2>
          <p>{t("For Waves and Deduction, which owners of the box know as Orapa Mine.")}</p>
          {isDamaged && (
            <p class="warning" role="alert">
              {t(
                `The game that this browser kept is damaged, and cannot go on. Starting another
                replaces it.`,
              )}
            </p>
          )}
        </header>
        <section class="panel">
          <h2 class="large">{t("Who plays")}</h2>
          <Segments
            label={t("Kind of game")}
            choices={Object.entries(KINDS).map(([kind, [name]]) => [kind as Setup["kind"], name])}
            chosen={form.kind}
            onChoose={(kind) => change({ kind, tries: 0 })}
          />
          <p class="note">{KINDS[form.kind][1]}</p>
          {form.kind !== "duel" && (
            <div class="field">
              <span>{t("Hunters")}</span>
              <Segments
                label={t("Hunters")}
                choices={upTo(MAX_HUNTERS)}
                chosen={names.length}
                onChoose={(count) => change({ hunters: count })}
              />
            </div>
          )}
          {names.map((name, seat) => (
            <NameField
              key={seat}
              label={hunterName(seat)}
              autocomplete="off"
              placeholder={t("Name")}
              value={name}
              onChange={(now) => rename(seat, now)}
              onKeyDown={focusNextName}
            />
          ))}
          {names.length > 1 && (
            <p class="note">{t("Turns go in this order. A random hunter starts.")}</p>
          )}
        </section>
        <section class="panel">
          <h2 class="large">{t("Options")}</h2>
          {form.kind !== "master" && (
            <div class="field">
              <span>
                {form.kind === "duel"
                  ? t("[where the gems are hidden] Mines")
                  : t("[where the gems are hidden] Mine")}
              </span>
              <Segments
                label={t("[where the gems are hidden] Mine")}
                choices={[
                  [true, t("[a mine that the phone makes up] Random")],
                  [false, t("[a mine that a player puts in] Entered")],
                ]}
                chosen={form.isRandom}
                onChoose={(isRandom) => change({ isRandom })}
              />
            </div>
          )}
          <div class="field">
            <span>{t("[attempts at a solution] Tries")}</span>
            <Segments
              label={t("[attempts at a solution] Tries")}
              choices={upTo(MAX_TRIES)}
              chosen={triesIn(form)}
              onChoose={(tries) => change({ tries })}
            />
          </div>
          <Switch name="diamond" checked={form.diamond} onChange={(diamond) => change({ diamond })}>
            {t("Add the diamond, which reflects and adds no colour")}
          </Switch>
          <Switch
            name="blackbody"
            checked={form.blackbody}
            onChange={(blackbody) => change({ blackbody })}
          >
            {t("Add the blackbody, which absorbs waves")}
          </Switch>
          <LanguageField />
        </section>
        <div class="submit">
          <button type="submit" class="button primary">
            {t("Start the game")}
          </button>
        </div>
        <footer class="small-print">
          <Edition />
          {site.file && !IS_OFFLINE && (
            <p>
              {rich(
                `No laptop at the table? <link>Download the Referee</link> as one file, which
                needs no server.`,
                {
                  link: (words) => (
                    <a href={site.file} download="">
                      {words}
                    </a>
                  ),
                },
              )}
            </p>
          )}
          <p>
            {rich("A friend far away? <link>Send them a mine as a link.</link>", {
              link: (words) => <a href={site.challenge}>{words}</a>,
            })}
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
