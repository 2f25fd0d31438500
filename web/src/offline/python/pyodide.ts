/** Starts Pyodide in a worker, from files that the page has already downloaded and checked. */

import { inflated, scriptUrl, sha256Of } from "../bytes";
import type { FileName } from "../site";

/** The little that is used of Pyodide's interface. `prismbox site` pins its version. */
export interface Pyodide {
  FS: { writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void };
  // biome-ignore lint/suspicious/noExplicitAny: Python's objects have no types here
  pyimport(name: string): any;
  runPython(source: string): void;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _api: { on_fatal(error: Error): void };
}

export type GetFile = (name: FileName) => Promise<Blob>;

export interface Memory {
  file: Blob;
  sha256: string | null;
}

const OWN_ARCHIVE = "/prismbox.zip";
const STARTUP = "from prismbox.offline import startup";
const DIGEST_PART = 2 ** 22;
const LOCK_FILE = { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} };

/** With no whole `memory` to start from, it makes a snapshot for `onMemory`, if that is given. */
export async function startPyodide(
  file: GetFile,
  memory: Promise<Memory | null>,
  onMemory?: (made: Memory) => void,
): Promise<Pyodide> {
  const reading = memory.then(ifWhole).catch(() => undefined);
  const imported = async (name: FileName) => import(await scriptUrl(await file(name)));
  const [wasm, stdlib] = [file("wasm"), file("stdlib")];
  const own = file("prismbox").then((archive) => inflated(archive).arrayBuffer());
  // Pyodide takes these two only by URL. This also leaves Python no way to the network.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? inflated(await wasm, "application/wasm")
      : inflated(await stdlib);
  const [{ loadPyodide }, glue] = await Promise.all([imported("loader"), imported("glue")]);
  const snapshot = await reading;
  const pyodide: Pyodide = await Promise.race([
    failureToInstantiate(),
    loadPyodide({
      indexURL: `${location.origin}/`,
      createPyodideModule: glue.default,
      lockFileContents: LOCK_FILE,
      _loadSnapshot: snapshot,
      _makeSnapshot: Boolean(onMemory && !snapshot),
    }),
  ]);
  pyodide.FS.writeFile(OWN_ARCHIVE, new Uint8Array(await own), { canOwn: true });
  if (snapshot) {
    free(snapshot);
    pyodide.runPython(`${STARTUP}; startup.after_snapshot()`);
    return pyodide;
  }
  pyodide.runPython(`import sys; sys.path.append("${OWN_ARCHIVE}")`);
  if (onMemory) {
    pyodide.runPython(`${STARTUP}; startup.before_snapshot()`);
    const made = pyodide.makeMemorySnapshot();
    onMemory({ file: new Blob([made]), sha256: await digestOf(made.buffer) });
    free(made.buffer);
  }
  return pyodide;
}

async function ifWhole(memory: Memory | null): Promise<ArrayBuffer | undefined> {
  const bytes = await memory?.file.arrayBuffer();
  return bytes && (await digestOf(bytes)) === memory?.sha256 ? bytes : undefined;
}

/** Hashes a part at a time, since a browser copies what it hashes. */
async function digestOf(bytes: ArrayBuffer): Promise<string> {
  let digests = "";
  for (let at = 0; at < bytes.byteLength; at += DIGEST_PART)
    digests += await sha256Of(new Uint8Array(bytes).subarray(at, at + DIGEST_PART));
  return sha256Of(new TextEncoder().encode(digests));
}

/** A snapshot has 30 MB, and Pyodide keeps a reference to the one that it started from. */
function free(bytes: ArrayBuffer): void {
  structuredClone(bytes, { transfer: [bytes] });
}

/** If the browser cannot run its WebAssembly, Pyodide only logs that, and waits for ever. */
function failureToInstantiate(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiating = instantiateStreaming(...given);
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

export async function installPackage(pyodide: Pyodide, name: FileName, file: Blob): Promise<void> {
  const [path, archive] = [`/packages-${name}.zip`, await inflated(file).arrayBuffer()];
  pyodide.FS.writeFile(path, new Uint8Array(archive), { canOwn: true });
  pyodide.runPython(`${STARTUP}; startup.install("${path}")`);
}
