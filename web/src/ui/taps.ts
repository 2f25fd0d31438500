/**
 * A tap that was meant once often comes twice, and by then another control may lie under the
 * finger. So for a moment after each tap, an unseen shield covers the place where it fell.
 */
import "./taps.css";
import { forgetAll, keep, recall } from "./kept";

const SHIELDED_FOR = 1000;
/** In pixels: how far a second tap may stray within the control, and beyond its edge. */
const [WITHIN, BEYOND] = [64, 12];
const CONTROLS = "a, button, label, summary, [role=button]";
/** Quick taps are meant here. Each stays where it is, and neither shows nor spends anything. */
const REPEATABLE = ".repeatable, select, textarea, input:not([type=checkbox], [type=radio])";

export const SHIELD = "tap-shield";

const KEY = "shield";

type Area = Partial<CSSStyleDeclaration>;

const NOWHERE: Area = { display: "none" };
let area = NOWHERE;
let [liftsAt, lifting] = [0, 0];

/** A modal dialog lies above the page's shield, so each has one of its own. */
export function placeShield(shield: HTMLElement | null): void {
  if (!shield) return;
  Object.assign(shield.style, area);
  // A phone moves a tap to the nearest thing that listens for one, so the shield must listen.
  shield.onclick = () => {};
}

function isOnShield({ target }: Event): boolean {
  return target instanceof Element && target.classList.contains(SHIELD);
}

function cover(now: Area, until = 0): void {
  [area, liftsAt] = [now, until];
  for (const shield of document.querySelectorAll<HTMLElement>(`.${SHIELD}`)) placeShield(shield);
  clearTimeout(lifting);
  if (until) lifting = setTimeout(() => cover(NOWHERE), Math.min(until - Date.now(), SHIELDED_FOR));
}

function span(at: number, from: number, to: number): [start: string, size: string] {
  const start = Math.min(Math.max(from, at - WITHIN), at - BEYOND);
  const end = Math.max(Math.min(to, at + WITHIN), at + BEYOND);
  return [`${start}px`, `${end - start}px`];
}

function shield(tap: MouseEvent): void {
  // A key makes a click too, which has no place.
  if (!tap.detail || isOnShield(tap)) return;
  const target = tap.target as Element;
  // A dialog is the target of a tap on its backdrop, which fills the window.
  const box = target.matches("dialog")
    ? new DOMRect(0, 0, innerWidth, innerHeight)
    : target.closest(CONTROLS)?.getBoundingClientRect();
  if (!box || target.closest(REPEATABLE)) cover(NOWHERE);
  else {
    const [left, width] = span(tap.clientX, box.left, box.right);
    const [top, height] = span(tap.clientY, box.top, box.bottom);
    cover({ display: "block", left, top, width, height }, Date.now() + SHIELDED_FOR);
  }
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function shieldTaps(): void {
  document.body.append(Object.assign(document.createElement("div"), { className: SHIELD }));
  addEventListener("click", shield, { capture: true });
  // A tap on the shield takes no focus, and clears no message.
  const swallow = (event: Event) => isOnShield(event) && drop(event);
  for (const type of ["pointerdown", "mousedown"]) addEventListener(type, swallow, true);
  // A key that is held down would press a control over and over.
  const ignoreHeld = (event: KeyboardEvent) => {
    const isPress = event.repeat && event.key === "Enter";
    if (isPress && !(event.target as Element).closest(REPEATABLE)) drop(event);
  };
  addEventListener("keydown", ignoreHeld, true);
  // The first tap may have been on a link to another of our pages.
  addEventListener("pagehide", () => liftsAt && keep(KEY, [area, liftsAt]));
  cover(...recall<[Area, number]>(KEY, [NOWHERE, 0], ([, until]) => until > Date.now()));
  forgetAll(KEY);
}
