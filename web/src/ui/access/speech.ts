/** Sends text to a screen reader, through a live region that every page has. */
import { markedParts } from "../../locales/marks";

const LINES_KEPT = 12;

/** A browser's translator leaves its names and labels alone, as it does those that are drawn. */
function lineOf(text: string): HTMLElement {
  const kept = (textContent: string) =>
    Object.assign(document.createElement("span"), { textContent, translate: false });
  const line = document.createElement("p");
  line.append(...markedParts(text).map((part, at) => (at % 2 ? kept(part) : part)));
  return line;
}

export function speak(text: string): void {
  // A modal dialog silences all that is outside it, so each has a region of its own.
  const dialog =
    document.activeElement?.closest("dialog") ?? document.querySelector("dialog[open]");
  const region = dialog?.querySelector(":scope > .spoken") ?? document.getElementById("spoken");
  if (!region || !text) return;
  region.append(lineOf(text));
  while (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** Removes what was spoken, which may be a secret, before the device changes hands. */
export function clearSpeech(): void {
  document.getElementById("spoken")?.replaceChildren();
}
