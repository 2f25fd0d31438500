/**
 * Ignores accidental double taps, whose second tap may land on a control that has just appeared.
 * For a moment after each tap, an invisible element (the shield) covers the place where it fell.
 */
import { readStored, removeStored, writeStored } from "../storage";

const SHIELD_MS = 1000;
/** How far the shield reaches from the tap, in pixels: inside the control, and past its edge. */
const [WITHIN, BEYOND] = [64, 12];
const CONTROLS = "a, button, label, summary, [role=button]";
/** These take quick taps on purpose. None of them moves, shows a secret or plays a move. */
const REPEATABLE = ".repeatable, select, textarea, input:not([type=checkbox], [type=radio])";

export const SHIELD = "tap-shield";

const STORAGE_KEY = "shield";

type Area = Partial<CSSStyleDeclaration>;

const NOWHERE: Area = { display: "none" };
let area = NOWHERE;
let [endsAt, timer] = [0, 0];

/** Moves a shield over the last tap. A modal dialog covers the page's shield, so it has its own. */
export function placeShield(shield: HTMLElement | null): void {
  if (!shield) return;
  Object.assign(shield.style, area);
  // A phone moves a tap to the nearest element with a click handler, so the shield needs one.
  shield.onclick = () => {};
}

function isOnShield({ target }: Event): boolean {
  return target instanceof Element && target.classList.contains(SHIELD);
}

function setArea(now: Area, until = 0): void {
  [area, endsAt] = [now, until];
  for (const shield of document.querySelectorAll<HTMLElement>(`.${SHIELD}`)) placeShield(shield);
  clearTimeout(timer);
  if (until) timer = setTimeout(() => setArea(NOWHERE), Math.min(until - Date.now(), SHIELD_MS));
}

function span(at: number, from: number, to: number): [start: string, size: string] {
  const start = Math.min(Math.max(from, at - WITHIN), at - BEYOND);
  const end = Math.max(Math.min(to, at + WITHIN), at + BEYOND);
  return [`${start}px`, `${end - start}px`];
}

function shieldTap(tap: MouseEvent): void {
  // A click that came from the keyboard has no position.
  if (!tap.detail || isOnShield(tap)) return;
  const target = tap.target as Element;
  // A dialog is the target of a tap on its backdrop, which fills the window.
  const box = target.matches("dialog")
    ? new DOMRect(0, 0, innerWidth, innerHeight)
    : target.closest(CONTROLS)?.getBoundingClientRect();
  if (!box || target.closest(REPEATABLE)) setArea(NOWHERE);
  else {
    const [left, width] = span(tap.clientX, box.left, box.right);
    const [top, height] = span(tap.clientY, box.top, box.bottom);
    setArea({ display: "block", left, top, width, height }, Date.now() + SHIELD_MS);
  }
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function preventDoubleTaps(): void {
  document.body.append(Object.assign(document.createElement("div"), { className: SHIELD }));
  addEventListener("click", shieldTap, { capture: true });
  // A tap on the shield must not take the focus, or clear a message.
  const swallow = (event: Event) => isOnShield(event) && cancel(event);
  for (const type of ["pointerdown", "mousedown"]) addEventListener(type, swallow, true);
  // A key that is held down would press a control over and over.
  const ignoreHeld = (event: KeyboardEvent) => {
    const isPress = event.repeat && event.key === "Enter";
    if (isPress && !(event.target as Element).closest(REPEATABLE)) cancel(event);
  };
  addEventListener("keydown", ignoreHeld, true);
  // The first tap may have been on a link that loads another of our pages.
  addEventListener("pagehide", () => endsAt && writeStored(STORAGE_KEY, [area, endsAt]));
  setArea(
    ...readStored<[Area, number]>(STORAGE_KEY, [NOWHERE, 0], ([, until]) => until > Date.now()),
  );
  removeStored(STORAGE_KEY);
}
