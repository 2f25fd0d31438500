/** What `prismbox site` tells the page about its build. See `prismbox/offline/site/build.py`. */
import type { GameListing } from "../transport/calls.gen";

/** All that Python needs in order to start. */
export const FIRST_FILES = ["worker", "loader", "glue", "wasm", "stdlib", "prismbox"] as const;
/** Python asks for each of these when something first imports it. */
export const LATE_FILES = ["numpy", "chardet"] as const;
export type FileName = (typeof FIRST_FILES)[number] | (typeof LATE_FILES)[number];

export interface Download {
  path: string;
  size: number;
  sha256: string;
}

interface Site {
  /** The address of a server that has rooms, if the site's builder named one. */
  server: string | null;
  games: GameListing[];
  /** The files that hold the replies which never change, by the call's name and arguments. */
  replies: Record<string, string>;
  /** Each is compressed with gzip. */
  downloads: Record<FileName, Download>;
}

declare const PRISMBOX_SITE: Site;
export const SITE = PRISMBOX_SITE;
