/** Sends text to a screen reader, through a live region that every page has. */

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

/** Removes what was spoken, which may be a secret, before the device changes hands. */
export function clearSpeech(): void {
  document.getElementById("spoken")?.replaceChildren();
}
