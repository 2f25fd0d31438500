import { useEffect, useMemo } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import type { Game } from "../../app/games";
import { Link } from "../../app/router";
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
    <DialogButton kind="nav" label="Save" title="Keep this game">
      <a class="button primary" href={address} download={`${game.id}-${table || "game"}.json`}>
        Save the record
      </a>
      <p class="note">It opens again from the home page, on this or any other prismbox.</p>
      {table && (
        <>
          <Link to={`/t/${table}`} kind="button">
            Back to the table
          </Link>
          {!IS_OFFLINE && <h3>Its link</h3>}
          {!IS_OFFLINE && <LinkWithQrCode label="Link to this review" load={link} />}
        </>
      )}
    </DialogButton>
  );
}
