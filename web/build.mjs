// Bundles the page into the folder given, which the server then serves.
import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/index.html", out: "index" },
    { in: "src/icon.svg", out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: process.argv[2] ?? "../src/prismbox/server/page",
  bundle: true,
  minify: true,
  target: ["chrome108", "firefox110", "safari16"],
  // Preact's licence asks for its notice in every copy.
  banner: { js: "/*! Includes Preact: MIT licence, (c) 2015-present Jason Miller. */" },
  logLevel: "warning",
});
