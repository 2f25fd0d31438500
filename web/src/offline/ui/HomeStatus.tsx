import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { Button } from "../../ui/controls";
import { applyUpdate, needsInstallHint } from "../app/install";
import { FIRST_FILES, LATE_FILES } from "../site";
import { useStatus } from "../status";
import { CUT, GONE, Progress } from "./Progress";

const ALL_FILES = [...FIRST_FILES, ...LATE_FILES];
const NO_ROOM = t("This device has no room to keep the games for offline play. Free some space.");
const UNSUPPORTED = isSecureContext
  ? t("This browser will not keep the games for offline play. It may block the site's storage.")
  : t("Offline play needs an address that starts with https.");

/** Says whether the site will open with no network, and offers the home screen or an update. */
export function HomeStatus() {
  const { offline, download, hasUpdate, install, startWaits } = useStatus();
  const [ask, refusal] = useAsking();
  const update = () =>
    ask(async () => {
      if (!(await applyUpdate())) throw new Error(t("Close prismbox's other tabs, and try again."));
    });
  const state = () => {
    if (offline === "unknown") return null;
    if (offline === "unsupported") return UNSUPPORTED;
    if (offline === "no room") return <span class="warning">{NO_ROOM}</span>;
    if (offline === "ready" && hasUpdate) return refusal ?? t("An update is ready.");
    if (offline === "ready") return <span class="is-ready">{t("Ready to play offline.")}</span>;
    // Then the notice over the page tells of the download.
    if (startWaits) return null;
    if (download) return <span class="warning">{download === "cut" ? CUT : GONE}</span>;
    return <Progress of={ALL_FILES}>{t("Downloading for offline play…")}</Progress>;
  };
  const [label, onTap] =
    (download === "gone" && ([t("[the page] Reload"), () => location.reload()] as const)) ||
    (hasUpdate && ([t("[button] Update"), update] as const)) ||
    ([t("[the app] Install"), install] as const);
  return (
    <>
      <div class="home-status note">
        <span role="status">{state()}</span>
        {onTap && (
          <Button kind="button small" onTap={onTap}>
            {label}
          </Button>
        )}
      </div>
      {needsInstallHint() && (
        <p class="note">
          {t("To keep your games, tap Share and then Add to Home Screen, and play from there.")}
        </p>
      )}
    </>
  );
}
