/** Loads the one catalogue that the page needs. Every other module waits for it. */
import { ENGLISH, regionOf, wantedLanguage } from "./language";

export type Compiled = string | ((values: object) => unknown);

/** What `web/messages/catalogues.mjs` makes of a language's folder. */
export interface Catalogue {
  /** By the numbers that the build puts in place of their English. */
  page: Compiled[];
  /** By `keyOf` their English. The English catalogue has none. */
  python: Record<string, Compiled>;
  useRegion(locale?: string): string;
  rewritten(text: string): string;
}

// The build defines it: each language's file beside the script, or in a single file its catalogue.
declare const CATALOGUES: Record<string, string | Catalogue>;

async function load(code: string): Promise<[string, Catalogue]> {
  const found = CATALOGUES[code] as string | Catalogue;
  return [code, typeof found === "string" ? await import(found) : found];
}

export const [LANGUAGE, catalogue] = await load(wantedLanguage()).catch(() => load(ENGLISH));

/** For dates and numbers. */
export const LOCALE = catalogue.useRegion(regionOf(LANGUAGE));

document.documentElement.lang = LANGUAGE;
