/**
 * Keeps each game's style sheets from reaching any other markup. The rules in `src/games/NAME`
 * apply only inside an element with `data-ui="NAME"`, which `GameScope` draws.
 */
import { readFile } from "node:fs/promises";
import { generate, parse, walk } from "css-tree";

const GAME_SHEET = /[\\/]web[\\/]src[\\/]games[\\/]([^\\/]+)[\\/].*\.css$/;

/** Returns the style sheet with every selector scoped. `:where` adds no specificity. */
export function scoped(css, name) {
  const scope = `[data-ui="${name}"]`;
  // The root is outside every scope, so a game may style it only when the whole page is its own.
  const scopeOne = (selector) =>
    selector.startsWith(":root")
      ? selector.replace(":root", `:root:where(:has(#app > ${scope}))`)
      : `:where(${scope}) ${selector}`;
  const sheet = parse(css, { parseValue: false, parseAtrulePrelude: false });
  walk(sheet, (node) => {
    if (node.type === "Atrule" && node.name === "keyframes") return walk.skip;
    if (node.type !== "Rule") return;
    const selectors = node.prelude.children.toArray().map((each) => scopeOne(generate(each)));
    node.prelude = { type: "Raw", value: selectors.join() };
    return walk.skip;
  });
  return generate(sheet);
}

/** The esbuild plugin. */
export const scopeGameStyles = {
  name: "scope-game-styles",
  setup(build) {
    build.onLoad({ filter: GAME_SHEET }, async ({ path }) => ({
      contents: scoped(await readFile(path, "utf8"), GAME_SHEET.exec(path)[1]),
      loader: "css",
    }));
  },
};
