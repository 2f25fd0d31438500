import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { t } from "../locales";
import { rich } from "../locales/rich";

/** Tunnels that give out a new address each time that they start. */
const TUNNELS =
  /\.(trycloudflare\.com|ngrok-free\.app|lhr\.life|loca\.lt|serveo\.net|pinggy\.link)$/;

export function isPassingAddress(): boolean {
  return TUNNELS.test(location.hostname);
}

/** Warns that what the browser keeps will be out of reach. The children replace its link. */
export function PassingAddress({ children }: { children?: ComponentChildren }) {
  if (!isPassingAddress()) return null;
  return (
    <aside class="passing-address" aria-label={t("A temporary address")}>
      <p>
        {rich(`<b>This address is temporary.</b> Your browser keeps your games, streaks and ratings
          for this address alone, so they will not be at the next. Save them to a file, and load it
          there.`)}
      </p>
      {children ?? (
        <Link to="/history" kind="button small">
          {t("Go to your file")}
        </Link>
      )}
    </aside>
  );
}
