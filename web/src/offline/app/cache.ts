/** Names the cache that the page and its service worker share. Two sites on one host have two. */
export function cacheNameFor(root: URL): string {
  return `prismbox ${root.pathname}`;
}

/** Names the cache of `onDemand.ts`. Workbox would empty its own of files that it did not fetch. */
export function onDemandCacheFor(root: URL): string {
  return `${cacheNameFor(root)} on demand`;
}
