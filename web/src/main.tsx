/** Starts the page that a server serves. */
import { showApp } from "./pages/App";
import { setTransport } from "./transport";
import { httpTransport } from "./transport/http";
import { wordFaults } from "./ui/database";
import { migrateStorage } from "./ui/storage";
import { STORAGE_FAULTS } from "./ui/storageFaults";

import "./styles.css";

migrateStorage();
wordFaults(STORAGE_FAULTS);
setTransport(httpTransport);
showApp();
