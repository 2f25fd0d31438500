/** The Transport to the table core in this page's own worker. */
import { urlOf } from "../../app/address";
import { base64Of } from "../../app/bytes";
import { parseReply, t } from "../../locales";
import { NO_EVENTS } from "../../transport/connection";
import {
  type Caller,
  type CallName,
  type Listener,
  Refusal,
  type Refused,
  refusalOf,
  type Transport,
} from "../../transport/types";
import { askToPersistIfDue } from "../app/install";
import { SITE } from "../site";
import { counting, setStatus, status } from "../status";
import { runJob, startRunner } from "./jobs";
import { LEFT, Python } from "./python";

/** These always run as jobs, so their worker can start beside the core's. */
const JOB_CALLS: CallName[] = [
  "review",
  "try_again",
  "waves_analysis",
  "waves_puzzle",
  "daily_par",
];
/** After one of these, the player has something to keep. */
const PLAYING_CALLS: CallName[] = [
  "open_room",
  "open_daily",
  "try_again",
  "move",
  "waves_puzzle",
  "waves_daily_answer",
];
/** These fill a page in by themselves, so nobody waits for them. */
const QUIET_CALLS: CallName[] = ["caution", "summary", "rate", "daily_par"];
const NOT_DOWNLOADED = t("This part has not been downloaded yet. Connect, and reload the page.");

let core: Python | null = null;
const listeners = new Map<number, Listener>();
let lastKey = 0;

/** Returns the core's worker, and starts one if the last has ended. */
export function startCore(): Python {
  if (core) return core;
  const python = new Python("core", {
    runJob,
    snapshot: (key, snapshot) => listeners.get(key)?.onSnapshot(parseReply(snapshot)),
    stale: (key) => listeners.get(key)?.onLost(),
    storageStalls: (storageStalls) => setStatus({ storageStalls }),
    storageFault: (storageFault) => setStatus({ storageFault }),
  });
  python.ended.catch((why: Refusal) => {
    if (why.isTemporary) core = null;
    setStatus({
      hasRestarted: python.isStarted && why !== LEFT,
      storageFault: null,
      storageStalls: 0,
    });
    for (const listener of [...listeners.values()]) listener.onLost();
  });
  python.started.then(
    () => setStatus({ hasRestarted: false }),
    () => {},
  );
  core = python;
  return python;
}

/** Calls a method of `Host`, in `prismbox/offline/host.py`. */
export async function askCore<T>(request: unknown[], python = startCore()): Promise<T> {
  const reply = parseReply<T & Refused>(await python.ask(JSON.stringify(request)));
  if (reply?.error) throw refusalOf(reply.error);
  return reply;
}

/** A frozen tab may have missed what the others announced. */
export function catchUp(): void {
  if (core?.isStarted && !document.hidden) askCore(["catch_up"]).catch(() => {});
}

export const workerTransport: Transport = {
  async call(name, args, caller = {}) {
    if (name === "games") return parseReply(JSON.stringify(SITE.games));
    const fixed = SITE.replies[[name, ...Object.values(args)].join(" ")];
    if (fixed) return fetchReply(fixed);
    const python = startCore();
    if (JOB_CALLS.includes(name)) startRunner();
    if (PLAYING_CALLS.includes(name)) askToPersistIfDue();
    const { file, since } = args as { file?: Blob; since?: number };
    // The home page's list fills in by itself too.
    if (!python.isStarted && !QUIET_CALLS.includes(name) && since !== NO_EVENTS)
      await counting("startWaits", python.started);
    const sent = file ? { ...args, file: await base64Of(file).catch(refuse) } : args;
    return askCore(["call", name, sent, callerOf(caller)], python);
  },

  subscribe(table, since, caller, listener) {
    const [key, python] = [++lastKey, startCore()];
    listeners.set(key, listener);
    setStatus({ openTables: status.openTables + 1 });
    const opening = askCore(["subscribe", key, table, since, callerOf(caller)], python);
    opening.catch(() => listeners.get(key)?.onLost());
    return () => {
      listeners.delete(key);
      setStatus({ openTables: status.openTables - 1 });
      opening.then(() => askCore(["unsubscribe", key], python)).catch(() => {});
    };
  },

  switchWifi: () => Promise.reject(new Refusal("no_network", t("This edition has no server."))),
};

function refuse({ message }: Error): never {
  throw new Refusal("bad_request", message);
}

function callerOf({ token, seat }: Caller): Caller {
  return { token: token || null, seat: seat ?? null };
}

function fetchReply<T>(path: string): Promise<T> {
  return fetch(urlOf(path))
    .then((response) => response.text())
    .then(parseReply<T>)
    .catch(() => Promise.reject(new Refusal("unreachable", NOT_DOWNLOADED)));
}
