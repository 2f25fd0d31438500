/**
 * Serves one build of the site from the cache. A new build's worker downloads all of its files, and
 * then waits: until the old build's last page closes, or until that page asks as it loads.
 */
import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheNameFor } from "./cache";
import { type OnDemandFile, serveOnDemand } from "./onDemand";

// TypeScript cannot have the types of a page and of a service worker in one project.
declare const self: EventTarget & {
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};
/** `shell` is the HTML of all the `pages`. Being in this script, it cannot be another build's. */
declare const PRISMBOX_SITE: {
  files: PrecacheEntry[];
  onDemand: OnDemandFile[];
  shell: string;
  pages: string[];
};

const { files, onDemand, shell, pages } = PRISMBOX_SITE;
const root = new URL(".", location.href);
const precache = new PrecacheController({ cacheName: cacheNameFor(root) });
precache.precache(files);
clientsClaim();

/** Another project's pages may be under the same root, and are left to the network. */
function isPage(address: string): boolean {
  const path = new URL(address).pathname.replace(/(\/index\.html|\/)?$/, "/");
  return pages.some((page) => path === root.pathname + page);
}

registerRoute(new PrecacheRoute(precache));
serveOnDemand(root, onDemand);
registerRoute(
  ({ request }) => request.mode === "navigate" && isPage(request.url),
  async ({ url }) => {
    if (!/\/(index\.html)?$/.test(url.pathname))
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(shell.replaceAll("{root}", root.pathname), { headers });
  },
);

// Taking over deletes the old build's files, so it must wait while another tab may be in a game.
self.addEventListener("message", async (event) => {
  const open = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = open.filter(({ url }) => isPage(url)).length <= 1;
  (event as MessageEvent).ports[0]?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
});
