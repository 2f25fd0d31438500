/** Starts Pyodide in a worker, from files that the page has already downloaded and checked. */

import { collectGarbage, inflated, release, scriptUrl, sha256Of } from "../bytes";
import type { FileName } from "../site";

/** The little that is used of Pyodide's interface. `prismbox site` pins its version. */
export interface Pyodide {
  FS: {
    analyzePath(path: string): { exists: boolean };
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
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

const STDLIB_ARCHIVE = "/lib/python314.zip";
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
  const unpacked = (name: FileName) => file(name).then(inflated);
  const archives = Promise.all([unpacked("stdlib"), unpacked("prismbox")]);
  const failure = giveWasm(unpacked("wasm"));
  // Pyodide fetches its WebAssembly and standard library, but is given both in other ways. This
  // also leaves Python no way to the network.
  globalThis.fetch = async () => new Response();
  const [{ loadPyodide }, glue] = await Promise.all([imported("loader"), imported("glue")]);
  const snapshot = await reading;
  collectGarbage();
  const pyodide: Pyodide = await Promise.race([
    Promise.all([failure, archives]),
    loadPyodide({
      indexURL: `${location.origin}/`,
      createPyodideModule: glue.default,
      lockFileContents: LOCK_FILE,
      async fsInit(FS: Pyodide["FS"]) {
        const [stdlib, own] = await archives;
        // Pyodide writes the empty library that it fetched, and this one must come after.
        while (!FS.analyzePath(STDLIB_ARCHIVE).exists) await new Promise((go) => setTimeout(go));
        FS.writeFile(STDLIB_ARCHIVE, stdlib, { canOwn: true });
        FS.writeFile(OWN_ARCHIVE, own, { canOwn: true });
      },
      _loadSnapshot: snapshot,
      _makeSnapshot: Boolean(onMemory && !snapshot),
    }),
  ]);
  if (snapshot) {
    release(snapshot);
    collectGarbage();
    pyodide.runPython(`${STARTUP}; startup.after_snapshot()`);
    return pyodide;
  }
  pyodide.runPython(`import sys; sys.path.append("${OWN_ARCHIVE}")`);
  if (onMemory) {
    pyodide.runPython(`${STARTUP}; startup.before_snapshot()`);
    const made = pyodide.makeMemorySnapshot();
    onMemory({ file: new Blob([made]), sha256: await digestOf(made.buffer) });
    release(made.buffer);
    collectGarbage();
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

/** Has Pyodide use these bytes. It rejects if they cannot run, which Pyodide would only log. */
function giveWasm(wasm: Promise<Uint8Array<ArrayBuffer>>): Promise<never> {
  const compiled = wasm.then((bytes) =>
    WebAssembly.compile(bytes).finally(() => release(bytes.buffer)),
  );
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
  });
}

export async function installPackage(pyodide: Pyodide, name: FileName, file: Blob): Promise<void> {
  const path = `/packages-${name}.zip`;
  pyodide.FS.writeFile(path, await inflated(file), { canOwn: true });
  pyodide.runPython(`${STARTUP}; startup.install("${path}")`);
  collectGarbage();
}
