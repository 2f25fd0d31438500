/** Compiles a language's messages into a module, so that the page needs no parser. */
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse } from "@messageformat/parser";
import { build } from "esbuild";
import { TARGET } from "../browsers.mjs";
import { keyOf } from "../src/locales/keys.mjs";
import { entryOf, isFromPython, LOCALES } from "./languages.mjs";
import { changed, WEB } from "./sources.mjs";

/** The formats that look a word up in the glossary, each with its part of the terms. */
export const GLOSSARY_FORMATS = {
  ...Object.fromEntries(["colour", "gem", "level", "term", "spelt"].map((each) => [each, each])),
  player: "player",
  name: "player",
};
export const FORMATS = [...Object.keys(GLOSSARY_FORMATS), "list", "label", "signed", "fixed"];

const RUNTIME = "@messageformat/runtime";

export function compilerFor(code, options) {
  const formats = FORMATS.map((id) => [id, { id, module: RUNTIME, formatter: String }]);
  return new MessageFormat(code, { customFormatters: Object.fromEntries(formats), ...options });
}

/** A message without arguments needs no function. */
function compiled(code, messages) {
  // One that is still in English has English plural cases.
  const compiler = compilerFor(code, { strictPluralKeys: false });
  return compileModule(compiler, messages).replaceAll(": () => ", ": ");
}

/** Returns the same as a list, whose places are the keys. That is 3 KB less to download. */
function compiledList(code, messages) {
  const listed = compiled(code, { ...messages }).replace(/^ {2}"?\d+"?: /gm, "");
  return listed.replace(/export default \{([\s\S]*)\}$/, "export default [$1]");
}

/** Lists a message's tokens, with those inside its cases. */
export function tokensIn(text) {
  const all = (tokens) =>
    tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((each) => all(each.tokens))]);
  return all(parse(text, { strictPluralKeys: false }));
}

function withPlaces(text, order) {
  const named = tokensIn(text).filter(({ arg }) => order?.includes(arg));
  const change = ({ arg, ctx: { offset } }) => [
    offset,
    text.indexOf(arg, offset) + arg.length,
    `{${order.indexOf(arg)}`,
  ];
  return changed(text, named.map(change));
}

/**
 * Returns a language's catalogue as a script. `page` lists messages as `Sources` has them, and
 * `python` by their English. One that is not translated yet stays in English.
 */
export async function catalogueScript({ code, glossary, entries }, page, python, options = {}) {
  // The library's own decimals know neither the browser's region nor the true minus sign.
  const source = (english) =>
    (entries.get(english)?.msgstr[0] || entryOf(english).msgid).replaceAll(
      "number, ::.",
      "fixed, ",
    );
  const modules = {
    page: compiledList(
      code,
      page.map(({ english, order }) => withPlaces(source(english), order)),
    ),
    python: compiled(code, Object.fromEntries(python.map((each) => [keyOf(each), source(each)]))),
  };
  const formats = resolve(LOCALES, "formats.ts");
  const plugin = {
    name: "messages",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^(page|python)$/ }, ({ path }) => ({ path, namespace: "messages" }));
      onResolve({ filter: /^@messageformat\/runtime$/, namespace: "messages" }, () => ({
        path: formats,
      }));
      onLoad({ filter: /./, namespace: "messages" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: WEB,
      }));
    },
  };
  const { locale, rewrites } = glossary;
  // A term that is its own key needs no entry, unless it is a name, which would then be marked.
  const isNeeded =
    (kind) =>
    ([key, term]) =>
      term !== key || kind === "player";
  const terms = Object.fromEntries(
    Object.entries(glossary.terms).map(([kind, all]) => [
      kind,
      Object.fromEntries(Object.entries(all).filter(isNeeded(kind))),
    ]),
  );
  const { outputFiles } = await build({
    stdin: {
      contents: `export { default as page } from "page";
        export { default as python } from "python";
        export { rewritten, useRegion } from "./formats";`,
      resolveDir: LOCALES,
    },
    define: { GLOSSARY: JSON.stringify({ locale, terms, rewrites }) },
    plugins: [plugin],
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: TARGET,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export function pythonMessagesOf({ entries }) {
  return [...entries].filter(([, entry]) => isFromPython(entry)).map(([english]) => english);
}

export function namesOf(languages) {
  return Object.fromEntries(languages.map(({ code, glossary }) => [code, glossary.name]));
}

/** Returns each language's file. A hash in its name keeps it with the script that it fits. */
export function catalogueFiles(languages, page) {
  const fileOf = async (language) => {
    const text = await catalogueScript(language, page, pythonMessagesOf(language));
    const hash = createHash("sha256").update(text).digest("hex").slice(0, 12);
    return { code: language.code, name: `messages/${language.code}-${hash}.js`, text };
  };
  return Promise.all(languages.map(fileOf));
}

/** Returns a script that defines every language's catalogue, for a page that is a single file. */
export async function embeddedCatalogues(languages, page, hasPythonMessages = false) {
  const scriptOf = (language) => {
    const python = hasPythonMessages ? pythonMessagesOf(language) : [];
    const globalName = `CATALOGUES[${JSON.stringify(language.code)}]`;
    return catalogueScript(language, page, python, { format: "iife", globalName });
  };
  return (await Promise.all(languages.map(scriptOf))).join("");
}
