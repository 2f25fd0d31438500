/**
 * Keeps the page up to date under a browser's translator, which swaps text nodes for `font`
 * elements. Preact would go on writing to the nodes that are gone. So they are put back for each
 * render, and the translation returns wherever that render changed nothing.
 */
import { options } from "preact";

/** The children that Preact gave each element that has been translated. */
const originals = new Map<Node, Node[]>();

function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}

function noteTranslations(records: MutationRecord[]): void {
  const parents = records.filter((each) => [...each.addedNodes].some(isFont));
  for (const { target } of parents) {
    if (originals.has(target) || isFont(target)) continue;
    let children: Node[] = [...target.childNodes];
    // Undoes the changes, from the last to the first.
    for (const record of records.filter((each) => each.target === target).reverse()) {
      const added: Node[] = [...record.addedNodes];
      children = children.filter((child) => !added.includes(child));
      const at = children.indexOf(record.previousSibling as Node) + 1;
      children.splice(at, 0, ...record.removedNodes);
    }
    originals.set(target, children);
  }
}

/** It moves no node that is in its place, since that would lose the focus. */
function setChildren(parent: Node, children: Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  for (const [at, child] of children.entries()) {
    const there = parent.childNodes[at] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  }
}

export function allowTranslation(root: Element): void {
  const observer = new MutationObserver(noteTranslations);
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteTranslations(observer.takeRecords());
      const translated = [...originals].map(([parent, children]) => {
        const shown: Node[] = [...parent.childNodes];
        // A `font` that holds the original text is left empty by this.
        const isSpoilt = children.some((child) => isFont(child.parentNode ?? root));
        setChildren(parent, children);
        return { parent, shown, isSpoilt };
      });
      observer.takeRecords();
      render();
      const records = observer.takeRecords();
      const changed = records.map((each) =>
        each.type === "childList" ? each.target : each.target.parentNode,
      );
      for (const { parent, shown, isSpoilt } of translated) {
        if (isSpoilt || changed.includes(parent) || !parent.isConnected) originals.delete(parent);
        else setChildren(parent, shown);
      }
      observer.takeRecords();
    });
}
