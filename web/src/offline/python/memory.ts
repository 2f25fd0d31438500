/**
 * A memory snapshot: Python just after its imports, from which it starts three times as fast. The
 * device makes its own, since one would double the download. It is kept in a cache, for one build.
 */
import { urlOf } from "../../app/address";
import { cacheNameFor } from "../app/cache";
import { FIRST_FILES, SITE } from "../site";
import type { Memory } from "./pyodide";

const CACHE = `${cacheNameFor(urlOf("/"))} memory`;
const BUILD = FIRST_FILES.map((name) => SITE.downloads[name].sha256.slice(0, 12)).join("-");
const KEY = urlOf(`memory/${BUILD}`);
const DIGEST = "Sha256";

let memory: Promise<Memory | null> | undefined;

/** The worker that reads it checks it. */
export function savedMemory(): Promise<Memory | null> {
  memory ??= read().catch(() => null);
  return memory;
}

async function read(): Promise<Memory | null> {
  const response = await caches.match(KEY, { cacheName: CACHE });
  return response ? { file: await response.blob(), sha256: response.headers.get(DIGEST) } : null;
}

/** It replaces any other, whether that is damaged or an earlier build's. */
export async function saveMemory(made: Memory): Promise<void> {
  await dropMemory();
  memory = Promise.resolve(made);
  try {
    const headers = { [DIGEST]: made.sha256 ?? "" };
    await (await caches.open(CACHE)).put(KEY, new Response(made.file, { headers }));
    // From now on it is read from the disk.
    memory = undefined;
  } catch {
    // With no room, the next visit starts the slow way.
  }
}

export async function dropMemory(): Promise<void> {
  memory = Promise.resolve(null);
  try {
    await caches.delete(CACHE);
  } catch {
    // There is no cache, so there is nothing to drop.
  }
}
