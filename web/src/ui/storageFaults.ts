import { t } from "../locales";
import type { FaultWords } from "./database";

/** Why IndexedDB failed, by the error's name. A worker has no catalogue, so it is given these. */
export const STORAGE_FAULTS: FaultWords = {
  QuotaExceededError: t("This device's storage is full. Free some space, and play goes on."),
  SecurityError: t(
    "This browser blocks the site's storage, so games cannot be saved. Allow its cookies and site data.",
  ),
  VersionError: t("A newer prismbox has saved games here. Close its other tabs, and reload."),
  other: t("The browser cannot use its storage just now. It may be full, or blocked."),
};
