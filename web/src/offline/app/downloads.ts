/**
 * Gets Python's files from the cache, or else downloads them into it. The page does this itself, so
 * that it can show progress, and can start Python before there is a service worker.
 */
import { urlOf } from "../../app/address";
import { sha256Of } from "../bytes";
import { FIRST_FILES, type FileName, LATE_FILES, SITE } from "../site";
import { setStatus, status } from "../status";
import { cacheNameFor } from "./cache";

const STALLED_AFTER = 20_000;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 15_000;

const files = new Map<FileName, Promise<Blob>>();
const urlFor = (name: FileName) => urlOf(SITE.downloads[name].path);

/** Rejects if there is no cache: on plain HTTP, or when storage is blocked. */
async function openCache(): Promise<Cache> {
  return caches.open(cacheNameFor(urlOf("/")));
}

async function cached(name: FileName): Promise<Response | undefined> {
  return (await openCache().catch(() => undefined))?.match(urlFor(name));
}

/** Returns the file, still compressed. It keeps trying, so it never rejects. */
export async function fileNamed(name: FileName): Promise<Blob> {
  status.wanted.add(name);
  const file = await load(name);
  status.wanted.delete(name);
  setStatus();
  return file;
}

/** Returns the share of these files that is on this device, from 0 to 1. */
export function progressOf(names: readonly FileName[]): number {
  const sum = (bytes: (name: FileName) => number) => names.reduce((n, each) => n + bytes(each), 0);
  return sum((name) => status.received[name] ?? 0) / sum((name) => SITE.downloads[name].size);
}

/** Downloads what the cache lacks, Python's first files first. Returns whether it has them all. */
export async function downloadAll(onFirstNeed: () => void): Promise<boolean> {
  const fill = async (name: FileName) => {
    if (await cached(name)) return noteReceived(name, SITE.downloads[name].size);
    onFirstNeed();
    await store(name, await load(name));
  };
  await Promise.all(FIRST_FILES.map(fill));
  for (const name of LATE_FILES) await fill(name);
  return (await Promise.all([...FIRST_FILES, ...LATE_FILES].map(cached))).every(Boolean);
}

function noteReceived(name: FileName, bytes: number): void {
  setStatus({ received: { ...status.received, [name]: bytes } });
}

function load(name: FileName): Promise<Blob> {
  const loading = files.get(name) ?? fromCache(name).then((file) => file ?? fromNetwork(name));
  files.set(name, loading);
  return loading;
}

async function fromCache(name: FileName): Promise<Blob | undefined> {
  try {
    const file = await (await cached(name))?.blob();
    if (!file) return;
    noteReceived(name, file.size);
    if (await isWhole(name, file)) return file;
  } catch {
    // It cannot be read, so it is as good as damaged.
  }
  await (await openCache()).delete(urlFor(name));
}

async function fromNetwork(name: FileName): Promise<Blob> {
  status.downloading.add(name);
  for (let pause = FIRST_RETRY; ; pause = Math.min(2 * pause, LONGEST_RETRY)) {
    try {
      // The browser's own cache may be where a damaged file came from.
      const file = await download(name, pause === FIRST_RETRY ? "default" : "reload");
      if (file && (await isWhole(name, file))) {
        await store(name, file);
        status.downloading.delete(name);
        return file;
      }
      setStatus({ download: file ? "cut" : "gone" });
    } catch {
      setStatus({ download: "cut" });
    }
    await new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/** Returns null if the host no longer has the file. */
async function download(name: FileName, cache: RequestCache): Promise<Blob | null> {
  const stopping = new AbortController();
  let stall = 0;
  const expectMore = () => {
    clearTimeout(stall);
    stall = setTimeout(() => stopping.abort(), STALLED_AFTER);
  };
  expectMore();
  // The query takes it past the service worker, which would hold it back until all had come.
  const response = await fetch(`${urlFor(name)}?download`, { cache, signal: stopping.signal });
  if (response.status === 404) return null;
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const [reader, parts] = [response.body.getReader(), [] as BlobPart[]];
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    expectMore();
    parts.push(part.value);
    bytes += part.value.length;
    status.download = null;
    noteReceived(name, bytes);
  }
  clearTimeout(stall);
  return new Blob(parts);
}

async function store(name: FileName, file: Blob): Promise<void> {
  try {
    if (!(await cached(name))) await (await openCache()).put(urlFor(name), new Response(file));
  } catch {
    // The file still serves for this visit. `downloadAll` tells of it.
  }
}

async function isWhole(name: FileName, file: Blob): Promise<boolean> {
  const { size, sha256 } = SITE.downloads[name];
  // Plain HTTP has no digest. There, the checksum of gzip has to do.
  if (file.size !== size || !isSecureContext) return file.size === size;
  return (await sha256Of(await file.arrayBuffer())) === sha256;
}
