// Bundles both editions of the page into the Python package, whose folder may be given.
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { TARGET } from "./browsers.mjs";
import { catalogueFiles, embeddedCatalogues, namesOf } from "./messages/catalogues.mjs";
import { readLanguages } from "./messages/languages.mjs";
import { Sources } from "./messages/sources.mjs";
import { scopeGameStyles } from "./scoping.mjs";

const here = import.meta.dirname;
const python = resolve(here, process.argv[2] ?? "../src/prismbox");
const outdir = resolve(python, "server/page");
const read = (path) => readFile(resolve(here, path), "utf8");

/** A library's licence asks for its notice in every copy. */
async function notice(title, name = title.toLowerCase()) {
  return `/*! Includes ${title}.\n\n${await read(`node_modules/${name}/LICENSE`)}*/`;
}

const [sources, languages] = [new Sources(), readLanguages()];
const messages = [...sources.messages.values()];
const catalogues = await catalogueFiles(languages, messages);
const NOTICES =
  (await notice("Preact")) + (await notice("MessageFormat", "@messageformat/runtime"));
const LANGUAGE_NAMES = JSON.stringify(namesOf(languages));
const CATALOGUES = JSON.stringify(
  Object.fromEntries(catalogues.map(({ code, name }) => [code, `./${name}`])),
);

const settings = {
  absWorkingDir: here,
  outdir,
  bundle: true,
  minify: true,
  target: TARGET,
  plugins: [scopeGameStyles, sources.plugin],
  define: { OFFLINE: "false", LANGUAGE_NAMES, CATALOGUES },
  // A page's script waits for its catalogue, which only a module can do.
  format: "esm",
  // esbuild cannot rewrite these, and would leave them to fail in the browser.
  logOverride: { "unsupported-regexp": "error" },
  banner: { js: NOTICES },
  logLevel: "warning",
};

await rm(resolve(outdir, "messages"), { recursive: true, force: true });
await mkdir(resolve(outdir, "messages"), { recursive: true });
for (const { name, text } of catalogues) await writeFile(resolve(outdir, name), text);

await build({
  ...settings,
  banner: { js: NOTICES + (await notice("idb")) },
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/notifier.ts", out: "notifier" },
    { in: "src/index.html", out: "index" },
    { in: "src/icon.svg", out: "icon" },
    { in: "src/icon-turn.svg", out: "icon-turn" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
});

/** Writes a page as one file. esbuild escapes whatever would end a script or style tag. */
async function buildSingleFile(folder, name, { hasPythonMessages }) {
  const { outputFiles, metafile } = await build({
    ...settings,
    define: { OFFLINE: "false", LANGUAGE_NAMES },
    metafile: true,
    entryPoints: [`${folder}/file.tsx`],
    write: false,
  });
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const files = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((each) => inputs[each].bytesInOutput),
  );
  const calls = sources.calls(files.map((each) => resolve(here, each)));
  const used = new Set(calls.map(({ english }) => english));
  const own = messages.map((each) => (used.has(each.english) ? each : { english: "" }));
  const embedded = await embeddedCatalogues(languages, own, hasPythonMessages);
  const parts = {
    icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(await read("src/icon.svg"))}" />`,
    style: `<style>${output(".css")}</style>`,
    script: `<script>${embedded}</script><script type="module">${output(".js")}</script>`,
  };
  const shell = await read(`${folder}/file.html`);
  const page = shell.replace(/<!-- (icon|style|script) -->/g, (_, part) => parts[part]);
  await writeFile(resolve(outdir, name), page);
}

await buildSingleFile("src/games/waves/referee", "referee.html", { hasPythonMessages: false });
await buildSingleFile("src/pages/print", "print.html", { hasPythonMessages: true });

/** Writes the parts that `prismbox site` puts together. */
async function buildOffline(folder) {
  await rm(folder, { recursive: true, force: true });
  const offline = {
    ...settings,
    outdir: folder,
    define: { ...settings.define, OFFLINE: "true" },
    banner: { js: "/*! The licences of the libraries in this file are in licences.html. */" },
  };
  await build({
    ...offline,
    entryPoints: [
      { in: "src/offline/main.tsx", out: "app" },
      { in: "src/offline/licences.ts", out: "page/licences" },
    ],
  });
  await build({
    ...offline,
    format: "iife",
    entryPoints: [
      { in: "src/offline/python/worker.ts", out: "worker" },
      { in: "src/offline/app/serviceWorker.ts", out: "service-worker" },
    ],
  });
  const copy = (from, to) => cp(resolve(here, from), resolve(folder, to), { recursive: true });
  await copy("src/offline/static", ".");
  await copy("src/offline/icons", "page");
  for (const name of ["icon.svg", "icon-turn.svg", "referee.html", "messages"])
    await copy(resolve(outdir, name), `page/${name}`);
  const libraries = {
    Preact: "preact",
    MessageFormat: "@messageformat/runtime",
    Comlink: "comlink",
    idb: "idb",
    Workbox: "workbox-core",
  };
  for (const [title, name] of Object.entries(libraries))
    await copy(`node_modules/${name}/LICENSE`, `licences/${title}.txt`);
}

await buildOffline(resolve(python, "offline/page"));
