/** What the offline edition is doing, or what has gone wrong, for the parts that tell the player. */
import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../ui/hooks";
import type { FileName } from "./site";

export const status = {
  /** The bytes of each file that are on this device. */
  received: {} as Partial<Record<FileName, number>>,
  downloading: new Set<FileName>(),
  /** The files that Python has asked for, and that are still on their way. */
  wanted: new Set<FileName>(),
  /** Why a download is not going on. A file is gone if the site has changed since it was opened. */
  download: null as "cut" | "gone" | null,
  /** How many of the player's requests wait for Python to start, and how many for a job. */
  startWaits: 0,
  jobWaits: 0,
  hasRestarted: false,
  openTables: 0,
  /** Why the last write to IndexedDB failed. */
  storageFault: null as string | null,
  storageStalls: 0,
  /** Whether the site will open with no network, or why it will not. */
  offline: "unknown" as "unknown" | "downloading" | "ready" | "unsupported" | "no room",
  hasUpdate: false,
  /** Asks the browser to put the site on the home screen. Only some browsers offer it. */
  install: null as (() => void) | null,
};

type Status = typeof status;
const listeners = new Set<() => void>();

export function setStatus(change: Partial<Status> = {}): void {
  Object.assign(status, change);
  for (const listener of listeners) listener();
}

export function useStatus(): Status {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return status;
}

/** Counts a wait for as long as it lasts. */
export async function counting<T>(count: "startWaits" | "jobWaits", wait: Promise<T>): Promise<T> {
  setStatus({ [count]: status[count] + 1 });
  try {
    return await wait;
  } finally {
    setStatus({ [count]: status[count] - 1 });
  }
}
