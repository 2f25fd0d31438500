import "../../../app/form.css";
import { useState } from "preact/hooks";
import { NameField } from "../../../app/NameField";
import { Button } from "../../../ui/Button";
import { Copyable } from "../../../ui/Copyable";
import { Dialog } from "../../../ui/Dialog";
import { useKept } from "../../../ui/kept";
import { capital } from "../../../ui/words";
import { useDraft } from "../draft";
import { type Mine, piecesInPlay } from "../geometry";
import { obstacleTo } from "../HandIn";
import { Arranging } from "../referee/Arranging";
import type { Site } from "../referee/site";
import { written } from "./link";

const EXTRAS = ["diamond", "blackbody"];
const THIS_DEVICE = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|[^.:]+|.*\.local)$/;

export function ownAddress(): string {
  return location.href.replace(/#.*/, "");
}

export function isOnThisDevice(): boolean {
  return THIS_DEVICE.test(location.hostname);
}

export function NewChallenge({ site }: { site: Site }) {
  const draft = useDraft("challenge.new");
  const [added, setAdded] = useKept<string[]>("challenge.extras", [], Array.isArray);
  const [isDone, setDone] = useState(false);
  // Undo can bring back a piece that was switched off.
  const has = (extra: string) => added.includes(extra) || extra in draft.mine;
  const pieces = piecesInPlay({ diamond: has("diamond"), blackbody: has("blackbody") });
  const obstacle = obstacleTo(draft.mine, pieces);
  const toggle = (extra: string) => {
    const { [extra]: placed, ...mine } = draft.mine;
    setAdded(EXTRAS.filter((each) => has(each) !== (each === extra)));
    if (placed) draft.change({ mine });
  };
  return (
    <>
      <Arranging
        pieces={pieces}
        draft={draft}
        headline="Build a mine for a friend."
        chips={
          <div class="chips extra-pieces">
            <span class="note">Extra pieces</span>
            {EXTRAS.map((extra) => (
              <Button
                key={extra}
                kind="button small"
                pressed={has(extra)}
                onTap={() => toggle(extra)}
              >
                {has(extra) ? "✓" : "+"} {capital(extra)}
              </Button>
            ))}
          </div>
        }
        actions={(explain) => (
          <Button
            primary
            dim={Boolean(obstacle)}
            onTap={() => (obstacle ? explain(obstacle) : setDone(true))}
          >
            Get the link
          </Button>
        )}
      />
      {isDone && (
        <Dialog title="Your challenge" onClose={() => setDone(false)}>
          <Sending site={site} mine={draft.mine} />
        </Dialog>
      )}
    </>
  );
}

/** Who can open a link to this page, unless anyone can. */
function reach(): string | null {
  if (isOnThisDevice()) return "on this device";
  return THIS_NETWORK.test(location.hostname) ? "on this network" : null;
}

function webAddress(typed: string): string | null {
  try {
    const { protocol, href } = new URL(typed.trim());
    return /^https?:$/.test(protocol) ? href.replace(/#.*/, "") : null;
  } catch {
    return null;
  }
}

function Sending({ site, mine }: { site: Site; mine: Mine }) {
  const isText = (kept: string) => typeof kept === "string";
  const [name, setName] = useKept<string>("name", "", isText);
  const [typed, setTyped] = useKept<string>("challenge.host", "", isText);
  const limit = reach();
  const hosted = limit && webAddress(typed);
  const link = `${hosted ?? ownAddress()}#${written({ mine, name })}`;
  return (
    <>
      <NameField onChange={setName} />
      <Copyable label="Challenge link" text={link} />
      <p class="note">The mine is in the link, scrambled. So is your name, if you give one.</p>
      {limit && (
        <div class="on-this-page">
          {!hosted && <p class="warning">This link works only {limit}.</p>}
          <label for="host">
            For a friend far away, put{" "}
            {site.file ? (
              <a href={site.file} download="">
                the Referee file
              </a>
            ) : (
              "this file"
            )}{" "}
            on any static host, and give its address:
          </label>
          <input
            id="host"
            type="text"
            inputMode="url"
            autocapitalize="off"
            placeholder="https://…/referee.html"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          {typed && !hosted && <p class="warning">An address starts with https:// or http://.</p>}
        </div>
      )}
    </>
  );
}
