// Writes a script after which a global holds what some modules export, for tests/bundling.py.
import { build } from "esbuild";
import { inEnglish } from "./english.mjs";

const [outfile, globalName, resolveDir, ...modules] = process.argv.slice(2);
const contents = modules.map((name) => `export * from "./${name}";`).join("");
const english = {
  name: "english",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      const script = inEnglish(path);
      return script ? { contents: script } : null;
    }),
};
await build({
  stdin: { contents, resolveDir },
  bundle: true,
  globalName,
  outfile,
  plugins: [english],
});
