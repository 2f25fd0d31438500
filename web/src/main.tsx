import { render } from "preact";
import { updateTab } from "./app/Page";
import { App } from "./pages/App";
import { preventDoubleTaps } from "./ui/controls/doubleTaps";

import "./styles.css";

// The icon's relative link must become absolute before the router changes the address.
updateTab();
preventDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
