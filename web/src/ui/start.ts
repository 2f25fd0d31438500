import { type ComponentChildren, render } from "preact";
import { t } from "../locales";
import { allowTranslation } from "./access/translator";
import { markVerbatimText } from "./access/verbatim";
import { preventDoubleTaps } from "./controls/doubleTaps";
import { watchHistory } from "./history";

/** Draws a page, with what every page needs of the browser. */
export function start(page: ComponentChildren): void {
  markVerbatimText();
  const root = document.getElementById("app") as HTMLElement;
  document.getElementById("spoken")?.setAttribute("aria-label", t("Spoken moves"));
  preventDoubleTaps();
  watchHistory();
  root.replaceChildren();
  allowTranslation(root);
  render(page, root);
}
