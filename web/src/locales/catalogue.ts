/** Loads the one catalogue that the page needs. Every other module waits for it. */
import { browserLanguage, chosenLanguage, regionOf } from "./language";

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

// The build defines it, with English first: each language's file, or in a single file its catalogue.
declare const CATALOGUES: Record<string, string | Catalogue>;
const SOURCES = CATALOGUES;

/** Returns the address of a language's catalogue, unless the page has it inside. */
export function catalogueUrl(code: string): string | null {
  const source = SOURCES[code];
  return typeof source === "string" ? new URL(source, import.meta.url).href : null;
}

export async function canLoad(code: string): Promise<boolean> {
  const url = catalogueUrl(code);
  if (!url) return true;
  // A failed import is never tried again, but a fetch is.
  const reply = await fetch(url).catch(() => null);
  return Boolean(reply?.ok && (await reply.blob().catch(() => null)));
}

/** With no network, the device may have only another language than the one that is wanted. */
async function load(): Promise<[string, Catalogue]> {
  for (const code of new Set([chosenLanguage() ?? browserLanguage(), ...Object.keys(SOURCES)])) {
    const url = catalogueUrl(code);
    const loaded = url ? await import(url).catch(() => null) : SOURCES[code];
    if (loaded) return [code, loaded];
  }
  document.body.textContent = "prismbox could not be loaded. Connect, and reload the page.";
  return new Promise(() => {});
}

export const [LANGUAGE, catalogue] = await load();

/** For dates and numbers. */
export const LOCALE = catalogue.useRegion(regionOf(LANGUAGE));

document.documentElement.lang = LANGUAGE;
