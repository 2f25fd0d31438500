import { useState } from "preact/hooks";
import { useFragment } from "../../../app/router";
import { t } from "../../../locales";
import { rich } from "../../../locales/rich";
import { Button, Copyable, Dialog, OwnNameField, TextInput } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { Voice } from "../../../ui/words";
import { type Mine, piecesInPlay } from "../mine/geometry";
import { QuizMaster } from "../mine/tracer";
import { RulesButton } from "../Rules";
import type { Site } from "../referee/Referee";
import { useDraft } from "../sheet/draft";
import { MineEditor, whyNotSubmittable } from "../sheet/SheetTools";
import { gemKey } from "../words";
import { type ChallengeData, decodeChallenge, encodeChallenge, piecesOf } from "./link";
import type { MineHolder } from "./progress";
import { SoloHunt } from "./SoloHunt";

export const NEW_CHALLENGE = "challenge";

export function Challenge({ site }: { site: Site }) {
  const fragment = useFragment();
  const challenge = ["", NEW_CHALLENGE].includes(fragment) ? null : decodeChallenge(fragment);
  const buildOne = (
    <a class="button" href={`#${NEW_CHALLENGE}`}>
      {t("[a mine] Build your own")}
    </a>
  );
  return (
    <>
      <site.Bar title={t("[a mine sent to a friend] Challenge")}>
        <RulesButton>
          {t(
            `One of you builds a mine and sends it as a link. The other hunts it alone, with two
            tries, in as few questions as they can.`,
          )}
        </RulesButton>
      </site.Bar>
      {challenge === null ? (
        <NewChallenge site={site} />
      ) : typeof challenge === "string" ? (
        <main class="page narrow">
          <section class="panel" role="alert">
            <h2 class="large">{t("This challenge cannot be opened")}</h2>
            <p>{challenge}</p>
            {buildOne}
          </section>
        </main>
      ) : (
        <SoloHunt key={fragment} {...huntFor(challenge)} next={buildOne} />
      )}
    </>
  );
}

function huntFor(challenge: ChallengeData) {
  const { mine, name } = challenge;
  const master = new QuizMaster(mine);
  const holder: MineHolder = {
    answer: async (question) => master.answer(question),
    accepts: async (solution) => master.accepts(solution),
    reveal: async () => mine,
  };
  const who = new Voice([name], null).shortened().who(0);
  const title = name ? t("{who, name}'s Waves mine", { who: name }) : t("A friend's Waves mine");
  return {
    id: `challenge.${encodeChallenge(challenge)}`,
    pieces: piecesOf(mine),
    holder,
    headline: name ? t("{who, name}'s mine.", { who }) : t("A friend's mine."),
    shared: (result: string) => {
      // A link to this device is useless to others, and a file's address would show the hunter's
      // folders.
      const link = isOnThisDevice() ? "" : `\n${ownAddress()}#${encodeChallenge(challenge)}`;
      return `${title}\n${result}${link}`;
    },
  };
}

const EXTRAS = ["diamond", "blackbody"];
const THIS_DEVICE = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|[^.:]+|.*\.local)$/;

function ownAddress(): string {
  return location.href.replace(/#.*/, "");
}

function isOnThisDevice(): boolean {
  return THIS_DEVICE.test(location.hostname);
}

function NewChallenge({ site }: { site: Site }) {
  const draft = useDraft("challenge.new");
  const [added, setAdded] = useStored<string[]>("challenge.extras", [], Array.isArray);
  const [isDone, setDone] = useState(false);
  // Undo can bring back a piece that was switched off.
  const has = (extra: string) => added.includes(extra) || extra in draft.mine;
  const pieces = piecesInPlay({ diamond: has("diamond"), blackbody: has("blackbody") });
  const whyNot = whyNotSubmittable(draft.mine, pieces);
  const toggle = (extra: string) => {
    const { [extra]: placed, ...mine } = draft.mine;
    setAdded(EXTRAS.filter((each) => has(each) !== (each === extra)));
    if (placed) draft.change({ mine });
  };
  return (
    <>
      <MineEditor
        pieces={pieces}
        draft={draft}
        headline={t("Build a mine for a friend.")}
        chips={
          <div class="chips extra-pieces">
            <span class="note">{t("Extra pieces")}</span>
            {EXTRAS.map((extra) => (
              <Button
                key={extra}
                kind="button small"
                pressed={has(extra)}
                onTap={() => toggle(extra)}
              >
                {has(extra) ? "✓" : "+"} {t("{gem, gem, capital}", { gem: gemKey(extra) })}
              </Button>
            ))}
          </div>
        }
        actions={(explain) => (
          <Button
            primary
            dim={Boolean(whyNot)}
            onTap={() => (whyNot ? explain(whyNot) : setDone(true))}
          >
            {t("Get the link")}
          </Button>
        )}
      />
      {isDone && (
        <Dialog title={t("Your challenge")} onClose={() => setDone(false)}>
          <LinkPanel site={site} mine={draft.mine} />
        </Dialog>
      )}
    </>
  );
}

/** Says that a link to this page works only nearby, or returns null if it works anywhere. */
function linkWarning(): string | null {
  if (isOnThisDevice()) return t("This link works only on this device.");
  return THIS_NETWORK.test(location.hostname) ? t("This link works only on this network.") : null;
}

function webAddress(typed: string): string | null {
  try {
    const { protocol, href } = new URL(typed.trim());
    return /^https?:$/.test(protocol) ? href.replace(/#.*/, "") : null;
  } catch {
    return null;
  }
}

function LinkPanel({ site, mine }: { site: Site; mine: Mine }) {
  const isText = (kept: string) => typeof kept === "string";
  const [name] = useStored<string>("name", "", isText);
  const [typed, setTyped] = useStored<string>("challenge.host", "", isText);
  const warning = linkWarning();
  const hosted = warning && webAddress(typed);
  const link = `${hosted ?? ownAddress()}#${encodeChallenge({ mine, name })}`;
  return (
    <>
      <OwnNameField />
      <Copyable label={t("Challenge link")} text={link} />
      <p class="note">
        {t("The mine is in the link, scrambled. So is your name, if you give one.")}
      </p>
      {warning && (
        <div class="on-this-page">
          {!hosted && <p class="warning">{warning}</p>}
          <label for="host">
            {site.file
              ? rich(
                  `For a friend far away, put <link>the Referee file</link> on any static host,
                  and give its address:`,
                  {
                    link: (words) => (
                      <a href={site.file} download="">
                        {words}
                      </a>
                    ),
                  },
                )
              : t("For a friend far away, put this file on any static host, and give its address:")}
          </label>
          <TextInput
            id="host"
            inputMode="url"
            autocapitalize="off"
            placeholder={t("[an example of an address] https://…/referee.html")}
            value={typed}
            onChange={setTyped}
          />
          {typed && !hosted && (
            <p class="warning">{t("An address starts with https:// or http://.")}</p>
          )}
        </div>
      )}
    </>
  );
}
