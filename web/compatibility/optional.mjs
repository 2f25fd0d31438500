/** The features that some of the oldest browsers lack, and that the page works without. */
import { basename } from "node:path";

const ANYWHERE = [
  // Each suits one kind of device, or styles one engine's own control.
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.cursor",
  "css.properties.resize",
  "css.properties.text-size-adjust",
  "css.selectors.-moz-progress-bar",
  "css.selectors.-webkit-progress-bar",
  "css.selectors.-webkit-progress-value",
  "html.global_attributes.autocapitalize",
  // A browser that lacks the first has no forced colours, and one that lacks the second shows a bar.
  "css.properties.forced-color-adjust",
  "css.properties.scrollbar-width",
  // The next font is used, a field keeps its usual size, and lines break as usual.
  "css.properties.font-family.ui-monospace",
  "css.properties.field-sizing",
  "css.properties.text-wrap",
];

const BY_FILE = {
  // These check that the feature is there before they use it.
  "Referee.tsx": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  "sound.ts": ["api.Navigator.userActivation", "api.UserActivation"],
  "notifications.tsx": ["api.Notification", "api.ServiceWorkerRegistration"],
  // Only a browser that has notifications loads it.
  "notifier.ts": ["api.Notification"],
  // `python.ts` checks for it, and says which browsers can run the offline edition's Python.
  "bytes.ts": ["api.DecompressionStream"],
  // The tests show that these two print well without it.
  "print.css": ["css.at-rules.page"],
  "sheets.css": ["css.at-rules.page"],
};

export const isOptional = (path, file) =>
  [...ANYWHERE, ...(BY_FILE[basename(file)] ?? [])].some((each) =>
    `${path}.`.startsWith(`${each}.`),
  );
