import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { shieldTaps } from "./ui/taps";

shieldTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
