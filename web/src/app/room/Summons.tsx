import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useChoice } from "../../ui/hooks";
import { speak } from "../../ui/speech";
import { useCall } from "../attention";
import { NO_SEAT, useConnection } from "../connection";
import { Link } from "../router";
import { heldAt } from "../seats";

/** Keeps someone in their room while they learn or look back, and calls them when it goes on. */
export function Summons({ id }: { id: string }) {
  const token = heldAt(id)?.token;
  return token ? <Listening id={id} token={token} /> : null;
}

function Listening({ id, token }: { id: string; token: string }) {
  const { latest } = useConnection(id, token, NO_SEAT);
  const hasBegun = latest?.status === "playing" && "Your game has begun";
  const news = latest?.room.sequel ? "The next game is on" : hasBegun;
  const [isDismissed, setDismissed] = useChoice<boolean>(news);
  useCall(latest);
  useLayoutEffect(() => speak(news || ""), [news]);
  if (!news || isDismissed) return null;
  return (
    <aside class="summons" aria-label="Your room">
      <Link to={`/t/${id}`} kind="button small primary">
        {news}: go to the table
      </Link>
      <Button kind="button small" label="Not now" onTap={() => setDismissed(true)}>
        ×
      </Button>
    </aside>
  );
}
