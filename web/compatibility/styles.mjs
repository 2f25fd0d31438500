/** Finds the features that a style sheet uses, once esbuild has rewritten what it can. */
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { TARGET } from "../browsers.mjs";
import { entryOf } from "./support.mjs";

const PREFIX = /^-(webkit|moz)-/;
const UNITS = [
  [/^d(v[whib]|vmin|vmax)$/, "viewport_percentage_units_dynamic"],
  [/^l(v[whib]|vmin|vmax)$/, "viewport_percentage_units_large"],
  [/^s(v[whib]|vmin|vmax)$/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];
// Functions are filed under the type that they give.
const TYPES = ["", ...Object.keys(entryOf("css.types")).map((type) => `${type}.`)];

export function featuresOfStyles(source) {
  const tree = parse(transformSync(source, { loader: "css", target: TARGET }).code, {
    parseCustomProperty: true,
  });
  const features = [];
  walk(tree, function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const prefixes = declaration ? prefixesOf(declaration, this.block) : [];
    features.push(...pathsOf(node, this.atrule, declaration).map((path) => ({ path, prefixes })));
  });
  return features;
}

function prefixesOf({ property }, block) {
  const written = block?.children.toArray().map((each) => each.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) =>
    written.includes(prefix + property.replace(PREFIX, "")),
  );
}

function pathsOf(node, atrule, declaration) {
  const name = declaration?.property.replace(PREFIX, "");
  const property = `css.properties.${entryOf(`css.properties.${name}`) ? name : declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [property, `css.at-rules.${atrule?.name}.${name}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Function":
      return [`${property}.${node.name}`, ...TYPES.map((type) => `css.types.${type}${node.name}`)];
    case "Dimension":
      return [`css.types.length.${UNITS.find(([like]) => like.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}
