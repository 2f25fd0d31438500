import { useLayoutEffect } from "preact/hooks";
import { useTabAlert } from "../../app/Page";
import { Link } from "../../app/router";
import { NO_SEAT, useConnection } from "../../transport/connection";
import { heldAt } from "../../transport/seats";
import { speak } from "../../ui/access/speech";
import { Button } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import { tabAlertFor } from "./roster";

/** Stays in the room during a lesson or a review, and says when a game starts there. */
export function RoomNotice({ id }: { id: string }) {
  const token = heldAt(id)?.token;
  return token ? <ConnectedNotice id={id} token={token} /> : null;
}

function ConnectedNotice({ id, token }: { id: string; token: string }) {
  const { latest } = useConnection(id, token, NO_SEAT);
  const hasBegun = latest?.status === "playing" && "Your game has begun";
  const news = latest?.room.next_table ? "The next game is on" : hasBegun;
  const [isDismissed, setDismissed] = useScopedState<boolean>(news);
  useTabAlert(latest ? tabAlertFor(latest) : null);
  useLayoutEffect(() => speak(news || ""), [news]);
  if (!news || isDismissed) return null;
  return (
    <aside class="room-notice" aria-label="Your room">
      <Link to={`/t/${id}`} kind="button small primary">
        {news}: go to the table
      </Link>
      <Button kind="button small" label="Not now" onTap={() => setDismissed(true)}>
        ×
      </Button>
    </aside>
  );
}
