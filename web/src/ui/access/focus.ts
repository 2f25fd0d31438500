/** Moves a keyboard player's focus about a board, and keeps their place when an element goes. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", () => (usesKeys = false), true);

export function isUsingKeys(): boolean {
  return usesKeys;
}

export function focusOn(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement || element instanceof SVGElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Focuses the target, an element or a selector, if a keyboard player has lost the focus. */
export function restoreFocus(target: Element | string): void {
  if (usesKeys && document.activeElement === document.body)
    focusOn(typeof target === "string" ? document.querySelector(target) : target);
}

export const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** How much more a sideways distance counts, when an arrow key looks for the nearest piece. */
const SIDEWAYS_WEIGHT = 2.5;

/**
 * Returns the handlers that make a board one stop for Tab (a roving tabindex). The arrow keys move
 * among its `.roving` elements, and Page Up and Page Down among those that are also `.lit`.
 */
export function useRoving(ref: RefObject<Element | null>) {
  const visited = useRef<Element | null>(null);
  const pieces = () => [...(ref.current?.querySelectorAll(".roving") ?? [])];

  const setTabStop = () => {
    const all = pieces();
    const stop = all.find((each) => each === visited.current) ?? all.find(isLit) ?? all[0];
    for (const each of all) {
      const index = each === stop ? "0" : "-1";
      if (each.getAttribute("tabindex") !== index) each.setAttribute("tabindex", index);
    }
  };
  useLayoutEffect(setTabStop);

  const onFocusIn = ({ target }: FocusEvent) => {
    if (!(target as Element).classList.contains("roving")) return;
    visited.current = target as Element;
    setTabStop();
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
    return along > 2 ? [{ piece, distance: Math.round(along + SIDEWAYS_WEIGHT * across) }] : [];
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
