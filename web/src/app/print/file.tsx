/** The start of the file that `prismbox print` writes, with its kit inside it. */
import "../../ui/base.css";
import { render } from "preact";
import type { Kit } from "../server.gen";
import { PrintKit } from "./PrintKit";

const root = document.getElementById("app");
const data = document.getElementById("kit")?.textContent;
if (root && data) {
  const kit: Kit = JSON.parse(data);
  document.title = `${kit.game.title}, to print and play · prismbox`;
  root.replaceChildren();
  render(<PrintKit kit={kit} />, root);
}
