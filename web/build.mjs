// Bundles the page into the folder given, which the server then serves.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { TARGET } from "./browsers.mjs";
import { scopeGameStyles } from "./scoping.mjs";

const here = import.meta.dirname;
const outdir = resolve(here, process.argv[2] ?? "../src/prismbox/server/page");
const read = (path) => readFile(resolve(here, path), "utf8");

const settings = {
  absWorkingDir: here,
  outdir,
  bundle: true,
  minify: true,
  target: TARGET,
  plugins: [scopeGameStyles],
  // esbuild cannot rewrite these, and would leave them to fail in the browser.
  logOverride: { "unsupported-regexp": "error" },
  // Preact's licence asks for its notice in every copy.
  banner: { js: `/*! Includes Preact.\n\n${await read("node_modules/preact/LICENSE")}*/` },
  logLevel: "warning",
};

await build({
  ...settings,
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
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
