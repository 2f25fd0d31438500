/** Words for a screen reader, in a live region that stays in the page whatever it shows. */

const LINES_KEPT = 12;

export function speak(text: string): void {
  // A modal dialog silences all that is outside it, so each has a region of its own.
  const dialog =
    document.activeElement?.closest("dialog") ?? document.querySelector("dialog[open]");
  const region = dialog?.querySelector(":scope > .spoken") ?? document.getElementById("spoken");
  if (!region || !text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** What was said may be a secret, and the device is about to change hands. */
export function hush(): void {
  document.getElementById("spoken")?.replaceChildren();
}
