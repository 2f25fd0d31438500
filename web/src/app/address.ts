/**
 * Turns the site's own paths into URLs, and back. The site may be served under any prefix, so no
 * other module assumes where its root is.
 */

// The script is at `page/app.js` under the root; a single file has an inline one instead. This must
// be read at the start, since its relative `src` would later resolve against another address.
const SCRIPT = document.querySelector<HTMLScriptElement>("script[src$='page/app.js']");
const ROOT = SCRIPT ? new URL("..", SCRIPT.src) : new URL(location.href);

/** Returns the URL of a path within the site. A leading "/" stands for the site's root. */
export function urlOf(path: string): URL {
  return new URL(path.replace(/^\//, "./"), ROOT);
}

/** Returns the same as `urlOf`, without the origin, for an `href` or a `src`. */
export function hrefOf(path: string): string {
  const { pathname, search, hash } = urlOf(path);
  return pathname + search + hash;
}

/** Returns the path that the browser shows, from the site's root, such as "/rules/waves". */
export function currentPath(): string {
  return location.pathname.slice(ROOT.pathname.length - 1);
}
