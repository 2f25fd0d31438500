/** Finds the messages in the page's source: the first argument of each `t` and `rich`. */
import { globSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { transformSync } from "esbuild";

export const WEB = resolve(import.meta.dirname, "..");

const CALLS = ["t", "rich"];
const IMPORTS = /from "[./]+\/locales(\/rich)?"/;

function englishOf(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  // A long message may run over several lines.
  if (node?.type === "TemplateLiteral" && !node.expressions.length)
    return node.quasis[0].value.cooked.replace(/\s*\n\s*/g, " ");
}

/** Returns the names of the values that a call gives, or null if they are not written out. */
function namesOf(node) {
  const names = node ? node.properties?.map(({ key }) => key?.name) : [];
  return names?.every(Boolean) ? names : null;
}

/** Returns a file as JavaScript, with the place of each message in that. */
function scan(path, source) {
  const options = { loader: "tsx", jsx: "automatic", jsxImportSource: "preact" };
  const { code } = transformSync(source, options);
  const file = `web/${relative(WEB, path).replaceAll("\\", "/")}`;
  const calls = [];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    CallExpression({ callee, arguments: [first, second], start, end }) {
      if (!CALLS.includes(callee.name)) return;
      const english = englishOf(first);
      if (!english) throw new Error(`${file}: ${code.slice(start, end)} has no literal message.`);
      const [names, isRich] = [namesOf(second), callee.name === "rich"];
      calls.push({ english, file, names, isRich, first, second });
    },
  });
  return { code, calls: calls.sort((a, b) => a.first.start - b.first.start) };
}

/** Each change is a start, an end, and what to put between them. */
export function changed(text, changes) {
  const put = (so, [start, end, now]) => so.slice(0, start) + now + so.slice(end);
  return changes.toSorted(([a], [b]) => a - b).reduceRight(put, text);
}

/** Returns the changes that turn a call's `{ a, b: c }` into `[a, c]`, or else number its keys. */
function byPlace({ names, second: { start, end, properties } }, order) {
  const isInOrder = String(names) === String(order);
  const keys = properties.map(({ key, value }) => [
    key.start,
    value.start,
    isInOrder ? "" : `${order.indexOf(key.name)}:`,
  ]);
  return isInOrder ? [[start, start + 1, "["], ...keys, [end - 1, end, "]"]] : keys;
}

/**
 * The page's messages. In a script, each is its number, and its values go by their places. English
 * and names would otherwise be downloaded twice: there, and in the catalogue.
 */
export class Sources {
  files = new Map();
  /** By their English: each one's `number`, and the `order` of its values, unless `rich` has it. */
  messages = new Map();

  constructor() {
    for (const name of globSync("src/**/*.{ts,tsx}", { cwd: WEB }).sort()) {
      const path = resolve(WEB, name);
      const source = readFileSync(path, "utf8");
      if (IMPORTS.test(source)) this.files.set(path, scan(path, source));
    }
    for (const [english, calls] of Map.groupBy(this.calls(), (each) => each.english)) {
      const order = calls.every(({ names, isRich }) => names && !isRich) ? calls[0].names : null;
      this.messages.set(english, { english, order, number: this.messages.size });
    }
  }

  calls(paths = [...this.files.keys()]) {
    return paths.flatMap((path) => this.files.get(path)?.calls ?? []);
  }

  /** Returns a file as JavaScript with numbers in place of its messages, if it has any. */
  numbered(path) {
    const { code, calls = [] } = this.files.get(path) ?? {};
    const changes = calls.flatMap((call) => {
      const { number, order } = this.messages.get(call.english);
      const values = order && call.second ? byPlace(call, order) : [];
      return [[call.first.start, call.first.end, number], ...values];
    });
    return changed(code, changes);
  }

  /** The esbuild plugin. */
  plugin = {
    name: "number-messages",
    setup: (build) =>
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        this.files.has(path) ? { contents: this.numbered(path), loader: "js" } : null,
      ),
  };
}
