/**
 * A memory snapshot: Python just after its imports, from which it starts three times as fast. The
 * device makes its own, since one would double the download. It is kept in a cache, for one build.
 */
import { urlOf } from "../../app/address";
import { cacheNameFor } from "../app/cache";
import { sha256Of } from "../app/downloads";
import { FIRST_FILES, SITE } from "../site";

const CACHE = `${cacheNameFor(urlOf("/"))} memory`;
const BUILD = FIRST_FILES.map((name) => SITE.downloads[name].sha256.slice(0, 12)).join("-");
const KEY = urlOf(`memory/${BUILD}`);
const DIGEST = "Sha256";

let memory: Promise<Blob | null> | undefined;

export function savedMemory(): Promise<Blob | null> {
  memory ??= read().catch(() => null);
  return memory;
}

async function read(): Promise<Blob | null> {
  const response = await caches.match(KEY, { cacheName: CACHE });
  const saved = await response?.blob();
  return saved && (await sha256Of(saved)) === response?.headers.get(DIGEST) ? saved : null;
}

/** It replaces any other, whether that is damaged or an earlier build's. */
export async function saveMemory(made: Blob): Promise<void> {
  await dropMemory();
  memory = Promise.resolve(made);
  try {
    const headers = { [DIGEST]: await sha256Of(made) };
    await (await caches.open(CACHE)).put(KEY, new Response(made, { headers }));
  } catch {
    // With no cache or no room, the next visit starts the slow way.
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
