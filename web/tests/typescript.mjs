// Lets Node import the page's source, which has JSX and imports with no file extension.
import { existsSync, readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { inEnglish } from "./english.mjs";

const TYPESCRIPT = /\.tsx?$/;
const ENDINGS = [".ts", ".tsx", "/index.ts", "/index.tsx"];

registerHooks({
  resolve(specifier, context, next) {
    if (!TYPESCRIPT.test(context.parentURL) || !specifier.startsWith(".")) return next(specifier);
    const ending = ENDINGS.find((each) => existsSync(new URL(specifier + each, context.parentURL)));
    return next(specifier + (ending ?? ""));
  },
  load(url, context, next) {
    if (!TYPESCRIPT.test(url)) return next(url, context);
    const options = { loader: "tsx", jsx: "automatic", jsxImportSource: "preact" };
    const path = fileURLToPath(url);
    const source = inEnglish(path) ?? transformSync(readFileSync(path, "utf8"), options).code;
    return { format: "module", source, shortCircuit: true };
  },
});
