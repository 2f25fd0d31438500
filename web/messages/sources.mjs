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
      calls.push({ english, file, names, isRich, start: first.start, end: first.end });
    },
  });
  return { code, calls: calls.sort((a, b) => a.start - b.start) };
}

/** The page's messages, each with a number that is the same in every script and language. */
export class Sources {
  files = new Map();
  numbers = new Map();

  constructor() {
    for (const name of globSync("src/**/*.{ts,tsx}", { cwd: WEB }).sort()) {
      const path = resolve(WEB, name);
      const source = readFileSync(path, "utf8");
      if (IMPORTS.test(source)) this.files.set(path, scan(path, source));
    }
    for (const { english } of this.calls())
      if (!this.numbers.has(english)) this.numbers.set(english, this.numbers.size);
  }

  calls(paths = [...this.files.keys()]) {
    return paths.flatMap((path) => this.files.get(path)?.calls ?? []);
  }

  /** Returns a file as JavaScript with numbers in place of its messages, if it has any. */
  numbered(path) {
    const { code, calls = [] } = this.files.get(path) ?? {};
    const put = (text, { english, start, end }) =>
      text.slice(0, start) + this.numbers.get(english) + text.slice(end);
    return calls.reduceRight(put, code);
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
