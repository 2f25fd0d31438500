/**
 * The service worker's part for files that few visitors need, such as each language's catalogue.
 * One is kept once it has been used, and each later build fetches its own version of it.
 */
import { registerRoute } from "workbox-routing";
import { onDemandCacheFor } from "./cache";

export interface OnDemandFile {
  url: string;
  /** It is null if the name has the hash. */
  revision: string | null;
}

type Extendable = Event & { waitUntil(work: Promise<unknown>): void };

/** Returns what a file's versions have in common. */
function withoutVersion(url: string): string {
  return url.replace(/-[0-9a-f]+\.js$|\?.*/, "");
}

export function serveOnDemand(root: URL, files: OnDemandFile[]): void {
  const open = () => caches.open(onDemandCacheFor(root));
  const keys = new Map(
    files.map(({ url, revision }) => {
      const { href } = new URL(url, root);
      return [href, revision ? `${href}?${revision}` : href];
    }),
  );

  addEventListener("install", (event) => {
    const renew = async (cache: Cache) => {
      const kept = (await cache.keys()).map(({ url }) => url);
      const used = kept.map(withoutVersion);
      const due = [...keys.values()].filter((key) => used.includes(withoutVersion(key)));
      await cache.addAll(due.filter((key) => !kept.includes(key)));
    };
    (event as Extendable).waitUntil(open().then(renew));
  });

  addEventListener("activate", (event) => {
    const prune = async (cache: Cache) => {
      const current = [...keys.values()];
      for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    };
    (event as Extendable).waitUntil(open().then(prune));
  });

  const keyOf = (url: URL) => keys.get(url.origin + url.pathname) ?? "";
  registerRoute(
    ({ url }) => keyOf(url),
    async ({ url }) => {
      const [cache, key] = [await open(), keyOf(url)];
      // If there is no room to keep it, it still serves for this visit.
      if (!(await cache.match(key))) await cache.add(key).catch(() => {});
      return (await cache.match(key)) ?? fetch(key);
    },
  );
}
