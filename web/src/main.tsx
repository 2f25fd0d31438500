/** Starts the page that a server serves. */
import { showApp } from "./pages/App";
import { setTransport } from "./transport";
import { httpTransport } from "./transport/http";
import { migrateStorage } from "./ui/storage";

import "./styles.css";

migrateStorage();
setTransport(httpTransport);
showApp();
