import { useEffect, useMemo } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import { DialogButton } from "../../ui/controls";
import { LinkWithQrCode } from "../room/Invite";

interface Props {
  game: Game;
  file: Blob;
  /** The table's id. It is empty for a game from a file. */
  table: string;
}

/** Opens a dialog with the game's record to download, and the link to its review. */
export function SaveButton({ game, file, table }: Props) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const link = () => transport.call("invite", { table_id: table, review: true });
  return (
    <DialogButton kind="nav" label={t("Save")} title={t("Keep this game")}>
      <a class="button primary" href={address} download={`${game.id}-${table || "game"}.json`}>
        {t("[a game's file] Save the record")}
      </a>
      <p class="note">
        {t(
          "[“it” is a game's record] It opens again from the home page, on this or any other prismbox.",
        )}
      </p>
      {table && (
        <>
          <Link to={`/t/${table}`} kind="button">
            {t("Back to the table")}
          </Link>
          {!IS_OFFLINE && <h3>{t("[a heading over the review's link] Its link")}</h3>}
          {!IS_OFFLINE && <LinkWithQrCode label={t("Link to this review")} load={link} />}
        </>
      )}
    </DialogButton>
  );
}
