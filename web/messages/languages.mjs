/** Reads each language's folder in `src/locales`: its glossary, and its translations. */
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parsePo } from "pofile-ts";
import { WEB } from "./sources.mjs";

export const LOCALES = resolve(WEB, "src/locales");
export const ENGLISH = "en";

const CONTEXT = /^\[([^\]]+)\] /;

/** Splits "[rotate] Turn" into a PO file's fields. */
export function entryOf(english) {
  return { msgctxt: CONTEXT.exec(english)?.[1] ?? null, msgid: english.replace(CONTEXT, "") };
}

export function englishOf({ msgctxt, msgid }) {
  return msgctxt ? `[${msgctxt}] ${msgid}` : msgid;
}

export function isFromPython({ references }) {
  return references.some((each) => each.includes(".py"));
}

function languageIn(code) {
  const path = resolve(LOCALES, code, "messages.po");
  const glossary = JSON.parse(readFileSync(resolve(LOCALES, code, "glossary.json"), "utf8"));
  const po = parsePo(existsSync(path) ? readFileSync(path, "utf8") : "");
  const items = po.items.filter((each) => !each.obsolete);
  const entries = new Map(items.map((each) => [englishOf(each), each]));
  return { code, glossary, path, po, entries };
}

/** English is first. */
export function readLanguages() {
  const codes = globSync("*/glossary.json", { cwd: LOCALES }).map((each) => dirname(each));
  return [ENGLISH, ...codes.filter((code) => code !== ENGLISH).sort()].map(languageIn);
}
