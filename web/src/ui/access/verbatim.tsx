/** Has a browser's translator leave names, labels and cells alone, wherever they are drawn. */
import { type ComponentChildren, Fragment, options, type VNode } from "preact";
import { hasMarks, markedParts, unmarked } from "../../locales/marks";

/** These take no markup. A drawing has no room for other words either. */
const DRAWN_TEXT = ["text", "tspan"];
const TEXT_ONLY = [...DRAWN_TEXT, "title", "option", "textarea"];

function withSpans(text: string): ComponentChildren {
  const parts = markedParts(text).flatMap<ComponentChildren>((part, at) =>
    at % 2 ? (
      <span class="words" translate={false}>
        {part}
      </span>
    ) : (
      part || []
    ),
  );
  // One element, so that a flex box does not set the parts apart.
  return parts.length > 1 ? <span class="words">{parts}</span> : parts;
}

function replaced(child: unknown, replace: (text: string) => unknown): unknown {
  if (Array.isArray(child)) return child.map((each) => replaced(each, replace));
  return hasMarks(child) ? replace(child) : child;
}

/** It sees what is put inside a tag, so a component must not return marked text bare. */
export function markVerbatimText(): void {
  options.vnode = ({ type, props }: VNode<Record<string, unknown>>) => {
    if (typeof type !== "string" && type !== Fragment) return;
    // A right-to-left name keeps its marks inside its span.
    if (props.class === "words") return;
    for (const name in props) {
      const takesMarkup = name === "children" && !TEXT_ONLY.includes(type as string);
      props[name] = replaced(props[name], takesMarkup ? withSpans : unmarked);
    }
    if (DRAWN_TEXT.includes(type as string)) props.translate = "no";
  };
}
