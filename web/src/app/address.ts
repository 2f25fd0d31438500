/**
 * Turns the site's own paths into URLs, and back. The site may be served under any prefix, so no
 * other module assumes where its root is.
 *
 * A static host has no rewrites. So in the offline edition each page is a folder with an index, and
 * a table's id goes in the fragment: "/t/abc" is at "t/#abc".
 */
import { IS_OFFLINE } from "./edition";

// The script is in `page` under the root; a single file has an inline one instead. This must be
// read at the start, since its relative `src` would later resolve against another address.
const SCRIPT = document.querySelector<HTMLScriptElement>("script[src*='page/app']");
const ROOT = SCRIPT ? new URL("..", SCRIPT.src) : new URL(location.href);

/** Returns the URL of a path within the site. A leading "/" stands for the site's root. */
export function urlOf(path: string): URL {
  const isPage = IS_OFFLINE && path.startsWith("/");
  return new URL((isPage ? onStaticHost(path) : path).replace(/^\//, "./"), ROOT);
}

function onStaticHost(path: string): string {
  const [, page, id, query] = /^\/(t|review)\/([^?#]+)([^#]*)/.exec(path) ?? [];
  return id ? `/${page}/${query}#${id}` : path.replace(/^(\/[^?#]+)/, "$1/");
}

/** Returns the same as `urlOf`, without the origin, for an `href` or a `src`. */
export function hrefOf(path: string): string {
  const { pathname, search, hash } = urlOf(path);
  return pathname + search + hash;
}

/** Returns the path that the browser shows, from the site's root, such as "/rules/waves". */
export function currentPath(): string {
  const path = location.pathname.slice(ROOT.pathname.length - 1);
  if (!IS_OFFLINE) return path;
  const folder = path.replace(/index\.html$/, "");
  return /^\/(t|review)\/$/.test(folder) ? folder + location.hash.slice(1) : folder;
}
