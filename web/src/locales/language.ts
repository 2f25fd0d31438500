/** Chooses the page's language: by `?lang=`, or else by Settings, or else as the browser asks. */
import { isUnsaved, readStored, writeStored } from "../ui/storage";

// The build defines it, from the folders beside this file.
declare const LANGUAGE_NAMES: Record<string, string>;

/** Each language's own name for itself, by its code. */
export const LANGUAGES = LANGUAGE_NAMES;

const ENGLISH = "en";
const KEY = "language";
const QUERY = "lang";
const AUTOMATIC = "auto";

/** Returns our code for a tag such as "fr-CA", if we have that language. */
function offered(tag: string): string | undefined {
  const wanted = tag.toLowerCase().replace("_", "-");
  const codes = Object.keys(LANGUAGES);
  const named = (name?: string) => codes.find((code) => code.toLowerCase() === name);
  return named(wanted) ?? named(wanted.split("-")[0]);
}

/** Keeps a link's language, and takes it out of the address, where it would pass for an option. */
function followLink(): void {
  const url = new URL(location.href);
  const asked = url.searchParams.get(QUERY);
  if (asked === null) return;
  if (asked === AUTOMATIC || offered(asked)) writeStored(KEY, offered(asked) ?? null);
  url.searchParams.delete(QUERY);
  history.replaceState(history.state, "", url);
}

followLink();

/** Returns the language that was chosen on this device, or null to follow the browser. */
export function chosenLanguage(): string | null {
  return readStored<string | null>(KEY, null, (code) => Object.hasOwn(LANGUAGES, code ?? ""));
}

export function browserLanguage(): string {
  return navigator.languages.map(offered).find(Boolean) ?? ENGLISH;
}

/** Returns the browser's own variety of a language, such as "en-US", if it names one. */
export function regionOf(language: string): string | undefined {
  return navigator.languages.find((tag) => tag.includes("-") && offered(tag) === language);
}

/** Loads the page again in that language, or with null in the browser's. A reload loses nothing. */
export function changeLanguage(code: string | null): void {
  writeStored(KEY, code);
  if (isUnsaved(KEY)) {
    const url = new URL(location.href);
    url.searchParams.set(QUERY, code ?? AUTOMATIC);
    history.replaceState(history.state, "", url);
  }
  location.reload();
}
