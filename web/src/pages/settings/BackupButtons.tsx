import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { Button, FileButton } from "../../ui/controls";
import { loadBackup, saveBackup } from "./backup";

/** With `isBare`, the words around it say what the file is for. */
export function BackupButtons({ isBare }: { isBare?: boolean }) {
  const [ask, refusal, isBusy] = useAsking();
  const [outcome, setOutcome] = useState("");
  const run = (work: () => Promise<string>) =>
    ask(async () => {
      setOutcome("");
      setOutcome(await work());
    });
  return (
    <>
      <p class="note" hidden={isBare}>
        {IS_OFFLINE
          ? t(
              "One file holds your games, streaks, ratings, puzzles, notes and settings. Load it on another device to carry on there.",
            )
          : t(
              "One file takes your finished games, streaks, ratings, puzzles, notes and settings to another device. For a game in play, use Move to another device, in its room.",
            )}
      </p>
      <div class="actions">
        <Button onTap={() => run(saveBackup)}>{t("Save to a file")}</Button>
        <FileButton kind="button" onFile={(file) => run(() => loadBackup(file))}>
          {t("Load a file")}
        </FileButton>
      </div>
      {(isBusy || outcome) && (
        <p class={isBusy ? "loading" : undefined} role="status">
          {isBusy ? t("One moment…") : outcome}
        </p>
      )}
      <ErrorMessage message={refusal} />
    </>
  );
}
