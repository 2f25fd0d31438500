/** A keyboard player's place, when the thing that they were on leaves the page. */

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

export function catchFocus(target: Element | string): void {
  if (usesKeys && document.activeElement === document.body)
    focusOn(typeof target === "string" ? document.querySelector(target) : target);
}
