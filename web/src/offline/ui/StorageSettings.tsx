import { t } from "../../locales";
import { useAsking, useLoaded } from "../../transport/hooks";
import { Button } from "../../ui/controls";
import { askToPersist } from "../app/install";

/** Says whether the browser may clear what the player has, and lets them ask it not to. */
export function StorageSettings() {
  const [isKept, failure, lookAgain] = useLoaded(null, async () => navigator.storage.persisted());
  const [ask, refusal] = useAsking();
  const persist = async () => {
    if (!(await askToPersist())) throw new Error(t("The browser said no, for now."));
    lookAgain();
  };
  if (isKept)
    return <p class="note">{t("The browser has agreed not to clear your games by itself.")}</p>;
  if (isKept === undefined && !failure) return null;
  return (
    <p class="note">
      {t(
        "The browser may clear your games to make room, and Safari does after seven days unused. To prevent that, add prismbox to your home screen.",
      )}{" "}
      {refusal ?? (
        <Button kind="link" onTap={() => ask(persist)}>
          {t("Ask the browser to keep them")}
        </Button>
      )}
    </p>
  );
}
