// Bundles both editions of the page into the Python package, whose folder may be given.
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { TARGET } from "./browsers.mjs";
import { scopeGameStyles } from "./scoping.mjs";

const here = import.meta.dirname;
const python = resolve(here, process.argv[2] ?? "../src/prismbox");
const outdir = resolve(python, "server/page");
const read = (path) => readFile(resolve(here, path), "utf8");

/** A library's licence asks for its notice in every copy. */
async function notice(title) {
  return `/*! Includes ${title}.\n\n${await read(`node_modules/${title.toLowerCase()}/LICENSE`)}*/`;
}

const settings = {
  absWorkingDir: here,
  outdir,
  bundle: true,
  minify: true,
  target: TARGET,
  plugins: [scopeGameStyles],
  define: { OFFLINE: "false" },
  // esbuild cannot rewrite these, and would leave them to fail in the browser.
  logOverride: { "unsupported-regexp": "error" },
  banner: { js: await notice("Preact") },
  logLevel: "warning",
};

await build({
  ...settings,
  banner: { js: (await notice("Preact")) + (await notice("idb")) },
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
async function buildSingleFile(folder, name) {
  const { outputFiles } = await build({
    ...settings,
    entryPoints: [`${folder}/file.tsx`],
    write: false,
  });
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const parts = {
    icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(await read("src/icon.svg"))}" />`,
    style: `<style>${output(".css")}</style>`,
    script: `<script>${output(".js")}</script>`,
  };
  const shell = await read(`${folder}/file.html`);
  const page = shell.replace(/<!-- (icon|style|script) -->/g, (_, part) => parts[part]);
  await writeFile(resolve(outdir, name), page);
}

await buildSingleFile("src/games/waves/referee", "referee.html");
await buildSingleFile("src/pages/print", "print.html");

/** Writes the parts that `prismbox site` puts together. */
async function buildOffline(folder) {
  await rm(folder, { recursive: true, force: true });
  await build({
    ...settings,
    outdir: folder,
    define: { OFFLINE: "true" },
    banner: { js: "/*! The licences of the libraries in this file are in licences.html. */" },
    entryPoints: [
      { in: "src/offline/main.tsx", out: "app" },
      { in: "src/offline/python/worker.ts", out: "worker" },
      { in: "src/offline/app/serviceWorker.ts", out: "service-worker" },
    ],
  });
  const copy = (from, to) => cp(resolve(here, from), resolve(folder, to), { recursive: true });
  await copy("src/offline/static", ".");
  await copy("src/offline/icons", "page");
  for (const name of ["icon.svg", "icon-turn.svg", "referee.html"])
    await copy(resolve(outdir, name), `page/${name}`);
  const libraries = { Preact: "preact", Comlink: "comlink", idb: "idb", Workbox: "workbox-core" };
  for (const [title, name] of Object.entries(libraries))
    await copy(`node_modules/${name}/LICENSE`, `licences/${title}.txt`);
}

await buildOffline(resolve(python, "offline/page"));
