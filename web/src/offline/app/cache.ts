/** Names the cache that the page and its service worker share. Two sites on one host have two. */
export function cacheNameFor(root: URL): string {
  return `prismbox ${root.pathname}`;
}
