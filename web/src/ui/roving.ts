import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusOn } from "./focus";

export const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** How much further a piece seems for being off to one side. */
const SIDEWAYS = 2.5;

/** Handlers that make an element one stop for Tab. The arrow keys move among its `.roving` parts. */
export function useRoving(ref: RefObject<Element | null>) {
  const visited = useRef<Element | null>(null);
  const pieces = () => [...(ref.current?.querySelectorAll(".roving") ?? [])];

  const markTheStop = () => {
    const all = pieces();
    const stop = all.find((each) => each === visited.current) ?? all.find(isLit) ?? all[0];
    for (const each of all) {
      const index = each === stop ? "0" : "-1";
      if (each.getAttribute("tabindex") !== index) each.setAttribute("tabindex", index);
    }
  };
  useLayoutEffect(markTheStop);

  const onFocusIn = ({ target }: FocusEvent) => {
    if (!(target as Element).classList.contains("roving")) return;
    visited.current = target as Element;
    markTheStop();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = event.target as Element;
    const [arrow, page] = [ARROWS[event.key], PAGES[event.key]];
    if (arrow) focusOn(nearest(from, pieces(), arrow));
    else if (page) focusOn(nextLit(from, pieces(), page));
    else if (event.key === "Escape" && !from.closest("dialog")) focusOn(mainButton());
    else return;
    event.preventDefault();
  };
  return { onFocusIn, onKeyDown };
}

function isLit(piece: Element): boolean {
  return piece.classList.contains("lit");
}

function middleOf(piece: Element): [number, number] {
  const { x, y, width, height } = (piece.firstElementChild ?? piece).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(from: Element, all: Element[], [dx, dy]: [number, number]): Element | undefined {
  const [x, y] = middleOf(from);
  const ahead = all.flatMap((piece) => {
    const [toX, toY] = middleOf(piece);
    const along = (toX - x) * dx + (toY - y) * dy;
    const across = Math.abs((toX - x) * dy + (toY - y) * dx);
    return along > 2 ? [{ piece, distance: Math.round(along + SIDEWAYS * across) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.piece;
}

function nextLit(from: Element, all: Element[], step: number): Element | undefined {
  const ordered = step > 0 ? all : [...all].reverse();
  const at = ordered.indexOf(from) + 1;
  return [...ordered.slice(at), ...ordered.slice(0, at)].find(isLit);
}

function mainButton(): Element | null {
  return document.querySelector(".dock .primary") ?? document.querySelector(".dock .button");
}
