import { t } from "../../locales";
import { Copyable, DialogButton } from ".";

/** There is no text until the result is known. */
export function ShareButton({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <DialogButton primary label={t("Share the result")} title={t("Your result")}>
      <p class="note">{t("[your result] It gives none of the game's secrets away.")}</p>
      <Copyable label={t("Result")} text={text} rows={text.split("\n").length + 3} />
    </DialogButton>
  );
}
