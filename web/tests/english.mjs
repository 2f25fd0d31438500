/**
 * Gives tests the English catalogue, in place of the module that loads one in a browser. Its
 * text is as a reader sees it, without the marks round names.
 */
import { resolve } from "node:path";
import { embeddedCatalogues } from "../messages/catalogues.mjs";
import { LOCALES, readLanguages } from "../messages/languages.mjs";
import { Sources } from "../messages/sources.mjs";

const sources = new Sources();
const page = [...sources.messages.values()];
const catalogue = `${await embeddedCatalogues(readLanguages().slice(0, 1), page)}
  import { unmarked } from "./marks";
  export const [LANGUAGE, LOCALE] = ["en", "en-GB"];
  export const catalogue = { ...CATALOGUES.en, rewritten: unmarked };`;

/** Returns the JavaScript for one of the page's files, if it is not just that file's own. */
export function inEnglish(path) {
  return path === resolve(LOCALES, "catalogue.ts") ? catalogue : sources.numbered(path);
}
