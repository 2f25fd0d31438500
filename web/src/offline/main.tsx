/** Starts the offline edition: the same page, with the table core in a worker. */
import { currentPath } from "../app/address";
import { offline } from "../app/edition";
import { showApp } from "../pages/App";
import { setTransport } from "../transport";
import { wordFaults } from "../ui/database";
import { migrateStorage } from "../ui/storage";
import { STORAGE_FAULTS } from "../ui/storageFaults";
import { applyUpdate, offerInstall, prepareForOffline } from "./app/install";
import { allTables, deleteTables, seatAt } from "./database";
import { dropAbandonedJobs, startRunner } from "./python/jobs";
import { catchUp, startCore, workerTransport } from "./python/transport";
import { mergeTables, restoreSeats } from "./tables";
import { HomeStatus } from "./ui/HomeStatus";
import { Notice } from "./ui/Notice";
import { OwnPhones } from "./ui/OwnPhones";
import { StorageSettings } from "./ui/StorageSettings";

import "./ui/offline.css";

/** Storage that does not answer must not keep the page blank. */
const RESTORE_WITHIN = 1500;
const START_AFTER = 1000;

async function start(): Promise<void> {
  migrateStorage();
  wordFaults(STORAGE_FAULTS);
  setTransport(workerTransport);
  Object.assign(offline, {
    HomeStatus,
    StorageSettings,
    OwnPhones,
    allTables,
    mergeTables,
    deleteTables,
  });
  offerInstall();
  // A table shows nothing without Python. Other pages come first, and it starts as they are read.
  const [, page, id = ""] = currentPath().split("/");
  if (page === "t") startForTable(id).catch(() => {});
  const restored = Promise.race([restoreSeats().catch(() => {}), after(RESTORE_WITHIN)]);
  // As a page loads, there is no game on it to interrupt.
  if (await applyUpdate()) return;
  await restored;
  showApp(<Notice />);
  addEventListener("popstate", dropAbandonedJobs);
  document.addEventListener("visibilitychange", catchUp);
  await Promise.race([afterFirstPaint(), after(RESTORE_WITHIN)]);
  prepareForOffline();
  // Whoever is only passing through is gone by then, and whatever needs Python starts it sooner.
  setTimeout(startCore, START_AFTER);
}

async function startForTable(id: string): Promise<void> {
  startCore();
  // Bots that are slow to load start at once. Any others would only slow the core down.
  if ((await seatAt(id))?.needs_warm_up) startRunner();
}

function after(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The app takes two frames to draw its first page. A hidden tab has no frames. */
async function afterFirstPaint(): Promise<void> {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

start();
