// Fails if the page uses a feature that one of its oldest browsers lacks. It takes a project's
// folder, by default the page's own. esbuild sees to the syntax of scripts.
import { globSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isOptional } from "./optional.mjs";
import { featuresOfScripts } from "./scripts.mjs";
import { featuresOfStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

const project = resolve(process.argv[2] ?? resolve(import.meta.dirname, ".."));
const filesLike = (pattern) =>
  globSync(pattern, { cwd: project }).map((file) => resolve(project, file));
const [styles, scripts] = [filesLike("src/**/*.css"), filesLike("src/**/*.{ts,tsx}")];
const features = [
  ...styles.map((file) => featuresOfStyles(readFileSync(file, "utf8"))),
  ...featuresOfScripts(resolve(project, "tsconfig.json"), scripts),
];

const faults = new Set();
[...styles, ...scripts].forEach((file, at) => {
  for (const { path, prefixes } of features[at]) {
    const browsers = isOptional(path, file) ? [] : lacking(path, prefixes);
    if (browsers.length)
      faults.add(`${relative(project, file)}: ${path} needs ${browsers.join(", ")}`);
  }
});
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
