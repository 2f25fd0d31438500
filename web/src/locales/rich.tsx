/** Messages with markup in them, so that a sentence stays whole. */
import { type ComponentChildren, h, type VNode } from "preact";
import { t, type Values } from ".";

type Wrap = (children: ComponentChildren[]) => ComponentChildren;
type Parts = Record<string, Values[string] | VNode | Wrap>;

// It stands for a "<" in a value, which is never a tag.
const ESCAPED = "\uffff";
const TAG = /<(\/?)(\w+)(\/?)>/;
const ELEMENTS = ["b", "i", "em", "strong", "kbd", "code", "small"];

function escaped(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(escaped);
  return typeof value === "string" ? value.replaceAll("<", ESCAPED) : value;
}

/**
 * As `t`, but a value may be an element, and the message may have tags. `<b>` and its like stand
 * for themselves. Any other tag is a function among the values, which wraps its children.
 */
export function rich(english: string, parts: Parts = {}): ComponentChildren {
  const isElement = (value: unknown) => value && typeof value === "object" && "props" in value;
  const values = Object.entries(parts).map(([name, value]) => [
    name,
    isElement(value) ? `<${name}/>` : escaped(value),
  ]);
  const pieces = t(english, Object.fromEntries(values)).split(TAG);
  const open: ComponentChildren[][] = [[]];
  for (let at = 0; at < pieces.length; at += 4) {
    const [text, closes, name, isAlone] = pieces.slice(at, at + 4);
    if (text) open.at(-1)?.push(text.replaceAll(ESCAPED, "<"));
    if (!name) break;
    if (isAlone) open.at(-1)?.push(parts[name] as VNode);
    else if (!closes) open.push([]);
    else {
      const children = open.pop() ?? [];
      const wrap = parts[name] as Wrap | undefined;
      open.at(-1)?.push(wrap ? wrap(children) : ELEMENTS.includes(name) && h(name, {}, children));
    }
  }
  return open[0];
}
