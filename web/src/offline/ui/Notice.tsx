import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/controls";
import { saveUnsaved } from "../../ui/storage";
import { FIRST_FILES } from "../site";
import { useStatus } from "../status";
import { CUT, GONE, Progress } from "./Progress";

const CHECK_EVERY = 2000;
const STALLED = t(
  "The browser's storage is not answering. Close prismbox's other tabs, or reload.",
);
const UNSAVED = t(
  "This browser's storage is full or blocked. Notes and settings last only until you leave.",
);

/** Says, over any page, what the player is waiting for or what has gone wrong. */
export function Notice() {
  const message = useMessage();
  return (
    <div class="notices" role="status">
      {message && <div class="notice">{message}</div>}
    </div>
  );
}

function useMessage(): ComponentChildren {
  const status = useStatus();
  const { wanted, download, startWaits, jobWaits } = status;
  const [isSaved, setSaved] = useState(true);
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => {
    const checking = setInterval(() => setSaved(saveUnsaved()), CHECK_EVERY);
    return () => clearInterval(checking);
  }, []);

  if (wanted.size && (startWaits || jobWaits)) {
    if (download === "cut") return <span class="warning">{CUT}</span>;
    if (download === "gone")
      return withButton(GONE, t("[the page] Reload"), () => location.reload());
    const isFirst = FIRST_FILES.some((name) => wanted.has(name));
    const files = isFirst ? FIRST_FILES : [...wanted];
    // A file that is only being read from the cache has no progress to show.
    if (files.some((name) => status.downloading.has(name)))
      return (
        <Progress of={files}>
          {isFirst ? t("Downloading the games…") : t("Downloading the rest…")}
        </Progress>
      );
  }
  if (startWaits && status.hasRestarted)
    return (
      <span class="loading">
        {t("The games stopped, and are starting again. Nothing is lost.")}
      </span>
    );
  if (startWaits) return <span class="loading">{t("Starting the games…")}</span>;
  if (status.storageStalls) return <span class="warning">{STALLED}</span>;
  // Anywhere else, the page shows the same words as the reason for a refusal.
  if (status.storageFault && status.openTables)
    return <span class="warning">{status.storageFault}</span>;
  return !isSaved && !isDismissed && withButton(UNSAVED, t("OK"), () => setDismissed(true));
}

function withButton(warning: string, label: string, onTap: () => void) {
  return (
    <>
      <span class="warning">{warning}</span>
      <Button kind="button small" onTap={onTap}>
        {label}
      </Button>
    </>
  );
}
