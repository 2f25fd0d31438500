import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { request } from "../api";
import type { Game } from "../games";
import { Invitation } from "../Invite";
import { Link } from "../router";

interface Props {
  game: Game;
  file: Blob;
  /** Empty for a game from a file, which has no link. */
  table: string;
}

/** The game's link, and its record as a file. */
export function Keeping({ game, file, table }: Props) {
  const [isOpen, setOpen] = useState(false);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const link = () => request("GET", `tables/${table}/invite?review=true`);
  return (
    <>
      <Button kind="nav" onTap={() => setOpen(true)}>
        Save
      </Button>
      {isOpen && (
        <Dialog title="Keep this game" onClose={() => setOpen(false)}>
          <a class="button primary" href={address} download={`${game.id}-${table || "game"}.json`}>
            Save the record
          </a>
          <p class="note">It opens again from the home page, on this or any other prismbox.</p>
          {table && (
            <>
              <h3>Its link</h3>
              <Invitation label="Link to this review" load={link} />
              <Link to={`/t/${table}`} kind="button">
                Back to the table
              </Link>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
