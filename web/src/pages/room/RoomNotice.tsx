import { useLayoutEffect, useState } from "preact/hooks";
import { useTabAlert } from "../../app/Page";
import { Link } from "../../app/router";
import { t } from "../../locales";
import type { Snapshot } from "../../transport/calls.gen";
import { NO_SEAT, useConnection } from "../../transport/connection";
import { heldAt } from "../../transport/seats";
import { speak } from "../../ui/access/speech";
import { Button } from "../../ui/controls";
import { useNotification } from "../settings/notifications";
import { tabAlertFor } from "./roster";

/** Calls a player who is looking elsewhere: by the tab's title, and by a notification. */
export function useCall(id: string, snapshot: Snapshot | undefined, title = "prismbox"): void {
  const call = snapshot ? tabAlertFor(snapshot) : null;
  useTabAlert(call);
  useNotification(call, title, id);
}

/** Stays in the room during a lesson or a review, and says when a game starts there. */
export function RoomNotice({ id }: { id: string }) {
  const token = heldAt(id)?.token;
  return token ? <ConnectedNotice id={id} token={token} /> : null;
}

function ConnectedNotice({ id, token }: { id: string; token: string }) {
  const { latest } = useConnection(id, token, NO_SEAT);
  const hasBegun = latest?.status === "playing" && t("Your game has begun: go to the table");
  const news = latest?.room.next_table ? t("The next game is on: go to the table") : hasBegun;
  useCall(id, latest);
  return news ? <Notice key={news} words={news} to={`/t/${id}`} /> : null;
}

interface NoticeProps {
  words: string;
  /** What a tap does, or where it leads. With neither, it only informs. */
  onTap?(): void;
  to?: string;
}

/** Lies over the top bar until it is dismissed. Give it a new `key` for new words. */
export function Notice({ words, onTap, to }: NoticeProps) {
  const [isDismissed, setDismissed] = useState(false);
  const dismiss = () => setDismissed(true);
  useLayoutEffect(() => speak(words), []);
  if (isDismissed) return null;
  return (
    <aside class="room-notice" aria-label={t("Your room")}>
      {to ? (
        <Link to={to} kind="button small primary">
          {words}
        </Link>
      ) : (
        <Button kind="button small" primary={Boolean(onTap)} onTap={onTap ?? dismiss}>
          {words}
        </Button>
      )}
      <Button kind="button small" label={t("Not now")} onTap={dismiss}>
        ×
      </Button>
    </aside>
  );
}
