import { type ComponentChildren, render } from "preact";
import { allowTranslation } from "./access/translator";
import { preventDoubleTaps } from "./controls/doubleTaps";
import { watchHistory } from "./history";

/** Draws a page, with what every page needs of the browser. */
export function start(page: ComponentChildren): void {
  const root = document.getElementById("app") as HTMLElement;
  preventDoubleTaps();
  watchHistory();
  root.replaceChildren();
  allowTranslation(root);
  render(page, root);
}
