/** A Web Worker with Python in it. It runs either the table core or the core's jobs. */
import { expose } from "comlink";
import { type FaultWords, StorageFault, wordFaults } from "../../ui/database";
import { collectGarbage } from "../bytes";
import { STORE, watchChanges } from "../database";
import type { FileName } from "../site";
import { type GetFile, installPackage, type Memory, startPyodide } from "./pyodide";

export type Role = "core" | "jobs";
/** A bot must not wait behind the solver, and nobody is waiting for a warm-up. */
export type JobKind = "bot" | "warm-up" | "other";
export interface Answer {
  value?: unknown;
  error?: { code: string; message: string };
}

/** What a worker asks of the page. A job's worker asks only for files and the snapshot. */
export interface Page {
  file: GetFile;
  savedMemory(): Promise<Memory | null>;
  saveMemory(made: Memory): void;
  runJob?(job: string, kind: JobKind): Promise<Answer>;
  snapshot?(key: number, snapshot: string): void;
  stale?(key: number): void;
  /** Tells why a write failed, or with null that one has worked again. */
  storageFault?(message: string | null): void;
  /** Tells how many requests to IndexedDB are long overdue. */
  storageStalls?(count: number): void;
}

const STALLED_AFTER = 5000;
const COLLECT_AFTER = 2000;

let python: { answer(request: string): Promise<string> };

const worker = {
  /** `lock` is held for as long as this worker lives, so that the page can tell when it dies. */
  async start(role: Role, lock: string, faults: FaultWords, page: Required<Page>): Promise<void> {
    wordFaults(faults);
    await hold(lock);
    const pyodide = await startPyodide(
      (name) => page.file(name),
      page.savedMemory(),
      // Plain HTTP has no cache to keep a snapshot in.
      role === "core" && isSecureContext ? (made) => page.saveMemory(made) : undefined,
    );
    pyodide._api.on_fatal = (error) => reportError(error);
    const installs = new Map<FileName, Promise<void>>();
    const install = (name: FileName) => {
      if (!installs.has(name))
        installs.set(
          name,
          page.file(name).then((archive) => installPackage(pyodide, name, archive)),
        );
      return installs.get(name);
    };
    const browser = pyodide.pyimport("prismbox.offline.browser").Browser(
      async (request: string) => {
        const [name, ...args] = JSON.parse(request);
        if (name === "install") return JSON.stringify({ value: await install(args[0]) });
        if (name === "runJob") return JSON.stringify(await page.runJob(args[0], args[1]));
        return JSON.stringify(await askStore(name, args, page));
      },
      (message: string) => {
        const [name, key, snapshot] = JSON.parse(message);
        if (name === "stale") page.stale(key);
        else page.snapshot(key, snapshot);
      },
    );
    if (role === "jobs") {
      python = pyodide.pyimport("prismbox.offline.workers").JobRunner(browser);
    } else {
      python = pyodide.pyimport("prismbox.offline.host").Host(browser);
      watchChanges(() => worker.ask('["catch_up"]'));
    }
  },

  async ask(request: string): Promise<string> {
    const answer = await python.answer(request);
    collectSoon();
    return answer;
  },
};

export type PythonWorker = typeof worker;
expose(worker);

async function hold(lock: string): Promise<void> {
  await new Promise((resolve) => {
    const keep = () => new Promise(() => resolve(null));
    // Plain HTTP has no locks, and blocked storage refuses them.
    Promise.resolve(navigator.locks?.request(lock, keep)).then(resolve, resolve);
  });
}

let isCollecting = false;

/** Left to itself, a browser lets tens of megabytes pile up in each worker. */
function collectSoon(): void {
  if (isCollecting) return;
  isCollecting = true;
  setTimeout(() => {
    collectGarbage();
    isCollecting = false;
  }, COLLECT_AFTER);
}

let hasFailed = false;
const stalls = new Set<number>();

async function askStore(
  name: keyof typeof STORE,
  args: unknown[],
  page: Required<Page>,
): Promise<Answer> {
  // A tab that is frozen in mid-write holds the others up, and no error says so.
  const timer = setTimeout(() => page.storageStalls(stalls.add(timer).size), STALLED_AFTER);
  try {
    const value = await (STORE[name] as (...args: unknown[]) => Promise<unknown>)(...args);
    // A read still works when storage is full, so only a write shows that all is well again.
    if (hasFailed && (name === "addTable" || name === "changeTable")) {
      hasFailed = false;
      page.storageFault(null);
    }
    return { value };
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
    hasFailed = true;
    page.storageFault(error.message);
    return { error: { code: "store_unavailable", message: error.message } };
  } finally {
    clearTimeout(timer);
    if (stalls.delete(timer)) page.storageStalls(stalls.size);
  }
}
