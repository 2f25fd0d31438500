import { t } from "../../locales";
import { progressOf } from "../app/downloads";
import type { FileName } from "../site";

export const CUT = t("The download was cut off. It goes on by itself when there is a connection.");
export const GONE = t("This site has changed since the page was opened.");

/** A screen reader gets the bar's value when it asks, and not each new percentage. */
export function Progress({ of, children }: { of: readonly FileName[]; children: string }) {
  const share = progressOf(of);
  return (
    <span class="download">
      {children}{" "}
      <b aria-hidden="true">
        {t("{share, number, percent}", { share: Math.floor(100 * share) / 100 })}
      </b>
      <progress value={share} aria-label={t("[a progress bar] Downloaded")} />
    </span>
  );
}
