/** The page's end of one worker with Python in it. */

import { proxy, type Remote, wrap } from "comlink";
import { t } from "../../locales";
import { newToken } from "../../transport/seats";
import { Refusal } from "../../transport/types";
import { STORAGE_FAULTS } from "../../ui/storageFaults";
import { fileNamed } from "../app/downloads";
import { scriptUrl } from "../bytes";
import { FIRST_FILES } from "../site";
import { dropMemory, savedMemory, saveMemory } from "./memory";
import type { Page, PythonWorker, Role } from "./worker";

const TOO_OLD = t(
  "This browser cannot run the games. They need WebAssembly, and Safari 16.4, Chrome 112 or Firefox 121, or later.",
);
const STOPPED = t(
  "The games stopped, perhaps for lack of memory, and are starting again. Nothing is lost.",
);
const NO_START = t("The games could not start. Close other tabs and apps, and try again.");
/** Why a worker ends when its page is left. If the page comes back, another starts. */
export const LEFT = new Refusal("unreachable", t("The games are starting again."));

let script: Promise<string> | undefined;

export class Python {
  /** Each rejects with a Refusal once the worker has ended, for whatever reason. */
  readonly started: Promise<Remote<PythonWorker>>;
  readonly ended: Promise<never>;
  isStarted = false;
  stop: (why?: Refusal) => void = () => {};

  constructor(role: Role, page: Partial<Page> = {}) {
    this.ended = new Promise((_, reject) => {
      this.stop = (why = new Refusal("unreachable", this.isStarted ? STOPPED : NO_START)) =>
        reject(why);
    });
    this.started = this.untilEnded(this.start(role, page));
    // Whoever asks something is told why, so these need no other handler.
    for (const each of [this.started, this.ended]) each.catch(() => {});
  }

  async ask(request: string): Promise<string> {
    return this.untilEnded((await this.started).ask(request));
  }

  /** Python answers its own errors, so any other failure has left it broken. */
  private untilEnded<T>(work: Promise<T>): Promise<T> {
    const stopOnFailure = (error: Error) => {
      console.error(error);
      this.stop(error.name === "CompileError" ? new Refusal("too_old", TOO_OLD) : undefined);
      return this.ended;
    };
    return Promise.race([work.catch(stopOnFailure), this.ended]);
  }

  private async start(role: Role, page: Partial<Page>): Promise<Remote<PythonWorker>> {
    if (!("DecompressionStream" in globalThis && "WebAssembly" in globalThis))
      throw Object.assign(new Error(TOO_OLD), { name: "CompileError" });
    for (const name of FIRST_FILES) fileNamed(name);
    savedMemory();
    script ??= fileNamed("worker").then(scriptUrl);
    const worker = new Worker(await script, { type: "module", name: role });
    // A page that is kept for Back is frozen. In mid-write, it would block every later page's.
    const leave = () => this.stop(LEFT);
    addEventListener("pagehide", leave);
    this.ended.catch(() => {
      worker.terminate();
      removeEventListener("pagehide", leave);
    });
    worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message);
      this.stop();
    };
    const [remote, lock] = [wrap<PythonWorker>(worker), `prismbox worker ${newToken()}`];
    // A browser sends no event when a worker dies, but it frees the worker's lock.
    const watch = () => navigator.locks?.request(lock, () => this.stop()).catch(() => {});
    let isWatched = false;
    const file: Page["file"] = (name) => {
      // The worker takes its lock before it asks for a file.
      if (!isWatched) watch();
      isWatched = true;
      return fileNamed(name);
    };
    // Whatever ended a start, the snapshot may be at fault.
    this.ended.catch((why) => (this.isStarted || why === LEFT ? undefined : dropMemory()));
    const offered = { ...page, file, savedMemory, saveMemory } as Required<Page>;
    await remote.start(role, lock, STORAGE_FAULTS, proxy(offered));
    this.isStarted = true;
    return remote;
  }
}
