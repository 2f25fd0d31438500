/** The entry point of the single file that `prismbox print` writes. Its data is in the file. */
import "../../ui/base.css";
import "../../ui/controls/controls.css";
import "./sheets.css";
import { render } from "preact";
import { parseReply, t } from "../../locales";
import type { PrintData } from "../../transport/calls.gen";
import { markVerbatimText } from "../../ui/access/verbatim";
import { PrintView } from "./Sheets";

const root = document.getElementById("app");
const json = document.getElementById("print-data")?.textContent;
if (root && json) {
  const data = parseReply<PrintData>(json);
  markVerbatimText();
  document.title = `${t("{title}, to print and play", { title: data.game.title })} · prismbox`;
  root.replaceChildren();
  render(<PrintView data={data} />, root);
}
